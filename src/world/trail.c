#include "world/trail.h"

#include <string.h>

#include "base/util.h"

enum { CELLS_A_TICK = 1024 };

/* Round the compass, so that each corner lies between its two sides. */
static const int32_t AROUND[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static uint32_t *mark_at(const struct trail *trail, const struct grid *grid, int32_t x, int32_t y)
{
    return &trail->marks[grid_index(grid, x, y)];
}

struct trail trail_new(const struct grid *grid, struct pool *pool)
{
    const size_t cells = grid_cell_count(grid);
    return (struct trail){
        .marks = POOL_ARRAY(pool, cells, uint32_t),
        .queue = POOL_ARRAY(pool, MIN(cells, TRAIL_MAX_CELLS), struct trail_cell),
    };
}

static void reach(struct trail *trail, const struct grid *grid, int32_t x, int32_t y, uint32_t mark)
{
    uint32_t *const old = mark_at(trail, grid, x, y);
    if (*old <= trail->top_mark - TRAIL_MAX_CELLS && trail->tail < TRAIL_MAX_CELLS) {
        *old = mark;
        trail->queue[trail->tail++] = (struct trail_cell){(uint16_t)x, (uint16_t)y};
    }
}

void trail_begin(struct trail *trail, const struct grid *grid, const struct vec *points,
                 size_t count)
{
    if (trail->top_mark > UINT32_MAX - TRAIL_MAX_CELLS) { /* after some hours */
        memset(trail->marks, 0, grid_cell_count(grid) * sizeof *trail->marks);
        trail->top_mark = trail->stale_mark = 0;
    }
    trail->top_mark += TRAIL_MAX_CELLS;
    trail->head = trail->tail = 0;
    for (size_t i = 0; i < count; i++) {
        reach(trail, grid, (int32_t)points[i].x, (int32_t)points[i].y, trail->top_mark);
    }
}

void trail_spread(struct trail *trail, struct obstacles obstacles)
{
    for (int i = 0; i < CELLS_A_TICK && trail_is_spreading(trail); i++) {
        const struct trail_cell cell = trail->queue[trail->head++];
        const uint32_t mark = *mark_at(trail, obstacles.grid, cell.x, cell.y) - 1;
        for (size_t side = 0; side < COUNT_OF(AROUND); side += 2) {
            const int32_t x = cell.x + AROUND[side][0];
            const int32_t y = cell.y + AROUND[side][1];
            if (!obstacles_block(obstacles, x, y)) {
                reach(trail, obstacles.grid, x, y, mark);
            }
        }
    }
    if (!trail_is_spreading(trail) && trail->top_mark) {
        trail->stale_mark = trail->top_mark - TRAIL_MAX_CELLS;
    }
}

uint32_t trail_steps(const struct trail *trail, const struct grid *grid, struct vec from)
{
    const uint32_t mark = *mark_at(trail, grid, (int32_t)from.x, (int32_t)from.y);
    return mark > trail->stale_mark ? -mark % TRAIL_MAX_CELLS : TRAIL_MAX_CELLS;
}

struct vec trail_follow(const struct trail *trail, struct obstacles obstacles, struct vec from)
{
    const int32_t column = (int32_t)from.x;
    const int32_t row = (int32_t)from.y;
    bool open[COUNT_OF(AROUND)];
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        open[i] = !obstacles_block(obstacles, column + AROUND[i][0], row + AROUND[i][1]);
    }
    uint32_t best = *mark_at(trail, obstacles.grid, column, row);
    struct vec goal = from;
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        const int32_t x = column + AROUND[i][0];
        const int32_t y = row + AROUND[i][1];
        const bool cuts_corner = i % 2 && !(open[i - 1] && open[(i + 1) % COUNT_OF(AROUND)]);
        if (open[i] && !cuts_corner && *mark_at(trail, obstacles.grid, x, y) > best) {
            best = *mark_at(trail, obstacles.grid, x, y);
            goal = cell_center(x, y);
        }
    }
    return goal;
}
