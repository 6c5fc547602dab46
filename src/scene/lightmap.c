/*
 * Each lamp casts a fan of rays once, which tells how far it shines in every direction. A cell in
 * its reach is split into squares, each of which takes the lamp's light as far as it is in view.
 * When all the lamps have shone, a patch's points are the means of the squares that meet at them.
 */

#include "scene/lightmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/color.h"

enum { SIDES = 4, RAYS_PER_CELL = 8, MOST_RAYS = 2 * RAYS_PER_CELL * (LAMP_MAX_REACH + 1) + 1 };

/* East, west, south, north. */
static const struct vec OUTWARD[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

struct squares {
    union {
        uint16_t sums[PATCH_STEPS][PATCH_STEPS][3]; /* by channel, while the lamps shine */
        uint32_t light[PATCH_STEPS][PATCH_STEPS];   /* and afterwards */
    };
    int32_t x;
    int32_t y;
};

/* The rays go through evenly spaced points on a square, so a depth is along one axis. */
struct fan {
    struct vec origin;
    int32_t half; /* rays on either side of the middle one of a side */
    float depths[SIDES][MOST_RAYS];
};

struct bake {
    struct lightmap *map;
    const struct grid *grid;
    const struct lamp *lamps;
    const uint8_t *openings;
    struct buffer squares; /* for each cell that has a number */
    double cells;          /* in the squares that the lamps reach */
};

typedef void lamp_visitor(struct bake *bake, struct lamp lamp, struct vec origin);

uint32_t lamp_light(struct lamp lamp, double distance_squared)
{
    static const double PEAK = 1.4 * LIGHT_ONE / 255;
    const double left = MAX(1 - distance_squared / (lamp.reach * lamp.reach), 0);
    return color_mix(RGB_BLACK, lamp.color, (uint32_t)(left * left * PEAK * COLOR_WHOLE));
}

static bool is_open(const struct grid *grid, int32_t x, int32_t y)
{
    return grid_kind(grid, x, y) > TILE_WALL;
}

/* A lamp in a wall or a door shines from just outside each face that is in the open. */
static void visit_faces(struct bake *bake, lamp_visitor *visit, struct lamp lamp, struct vec middle)
{
    for (size_t side = 0; side < SIDES; side++) {
        const struct vec origin = vec_add(middle, vec_scale(OUTWARD[side], 0.75));
        if (grid_kind(bake->grid, (int32_t)floor(origin.x), (int32_t)floor(origin.y)) > TILE_DOOR) {
            visit(bake, lamp, origin);
        }
    }
}

static void visit_lamps(struct bake *bake, lamp_visitor *visit)
{
    const struct grid *const grid = bake->grid;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const uint8_t tile = grid->tiles[grid_index(grid, x, y)];
            if (bake->lamps[tile].reach == 0) {
                continue;
            }
            const struct vec middle = cell_center(x, y);
            if (grid->kinds[tile] > TILE_DOOR) {
                visit(bake, bake->lamps[tile], middle);
            } else {
                visit_faces(bake, visit, bake->lamps[tile], middle);
            }
        }
    }
}

static void count_cells(struct bake *bake, struct lamp lamp, struct vec origin)
{
    (void)origin;
    bake->cells += 4 * lamp.reach * lamp.reach;
}

static void cast_fan(const struct bake *bake, double reach, struct fan *fan)
{
    fan->half = RAYS_PER_CELL * ((int32_t)reach + 1);
    for (size_t side = 0; side < SIDES; side++) {
        for (int32_t i = 0; i <= 2 * fan->half; i++) {
            const double slope = (double)(i - fan->half) / fan->half;
            const struct vec out = OUTWARD[side];
            const struct ray ray = {fan->origin,
                                    {out.x != 0 ? out.x : slope, out.y != 0 ? out.y : slope}};
            struct hit hit;
            const bool stopped = grid_look(bake->grid, bake->openings, ray, reach, &hit, NULL);
            fan->depths[side][i] = (float)(stopped ? hit.distance : reach);
        }
    }
}

