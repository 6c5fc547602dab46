/* The minimap's picture. Its rays are the wall columns' own, so it lights just what is seen. */

#include "base/angle.h"
#include "render/paint.h"
#include "render/passes.h"

enum { SMALLEST_COLUMNS = 6, SMALLEST_ROWS = 3 };

struct symbol {
    uint32_t color;
    uint8_t mark;
};

static const struct symbol GROUND = {0x1c2030, ' '};
static const struct symbol WALL = {0xaab4c8, '#'};
static const struct symbol RAYS = {0x80702c, '.'};
static const struct symbol HEADING = {0xffd84a, '*'};
static const struct symbol SHUT_DOOR = {0xf08428, '+'};
static const struct symbol OPEN_DOOR = {0x6c4420, '\''};
static const struct symbol LOCKED_DOOR = {0xc060ff, 'L'};
static const struct symbol FENCE = {0x58908c, '='};
static const struct symbol NOTHING = {0x080a10, ' '};
static const struct symbol ROLES[] = {
    [SPRITE_SCENERY] = {0x58687c, 'i'}, [SPRITE_PICKUP] = {0x40e8ff, '$'},
    [SPRITE_EXIT] = {0x48f060, 'E'},    [SPRITE_ASTEROID] = {0xff4848, 'O'},
    [SPRITE_LIGHT] = {0xffc8a0, '*'},   [SPRITE_HEALTH] = {0xff88c0, 'h'},
    [SPRITE_KEY] = {0xffe040, 'k'},     [SPRITE_ENEMY] = {0xff4848, 'X'},
    [SPRITE_PLAYER] = {0xffffff, 'P'},
};

/* A window on the grid. */
struct chart {
    struct cub3d_box box; /* in dots */
    struct vec scale;     /* dots to a cell of the grid */
    struct vec corner;    /* the grid's point at the top left, in dots */
    int32_t dot;          /* its side, in pixels of the canvas */
};

/* For a grid cell up to `columns` wide. Whole pixels keep walls even, if they cost little. */
static struct vec scale_for(const struct canvas *canvas, double columns)
{
    const double across = columns * canvas->cell_width;
    const double down = across / canvas->pixel_shape;
    if (floor(down) < 0.75 * down) {
        return (struct vec){across, down};
    }
    return (struct vec){MIN(floor(floor(down) * canvas->pixel_shape + 0.5), across), floor(down)};
}

static struct cub3d_box lay_out_corner(const struct canvas *canvas, struct vec player,
                                       struct cub3d_box screen, struct chart *chart)
{
    const int32_t rows = MIN(screen.height * 3 / 10, screen.width / 8);
    const struct cub3d_box cells = {screen.width - 2 * rows - 3, 1, 2 * rows + 2, rows};
    chart->box = canvas_cells(canvas, cells);
    const double columns = MAX(floor(rows / 8.0 + 0.5), 2); /* to a cell of the grid */
    chart->scale = scale_for(canvas, columns);
    if (chart->dot > 1) { /* walls that fall across cells would have ragged corners */
        const double half = canvas->cell_height / 2.0;
        chart->scale.x = columns * canvas->cell_width;
        chart->scale.y = MAX(floor(chart->scale.x / canvas->pixel_shape / half + 0.5), 1) * half;
    }
    chart->scale.y = MAX(chart->scale.y, 1);
    chart->corner = (struct vec){
        floor(player.x * chart->scale.x) - floor(chart->box.width / 2.0),
        floor(player.y * chart->scale.y) - floor(chart->box.height / 2.0),
    };
    return cells;
}

static struct cub3d_box lay_out_central(const struct canvas *canvas, const struct grid *grid,
                                        struct cub3d_box screen, struct chart *chart)
{
    const double cell_shape = canvas->pixel_shape * canvas->cell_height / canvas->cell_width;
    const int32_t most_columns = screen.width - 4;
    const int32_t most_rows = screen.height - 4;
    const double fit =
        MIN((double)most_columns / grid->width, most_rows * cell_shape / grid->height);
    chart->scale = scale_for(canvas, CLAMP(fit, 1e-6, MAX(screen.width / 20.0, 2)));
    const struct vec size = {grid->width * chart->scale.x, grid->height * chart->scale.y};
    const int32_t columns = (int32_t)-floor(-size.x / canvas->cell_width);
    const int32_t rows = (int32_t)-floor(-size.y / canvas->cell_height);
    struct cub3d_box cells = {
        .width = MIN(MAX(columns, 3 * SMALLEST_COLUMNS), most_columns),
        .height = MIN(MAX(rows, SMALLEST_ROWS), most_rows),
    };
    cells.x = (screen.width - cells.width) / 2;
    cells.y = (screen.height - cells.height) / 2;
    chart->box = canvas_cells(canvas, cells);
    chart->corner = (struct vec){-floor((chart->box.width - size.x) / 2),
                                 -floor((chart->box.height - size.y) / 2)};
    return cells;
}

/* The point of the grid under pixel `x`, `y` of the chart. */
static struct vec point_at(const struct chart *chart, double x, double y)
{
    return (struct vec){(chart->corner.x + x) / chart->scale.x,
                        (chart->corner.y + y) / chart->scale.y};
}

