/* Marking all the cells that can be walked to from one. */
#ifndef SCENE_FLOOD_H
#define SCENE_FLOOD_H

#include "base/buffer.h"
#include "scene/grid.h"

struct cell {
    int32_t x;
    int32_t y;
};

struct flood {
    const struct grid *grid;
    bool shut[TILE_LIMIT]; /* tiles that stop it whatever their kind */
    uint8_t *marks;        /* for each cell, 0 until it is marked; the caller allocates them */
    struct buffer seeds;
};

/* Whether nothingness is beside, above or below a cell. A door there never opens. */
static inline bool grid_is_exposed(const struct grid *grid, int32_t x, int32_t y)
{
    return !grid_tile(grid, x - 1, y) || !grid_tile(grid, x + 1, y) || !grid_tile(grid, x, y - 1) ||
           !grid_tile(grid, x, y + 1);
}

static inline bool flood_may_enter(const struct flood *flood, int32_t x, int32_t y)
{
    const uint8_t tile = grid_tile(flood->grid, x, y);
    const enum tile_kind kind = flood->grid->kinds[tile];
    return (kind == TILE_DOOR ? !grid_is_exposed(flood->grid, x, y) : kind_is_floor(kind)) &&
           !flood->shut[tile];
}

/* Running out of memory shows in `seeds`. */
void flood_fill(struct flood *flood, struct cell seed, uint8_t mark);
void flood_free(struct flood *flood);

#endif
