/*
 * The way to the nearest player from every cell, which all enemies share, so that finding it costs
 * the same for any number of them. A breadth-first search spreads from the players, a fixed amount
 * each tick, and writes over the last search's marks. Those that it has not reached still lead to
 * where a player was.
 */
#ifndef WORLD_TRAIL_H
#define WORLD_TRAIL_H

#include "base/pool.h"
#include "world/body.h"

enum { TRAIL_MAX_CELLS = 1 << 15 }; /* that one search reaches; so also the most steps */

struct trail_cell {
    uint16_t x;
    uint16_t y;
};

struct trail {
    /* For each cell: the mark that its search began with, less its steps from a player. */
    uint32_t *marks;
    uint32_t top_mark;   /* of the latest search */
    uint32_t stale_mark; /* the last whole search reached no cell with this mark or a lower one */

    struct trail_cell *queue;
    uint32_t head;
    uint32_t tail;
};

struct trail trail_new(const struct grid *grid, struct pool *pool);

static inline bool trail_is_spreading(const struct trail *trail)
{
    return trail->head < trail->tail;
}

/* Begins a search from `count` points on the floor. */
void trail_begin(struct trail *trail, const struct grid *grid, const struct vec *points,
                 size_t count);

/* Does one tick's share of the search. */
void trail_spread(struct trail *trail, struct obstacles obstacles);

/* The steps from a point to a player; TRAIL_MAX_CELLS if no way is known to be open. */
uint32_t trail_steps(const struct trail *trail, const struct grid *grid, struct vec from);

/* Where to head for: the centre of a neighbouring cell, or `from` at the end of the trail. */
struct vec trail_follow(const struct trail *trail, struct obstacles obstacles, struct vec from);

#endif