/* For each pixel, the share of its cells that are wall. It reads the whole grid, so it is kept. */
static void count_walls(struct renderer *renderer, const struct cub3d_scene *scene,
                        const struct chart *chart)
{
    if (renderer->has_overview && renderer->overview_hash == scene->hash) {
        return;
    }
    renderer->has_overview = true;
    renderer->overview_hash = scene->hash;
    uint8_t *out = renderer->overview;
    for (int32_t y = 0; y < chart->box.height; y++) {
        for (int32_t x = 0; x < chart->box.width; x++) {
            const struct vec from = point_at(chart, x, y);
            const struct vec to = point_at(chart, x + 1, y + 1);
            const int32_t left = (int32_t)floor(from.x);
            const int32_t top = (int32_t)floor(from.y);
            const int32_t width = MAX((int32_t)floor(to.x) - left, 1);
            const int32_t height = MAX((int32_t)floor(to.y) - top, 1);
            int64_t walls = 0;
            for (int32_t row = MAX(top, 0); row < MIN(top + height, scene->grid.height); row++) {
                for (int32_t i = MAX(left, 0); i < MIN(left + width, scene->grid.width); i++) {
                    walls += grid_kind(&scene->grid, i, row) == TILE_WALL;
                }
            }
            *out++ = (uint8_t)(walls * 255 / ((int64_t)width * height));
        }
    }
}

static bool is_seen(const struct renderer *renderer, struct vec point)
{
    const struct camera *const camera = &renderer->camera;
    const struct vec offset = vec_sub(point, camera->position);
    const double depth = vec_dot(offset, camera->direction);
    const double x = depth > 0 ? camera_x(camera, offset, depth) : -1;
    return x >= 0 && x < renderer->canvas.width &&
           depth < renderer->columns[(int32_t)x].hit.distance;
}

/* A small door that was dithered by its brightness would have holes, and pass for a gap. */
static struct symbol shut_door(const struct canvas *canvas, const struct view *view,
                               const struct chart *chart, int32_t x, int32_t y)
{
    const uint8_t key = view->scene->locks[grid_tile(&view->scene->grid, x, y)];
    const struct symbol door = key && !holds_key(view->tallies, key) ? LOCKED_DOOR : SHUT_DOOR;
    const bool is_small = MIN(chart->scale.x, chart->scale.y) < 4;
    return (struct symbol){door.color, is_small && !canvas->letters ? MARK_WHITE : door.mark};
}

static bool is_explored(const struct view *view, struct vec point)
{
    const struct grid *const grid = &view->scene->grid;
    return !view->explored ||
           (grid_contains(grid, point) &&
            view->explored[grid_index(grid, (int32_t)point.x, (int32_t)point.y)]);
}

static struct symbol cell_symbol(const struct renderer *renderer, const struct view *view,
                                 const struct chart *chart, struct vec point)
{
    const struct grid *const grid = &view->scene->grid;
    const int32_t x = point.x < 0 ? -1 : (int32_t)point.x;
    const int32_t y = point.y < 0 ? -1 : (int32_t)point.y;
    switch (grid_kind(grid, x, y)) {
    case TILE_NOTHING:
        return NOTHING;
    case TILE_WALL:
        return WALL;
    case TILE_DOOR:
        return view->openings[grid_door_index(grid, x, y)] > DOOR_OPEN / 2
                   ? OPEN_DOOR
                   : shut_door(&renderer->canvas, view, chart, x, y);
    case TILE_FENCE:
        return FENCE;
    case TILE_EXIT:
        return ROLES[SPRITE_EXIT];
    default:
        return is_seen(renderer, point) ? RAYS : GROUND;
    }
}

static struct symbol overview_symbol(const struct renderer *renderer, uint8_t walls,
                                     struct vec point)
{
    const struct symbol ground = is_seen(renderer, point) ? RAYS : GROUND;
    return (struct symbol){color_mix(ground.color, WALL.color, walls),
                           walls ? (uint8_t) ":=##"[walls / 64] : ground.mark};
}

static void put(const struct canvas *canvas, const struct chart *chart, int32_t x, int32_t y,
                struct symbol symbol)
{
    if (x < 0 || x >= chart->box.width || y < 0 || y >= chart->box.height) {
        return;
    }
    const size_t index =
        canvas_index(canvas, (chart->box.x + x) * chart->dot, (chart->box.y + y) * chart->dot);
    for (int32_t down = 0; down < chart->dot; down++) {
        for (int32_t across = 0; across < chart->dot; across++) {
            canvas->pixels[index + canvas_index(canvas, across, down)] = symbol.color;
        }
    }
    if (canvas->marks) {
        canvas->marks[index] = symbol.mark;
    }
}

