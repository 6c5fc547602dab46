/* Which enemies stand in each cell, so that asking who is near costs the same in any crowd. */
#ifndef WORLD_CROWD_H
#define WORLD_CROWD_H

#include "base/pool.h"
#include "scene/grid.h"

/* A list for each cell. A link is a member's number plus 1, or 0 at the end. */
struct crowd {
    const struct grid *grid;
    uint32_t *firsts; /* for each cell */
    uint32_t *nexts;  /* for each member */
    uint32_t *previous;
};

/* A walk over the members in some cells. */
struct crowd_search {
    const struct crowd *crowd;
    int32_t left;
    int32_t right;
    int32_t bottom;
    int32_t x;
    int32_t y;
    uint32_t link;
};

struct crowd crowd_new(const struct grid *grid, size_t member_count, struct pool *pool);

void crowd_add(struct crowd *crowd, uint32_t member, struct vec position);

/* `position` must be in the cell where it was added. */
void crowd_remove(struct crowd *crowd, uint32_t member, struct vec position);

/* Finds all within `range` of a point, and some a little farther. {0} is an empty crowd. */
struct crowd_search crowd_search(const struct crowd *crowd, struct vec center, double range);

/* False past the last. */
bool crowd_next(struct crowd_search *search, uint32_t *member);

#endif