/* How much of a square the lamp sees, of COLOR_WHOLE, from a few points in a line across it. */
static uint32_t share_in_view(const struct fan *fan, struct vec offset)
{
    enum { TAPS = 4 };
    static const double SPACING = 1.0 / (PATCH_STEPS * TAPS);
    const bool sideways = fabs(offset.x) >= fabs(offset.y);
    const double ahead = sideways ? offset.x : offset.y;
    const double depth = fabs(ahead);
    if (depth < 0.2) {
        return COLOR_WHOLE;
    }
    const float *const depths = fan->depths[(sideways ? 0 : 2) + (ahead < 0)];
    const double scale = fan->half / depth;
    const double first = (sideways ? offset.y : offset.x) - SPACING * (TAPS - 1) / 2;
    uint32_t seen = 0;
    for (int tap = 0; tap < TAPS; tap++) {
        const int32_t ray = (int32_t)((first + tap * SPACING) * scale + fan->half + 0.5);
        seen += depths[CLAMP(ray, 0, 2 * fan->half)] > depth + 1e-3;
    }
    return seen * (COLOR_WHOLE / TAPS);
}

/* NULL without memory. */
static struct squares *squares_for(struct bake *bake, int32_t x, int32_t y)
{
    uint32_t *const number = &bake->map->numbers[grid_index(bake->grid, x, y)];
    if (!*number) {
        buffer_add(&bake->squares, &(struct squares){.x = x, .y = y}, sizeof(struct squares));
        *number = (uint32_t)(bake->squares.size / sizeof(struct squares));
    }
    return bake->squares.failed ? NULL : (struct squares *)bake->squares.data + *number - 1;
}

static void light_squares(struct squares *squares, const struct fan *fan, struct lamp lamp)
{
    for (int row = 0; row < PATCH_STEPS; row++) {
        for (int column = 0; column < PATCH_STEPS; column++) {
            const struct vec offset = {squares->x + (column + 0.5) / PATCH_STEPS - fan->origin.x,
                                       squares->y + (row + 0.5) / PATCH_STEPS - fan->origin.y};
            const uint32_t light = lamp_light(lamp, vec_dot(offset, offset));
            const uint32_t seen =
                light ? color_mix(RGB_BLACK, light, share_in_view(fan, offset)) : 0;
            uint16_t *const sums = squares->sums[row][column];
            sums[0] = (uint16_t)MIN(sums[0] + color_red(seen), UINT16_MAX);
            sums[1] = (uint16_t)MIN(sums[1] + color_green(seen), UINT16_MAX);
            sums[2] = (uint16_t)MIN(sums[2] + color_blue(seen), UINT16_MAX);
        }
    }
}

/* Cells in shadow get squares too, since they share points with their lit neighbours. */
static void shine(struct bake *bake, struct lamp lamp, struct vec origin)
{
    struct fan fan;
    fan.origin = origin;
    cast_fan(bake, lamp.reach, &fan);
    const int32_t span = (int32_t)lamp.reach + 1;
    for (int32_t y = (int32_t)origin.y - span; y <= (int32_t)origin.y + span; y++) {
        for (int32_t x = (int32_t)origin.x - span; x <= (int32_t)origin.x + span; x++) {
            const double distance = vec_distance(cell_center(x, y), origin);
            struct squares *const squares = is_open(bake->grid, x, y) && distance < lamp.reach + 0.5
                                                ? squares_for(bake, x, y)
                                                : NULL;
            if (squares) {
                light_squares(squares, &fan, lamp);
            }
        }
    }
}

/* Many lamps together only approach a limit, and keep their hue, where a plain sum would glare. */
static void level_off(struct squares *squares)
{
    static const float LIMIT = 1.1F * LIGHT_ONE;
    const struct squares before = *squares;
    for (int row = 0; row < PATCH_STEPS; row++) {
        for (int column = 0; column < PATCH_STEPS; column++) {
            const uint16_t *const sums = before.sums[row][column];
            const float peak = (float)MAX(MAX(sums[0], sums[1]), sums[2]);
            const uint32_t gain = (uint32_t)(65536 * LIMIT / sqrtf(LIMIT * LIMIT + peak * peak));
            squares->light[row][column] =
                color_rgb(sums[0] * gain >> 16, sums[1] * gain >> 16, sums[2] * gain >> 16);
        }
    }
}

/* A cell's squares and a ring of its neighbours'. Those behind a wall have no weight. */
struct surroundings {
    uint32_t light[PATCH_STEPS + 2][PATCH_STEPS + 2];
    bool counts[PATCH_STEPS + 2][PATCH_STEPS + 2];
};