static void draw_grid(struct renderer *renderer, const struct view *view, const struct chart *chart)
{
    const bool crowded = chart->scale.x < 1 || chart->scale.y < 1;
    if (crowded) {
        count_walls(renderer, view->scene, chart);
    }
    const uint8_t *walls = renderer->overview;
    for (int32_t y = 0; y < chart->box.height; y++) {
        for (int32_t x = 0; x < chart->box.width; x++, walls++) {
            const struct vec point = point_at(chart, x + 0.5, y + 0.5);
            struct symbol symbol = NOTHING;
            if (is_explored(view, point)) {
                symbol = crowded ? overview_symbol(renderer, *walls, point)
                                 : cell_symbol(renderer, view, chart, point);
            }
            put(&renderer->canvas, chart, x, y, symbol);
        }
    }
}

/* A dot about `size` cells of the grid across. False if it is off the chart. */
static bool draw_dot(const struct canvas *canvas, const struct chart *chart, struct vec point,
                     double size, struct symbol symbol)
{
    const int32_t width = canvas->letters ? 1 : MAX((int32_t)(size * chart->scale.x), 1);
    const int32_t height = canvas->letters ? 1 : MAX((int32_t)(size * chart->scale.y), 1);
    const double left = point.x * chart->scale.x - chart->corner.x - (width - 1) / 2.0;
    const double top = point.y * chart->scale.y - chart->corner.y - (height - 1) / 2.0;
    if (left < 0 || left >= chart->box.width || top < 0 || top >= chart->box.height) {
        return false;
    }
    for (int32_t i = 0; i < width * height; i++) {
        put(canvas, chart, (int32_t)left + i % width, (int32_t)top + i / width, symbol);
    }
    return true;
}

/* Where a cell has less than a dot, a door could fall between two. */
static void draw_small_doors(const struct canvas *canvas, const struct view *view,
                             const struct chart *chart)
{
    const struct grid *const grid = &view->scene->grid;
    const size_t most = (size_t)chart->box.width * (size_t)chart->box.height;
    if (MIN(chart->scale.x, chart->scale.y) >= 1) {
        return;
    }
    for (size_t i = 0; grid->door_count < most && i < grid->door_count; i++) {
        const struct door door = grid->doors[i];
        const struct vec center = cell_center(door.x, door.y);
        if (view->openings[i] <= DOOR_OPEN / 2 && is_explored(view, center)) {
            draw_dot(canvas, chart, center, 0, shut_door(canvas, view, chart, door.x, door.y));
        }
    }
}

static void draw_player(const struct renderer *renderer, const struct view *view,
                        const struct chart *chart)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct camera *const camera = &renderer->camera;
    const double step = 0.5 / chart->scale.x;
    const double nose = MAX(1.5, 3.0 * canvas->cell_width / chart->dot / chart->scale.x);
    const double length = MIN(nose, renderer->columns[canvas->width / 2].hit.distance);
    for (int32_t i = 1; i * step < length; i++) {
        draw_dot(canvas, chart, vec_add(camera->position, vec_scale(camera->direction, i * step)),
                 chart->dot > 1 ? 0.4 : 0, HEADING);
    }
    const int32_t quarter = angle_wrap(view->status.angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER;
    draw_dot(canvas, chart, camera->position, 0.6,
             (struct symbol){RGB_WHITE, (uint8_t) "^>v<"[quarter]});
}

struct cub3d_box draw_minimap(struct renderer *renderer, const struct view *view,
                              enum cub3d_minimap minimap)
{
    if (minimap == CUB3D_MINIMAP_OFF) {
        return (struct cub3d_box){0};
    }
    const struct canvas *const canvas = &renderer->canvas;
    const struct cub3d_box screen = canvas_screen(canvas);
    /* A quarter of a cell is fine enough for a map, and four times as quick as an eighth. */
    struct chart chart = {.dot = MAX(canvas->cell_width / 4, 1)};
    struct canvas dots = *canvas;
    dots.cell_width /= chart.dot;
    dots.cell_height /= chart.dot;
    const struct cub3d_box cells =
        minimap == CUB3D_MINIMAP_CORNER
            ? lay_out_corner(&dots, renderer->camera.position, screen, &chart)
            : lay_out_central(&dots, &view->scene->grid, screen, &chart);
    if (cells.width < SMALLEST_COLUMNS || cells.height < SMALLEST_ROWS) {
        return (struct cub3d_box){0};
    }
    draw_grid(renderer, view, &chart);
    draw_small_doors(canvas, view, &chart);
    for (size_t i = 0; i < view->sprite_count; i++) {
        const struct sprite *const sprite = &view->sprites[i];
        struct symbol symbol = ROLES[sprite->role];
        symbol.color = sprite->tint ? sprite->tint : symbol.color;
        const bool shown = sprite->role != SPRITE_REMAINS && is_explored(view, sprite->position) &&
                           draw_dot(canvas, &chart, sprite->position, 0.6, symbol);
        if (shown && sprite->motion == MOTION_EVERY_TICK) {
            note_motion(renderer, sprite->motion);
        } /* a dot has no animation */
    }
    if (view->waypoint_kind == TILE_PICKUP && is_explored(view, view->waypoint)) {
        draw_dot(canvas, &chart, view->waypoint, 0.6, ROLES[SPRITE_PICKUP]);
    }
    draw_player(renderer, view, &chart);
    return cells;
}
