#include "scene/grid.h"

#include "base/util.h"

static const double NEVER = 1e30; /* finite, so that no product with it is NaN */

/* A ray's progress along one axis. */
struct march {
    int32_t cell;
    int32_t step;
    double next;   /* the distance to the next grid line */
    double stride; /* and between grid lines */
};

size_t grid_door_index(const struct grid *grid, int32_t x, int32_t y)
{
    size_t low = 0;
    for (size_t high = grid->door_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        const struct door *const door = &grid->doors[middle];
        if (door->y < y || (door->y == y && door->x <= x)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

bool grid_can_stand(const struct grid *grid, struct vec at)
{
    if (!grid_contains(grid, at)) {
        return false;
    }
    const int32_t x = (int32_t)at.x;
    const int32_t y = (int32_t)at.y;
    const enum tile_kind kind = grid_kind(grid, x, y);
    return kind == TILE_DOOR ? !grid->doors[grid_door_index(grid, x, y)].sealed
                             : kind_is_floor(kind);
}

/* How well two opposite neighbours would hold a panel. A fence runs on, unless between walls. */
static int support(enum tile_kind one, enum tile_kind other)
{
    enum { BETWEEN_WALLS = 11 };
    static const int EACH[TILE_KIND_COUNT] = {
        [TILE_NOTHING] = 2, [TILE_WALL] = 4, [TILE_DOOR] = 3, [TILE_FENCE] = 5};
    return one == TILE_WALL && other == TILE_WALL ? BETWEEN_WALLS : EACH[one] + EACH[other];
}

bool grid_panel_runs_east(const struct grid *grid, int32_t x, int32_t y)
{
    return support(grid_kind(grid, x - 1, y), grid_kind(grid, x + 1, y)) >=
           support(grid_kind(grid, x, y - 1), grid_kind(grid, x, y + 1));
}

static struct march march_from(double origin, double direction)
{
    const double cell = floor(origin);
    if (fabs(direction) < 1 / NEVER) {
        return (struct march){(int32_t)cell, 1, NEVER, NEVER};
    }
    const double stride = 1 / fabs(direction);
    const double gap = direction < 0 ? origin - cell : cell + 1 - origin;
    return (struct march){(int32_t)cell, direction < 0 ? -1 : 1, gap * stride, stride};
}

/* Completes a hit on a surface that runs east, or south. Returns how far along it the ray lands. */
static double land(struct ray ray, double distance, bool runs_east, struct hit *hit)
{
    const struct vec point = vec_add(ray.origin, vec_scale(ray.direction, distance));
    hit->distance = distance;
    if (runs_east) {
        hit->face = ray.direction.y < 0 ? FACE_NORTH : FACE_SOUTH;
        return point.x - hit->x;
    }
    hit->face = ray.direction.x < 0 ? FACE_WEST : FACE_EAST;
    return point.y - hit->y;
}

static double as_seen(double along, enum face face)
{
    const double u = CLAMP(along, 0.0, 1.0);
    return face == FACE_NORTH || face == FACE_EAST ? u : 1 - u;
}

/* Completes a hit on the line through the middle of its cell. Negative if the ray leads away. */
static double land_midway(struct ray ray, bool runs_east, struct hit *hit)
{
    const double gap = runs_east ? hit->y + 0.5 - ray.origin.y : hit->x + 0.5 - ray.origin.x;
    const double speed = runs_east ? ray.direction.y : ray.direction.x;
    return gap * speed > 0 ? land(ray, gap / speed, runs_east, hit) : -1;
}

static bool meets_door(const struct grid *grid, const uint8_t *openings, struct ray ray,
                       struct hit *hit)
{
    const size_t index = grid_door_index(grid, hit->x, hit->y);
    if (openings[index] == DOOR_OPEN) {
        return false;
    }
    const double along = land_midway(ray, grid->doors[index].runs_east, hit);
    const double slid = (double)openings[index] / DOOR_OPEN;
    hit->u = as_seen(along - slid, hit->face);
    return along >= slid && along <= 1;
}

/* A fence is a whole panel; or, where fences meet at an angle, half a one towards each barrier. */
static bool has_fence(const struct grid *grid, int32_t x, int32_t y, bool runs_east, double along)
{
    if ((grid_kind(grid, x - 1, y) != TILE_FENCE && grid_kind(grid, x + 1, y) != TILE_FENCE) ||
        (grid_kind(grid, x, y - 1) != TILE_FENCE && grid_kind(grid, x, y + 1) != TILE_FENCE)) {
        return runs_east == grid_panel_runs_east(grid, x, y);
    }
    const int32_t step = along < 0.5 ? -1 : 1;
    return !kind_is_floor(runs_east ? grid_kind(grid, x + step, y) : grid_kind(grid, x, y + step));
}

/* Adds the panels that the ray crosses in `cell`, which are at most two, the nearer first. */
static void cross_fence(const struct grid *grid, struct ray ray, double range, struct hit cell,
                        struct fence_hits *fences)
{
    const uint32_t first = fences->count;
    for (int runs_east = 0; runs_east <= 1 && fences->count < FENCES_DEEP; runs_east++) {
        const double along = land_midway(ray, runs_east, &cell);
        if (along >= 0 && along <= 1 && cell.distance <= range &&
            has_fence(grid, cell.x, cell.y, runs_east, along)) {
            cell.u = as_seen(along, cell.face);
            fences->hits[fences->count++] = cell;
        }
    }
    if (fences->count == first + 2 && cell.distance < fences->hits[first].distance) {
        fences->hits[first + 1] = fences->hits[first];
        fences->hits[first] = cell;
    }
}

bool grid_look(const struct grid *grid, const uint8_t *openings, struct ray ray, double range,
               struct hit *hit, struct fence_hits *fences)
{
    struct march x = march_from(ray.origin.x, ray.direction.x);
    struct march y = march_from(ray.origin.y, ray.direction.y);
    bool runs_east = y.stride < x.stride;
    if (fences) {
        fences->count = 0;
    }
    for (double distance = 0; distance <= range;) {
        const uint8_t tile = grid_tile(grid, x.cell, y.cell);
        const enum tile_kind kind = grid->kinds[tile];
        if (!kind_is_floor(kind)) {
            *hit = (struct hit){.x = x.cell, .y = y.cell, .tile = tile};
            if (kind <= TILE_WALL) {
                const double along = land(ray, distance, runs_east, hit);
                hit->u = as_seen(along, hit->face);
                return true;
            }
            if (kind == TILE_DOOR && meets_door(grid, openings, ray, hit)) {
                return hit->distance <= range;
            }
            if (kind == TILE_FENCE && fences) {
                cross_fence(grid, ray, range, *hit, fences);
            }
        }
        /* One axis at a time, so that no ray slips between walls that touch at a corner. */
        runs_east = y.next < x.next;
        if (runs_east) {
            distance = y.next;
            y.next += y.stride;
            y.cell += y.step;
        } else {
            distance = x.next;
            x.next += x.stride;
            x.cell += x.step;
        }
    }
    return false;
}

bool grid_trace(const struct grid *grid, const uint8_t *openings, struct ray ray, double range,
                struct hit *hit)
{
    struct fence_hits fences;
    const bool found = grid_look(grid, openings, ray, range, hit, &fences);
    if (fences.count) {
        *hit = fences.hits[0];
    }
    return found || fences.count;
}
