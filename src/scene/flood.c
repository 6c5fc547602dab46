#include "scene/flood.h"

#include <stdlib.h>
#include <string.h>

static bool is_unvisited(const struct flood *flood, int32_t x, int32_t y)
{
    return flood_may_enter(flood, x, y) && flood->marks[grid_index(flood->grid, x, y)] == 0;
}

/* Marks a run of a row, and leaves a seed for each run above and below it. */
static void flood_run(struct flood *flood, struct cell seed, uint8_t mark)
{
    int32_t x = seed.x;
    while (is_unvisited(flood, x - 1, seed.y)) {
        x--;
    }
    bool in_run[2] = {false, false};
    for (; is_unvisited(flood, x, seed.y); x++) {
        flood->marks[grid_index(flood->grid, x, seed.y)] = mark;
        for (int32_t below = 0; below <= 1; below++) {
            const struct cell next = {x, seed.y + 2 * below - 1};
            const bool unvisited = is_unvisited(flood, next.x, next.y);
            if (unvisited && !in_run[below]) {
                buffer_add(&flood->seeds, &next, sizeof next);
            }
            in_run[below] = unvisited;
        }
    }
}

void flood_fill(struct flood *flood, struct cell seed, uint8_t mark)
{
    struct buffer *const seeds = &flood->seeds;
    buffer_add(seeds, &seed, sizeof seed);
    while (seeds->size) {
        memcpy(&seed, seeds->data + seeds->size - sizeof seed, sizeof seed);
        buffer_truncate(seeds, seeds->size - sizeof seed);
        if (is_unvisited(flood, seed.x, seed.y)) {
            flood_run(flood, seed, mark);
        }
    }
}

void flood_free(struct flood *flood)
{
    free(flood->marks);
    buffer_free(&flood->seeds);
}
