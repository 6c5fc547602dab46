#include "world/flow.h"

#include <string.h>

#include "base/util.h"

enum { CELLS_A_TICK = 1024 };

/* Round the compass, so that each corner lies between its two sides. */
static const int32_t AROUND[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static uint32_t *mark_at(const struct flow_field *flow, const struct grid *grid, int32_t x,
                         int32_t y)
{
    return &flow->marks[grid_index(grid, x, y)];
}

struct flow_field flow_new(const struct grid *grid, struct pool *pool)
{
    const size_t cells = grid_cell_count(grid);
    return (struct flow_field){
        .marks = POOL_ARRAY(pool, cells, uint32_t),
        .queue = POOL_ARRAY(pool, MIN(cells, FLOW_MAX_CELLS), struct flow_cell),
    };
}

static void reach(struct flow_field *flow, const struct grid *grid, int32_t x, int32_t y,
                  uint32_t mark)
{
    uint32_t *const old = mark_at(flow, grid, x, y);
    if (*old <= flow->top_mark - FLOW_MAX_CELLS && flow->tail < FLOW_MAX_CELLS) {
        *old = mark;
        flow->queue[flow->tail++] = (struct flow_cell){(uint16_t)x, (uint16_t)y};
    }
}

void flow_begin(struct flow_field *flow, const struct grid *grid, const struct vec *points,
                size_t count)
{
    if (flow->top_mark > UINT32_MAX - FLOW_MAX_CELLS) { /* after some hours */
        memset(flow->marks, 0, grid_cell_count(grid) * sizeof *flow->marks);
        flow->top_mark = flow->stale_mark = 0;
    }
    flow->top_mark += FLOW_MAX_CELLS;
    flow->head = flow->tail = 0;
    for (size_t i = 0; i < count; i++) {
        reach(flow, grid, (int32_t)points[i].x, (int32_t)points[i].y, flow->top_mark);
    }
}

void flow_spread(struct flow_field *flow, struct obstacles obstacles)
{
    for (int i = 0; i < CELLS_A_TICK && flow_is_spreading(flow); i++) {
        const struct flow_cell cell = flow->queue[flow->head++];
        const uint32_t mark = *mark_at(flow, obstacles.grid, cell.x, cell.y) - 1;
        for (size_t side = 0; side < COUNT_OF(AROUND); side += 2) {
            const int32_t x = cell.x + AROUND[side][0];
            const int32_t y = cell.y + AROUND[side][1];
            if (!obstacles_block(obstacles, x, y)) {
                reach(flow, obstacles.grid, x, y, mark);
            }
        }
    }
    if (!flow_is_spreading(flow) && flow->top_mark) {
        flow->stale_mark = flow->top_mark - FLOW_MAX_CELLS;
    }
}

uint32_t flow_steps(const struct flow_field *flow, const struct grid *grid, struct vec from)
{
    const uint32_t mark = *mark_at(flow, grid, (int32_t)from.x, (int32_t)from.y);
    return mark > flow->stale_mark ? -mark % FLOW_MAX_CELLS : FLOW_MAX_CELLS;
}

struct vec flow_follow(const struct flow_field *flow, struct obstacles obstacles, struct vec from)
{
    const int32_t column = (int32_t)from.x;
    const int32_t row = (int32_t)from.y;
    bool open[COUNT_OF(AROUND)];
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        open[i] = !obstacles_block(obstacles, column + AROUND[i][0], row + AROUND[i][1]);
    }
    uint32_t best = *mark_at(flow, obstacles.grid, column, row);
    struct vec goal = from;
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        const int32_t x = column + AROUND[i][0];
        const int32_t y = row + AROUND[i][1];
        const bool cuts_corner = i % 2 && !(open[i - 1] && open[(i + 1) % COUNT_OF(AROUND)]);
        if (open[i] && !cuts_corner && *mark_at(flow, obstacles.grid, x, y) > best) {
            best = *mark_at(flow, obstacles.grid, x, y);
            goal = cell_center(x, y);
        }
    }
    return goal;
}