static struct surroundings surroundings_of(const struct bake *bake, const struct squares *own)
{
    static const struct squares UNLIT;
    const struct grid *const grid = bake->grid;
    const struct squares *near[3][3] = {0};
    for (int32_t y = own->y - 1; y <= own->y + 1; y++) {
        for (int32_t x = own->x - 1; x <= own->x + 1; x++) {
            if (is_open(grid, x, y) && (is_open(grid, x, own->y) || is_open(grid, own->x, y))) {
                const uint32_t number = bake->map->numbers[grid_index(grid, x, y)];
                near[y - own->y + 1][x - own->x + 1] =
                    number ? (const struct squares *)bake->squares.data + number - 1 : &UNLIT;
            }
        }
    }
    struct surroundings all;
    for (int row = 0; row < PATCH_STEPS + 2; row++) {
        for (int column = 0; column < PATCH_STEPS + 2; column++) {
            const int y = row + PATCH_STEPS - 1;
            const int x = column + PATCH_STEPS - 1;
            const struct squares *const cell = near[y / PATCH_STEPS][x / PATCH_STEPS];
            all.counts[row][column] = cell;
            all.light[row][column] = cell ? cell->light[y % PATCH_STEPS][x % PATCH_STEPS] : 0;
        }
    }
    return all;
}

static void fill_patch(struct patch *patch, const struct surroundings *all, uint32_t ambient)
{
    static const uint32_t SHARES[] = {0, 256, 128, 85, 64}; /* of COLOR_WHOLE, by the count */
    for (int y = 0; y <= PATCH_STEPS; y++) {
        for (int x = 0; x <= PATCH_STEPS; x++) {
            uint32_t outer = 0;
            uint32_t inner = 0;
            uint32_t count = 0;
            for (int i = 0; i < 4; i++) {
                outer += all->light[y + i / 2][x + i % 2] & 0xff00ff;
                inner += all->light[y + i / 2][x + i % 2] & 0xff00;
                count += all->counts[y + i / 2][x + i % 2];
            }
            const uint32_t mean =
                (outer * SHARES[count] >> 8 & 0xff00ff) | (inner * SHARES[count] >> 8 & 0xff00);
            patch->points[y][x] = light_add(ambient, mean);
        }
    }
}

static bool fill_patches(const struct bake *bake, struct pool *pool)
{
    struct lightmap *const map = bake->map;
    const size_t count = bake->squares.size / sizeof(struct squares);
    for (size_t i = 0; i < count; i++) {
        level_off((struct squares *)bake->squares.data + i);
    }
    map->patches = bake->squares.failed ? NULL : POOL_ARRAY(pool, count, struct patch);
    for (size_t i = 0; map->patches && i < count; i++) {
        const struct surroundings all =
            surroundings_of(bake, (const struct squares *)bake->squares.data + i);
        fill_patch(&map->patches[i], &all, map->ambient);
    }
    return map->patches;
}

enum bake_result lightmap_bake(struct lightmap *map, const struct grid *grid, double ambient,
                               const struct lamp lamps[TILE_LIMIT], struct pool *pool)
{
    *map = (struct lightmap){.ambient = (uint32_t)(ambient * LIGHT_ONE + 0.5) * 0x010101};
    struct bake bake = {.map = map, .grid = grid, .lamps = lamps};
    bool any_lamp = false;
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        any_lamp |= lamps[tile].reach > 0;
    }
    if (any_lamp) {
        visit_lamps(&bake, count_cells);
    }
    if (bake.cells == 0 || bake.cells > LIGHT_MAX_CELLS) {
        return bake.cells == 0 ? BAKE_DONE : BAKE_TOO_LARGE;
    }
    uint8_t *const openings = calloc(MAX(grid->door_count, 1), sizeof *openings);
    bake.openings = openings;
    map->numbers = POOL_ARRAY(pool, grid_cell_count(grid), uint32_t);
    bool done = openings && map->numbers;
    if (done) {
        visit_lamps(&bake, shine);
        done = fill_patches(&bake, pool);
    }
    free(openings);
    buffer_free(&bake.squares);
    return done ? BAKE_DONE : BAKE_NO_MEMORY;
}
