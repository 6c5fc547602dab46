/*
 * A flow field: the way to the nearest player from every cell, which all enemies share, so that
 * finding it costs the same for any number of them. A breadth-first search spreads from the
 * players, a fixed amount each tick, and writes over the last search's marks. Those that it has not
 * reached still lead to where a player was.
 */
#ifndef WORLD_FLOW_H
#define WORLD_FLOW_H

#include "base/pool.h"
#include "world/body.h"

enum { FLOW_MAX_CELLS = 1 << 15 }; /* that one search reaches; so also the most steps */

struct flow_cell {
    uint16_t x;
    uint16_t y;
};

struct flow_field {
    /* For each cell: the mark that its search began with, less its steps from a player. */
    uint32_t *marks;
    uint32_t top_mark;   /* of the latest search */
    uint32_t stale_mark; /* the last whole search reached no cell with this mark or a lower one */

    struct flow_cell *queue;
    uint32_t head;
    uint32_t tail;
};

struct flow_field flow_new(const struct grid *grid, struct pool *pool);

static inline bool flow_is_spreading(const struct flow_field *flow)
{
    return flow->head < flow->tail;
}

/* Begins a search from `count` points on the floor. */
void flow_begin(struct flow_field *flow, const struct grid *grid, const struct vec *points,
                size_t count);

/* Does one tick's share of the search. */
void flow_spread(struct flow_field *flow, struct obstacles obstacles);

/* The steps from a point to a player; FLOW_MAX_CELLS if no way is known to be open. */
uint32_t flow_steps(const struct flow_field *flow, const struct grid *grid, struct vec from);

/* Where to head for: the centre of a neighbouring cell, or `from` where the field ends. */
struct vec flow_follow(const struct flow_field *flow, struct obstacles obstacles, struct vec from);

#endif
