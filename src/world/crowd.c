#include "world/crowd.h"

#include "base/util.h"

struct crowd crowd_new(const struct grid *grid, size_t member_count, struct pool *pool)
{
    return (struct crowd){
        .grid = grid,
        .firsts = POOL_ARRAY(pool, grid_cell_count(grid), uint32_t),
        .nexts = POOL_ARRAY(pool, member_count, uint32_t),
        .previous = POOL_ARRAY(pool, member_count, uint32_t),
    };
}

static uint32_t *first_at(const struct crowd *crowd, struct vec position)
{
    return &crowd->firsts[grid_index(crowd->grid, (int32_t)position.x, (int32_t)position.y)];
}

void crowd_add(struct crowd *crowd, uint32_t member, struct vec position)
{
    uint32_t *const first = first_at(crowd, position);
    crowd->nexts[member] = *first;
    crowd->previous[member] = 0;
    if (*first) {
        crowd->previous[*first - 1] = member + 1;
    }
    *first = member + 1;
}

void crowd_remove(struct crowd *crowd, uint32_t member, struct vec position)
{
    const uint32_t before = crowd->previous[member];
    const uint32_t after = crowd->nexts[member];
    *(before ? &crowd->nexts[before - 1] : first_at(crowd, position)) = after;
    if (after) {
        crowd->previous[after - 1] = before;
    }
}

struct crowd_search crowd_search(const struct crowd *crowd, struct vec center, double range)
{
    if (!crowd->grid) {
        return (struct crowd_search){.bottom = -1};
    }
    const int32_t left = MAX((int32_t)(center.x - range), 0);
    return (struct crowd_search){
        .crowd = crowd,
        .left = left,
        .right = MIN((int32_t)(center.x + range), crowd->grid->width - 1),
        .bottom = MIN((int32_t)(center.y + range), crowd->grid->height - 1),
        .x = left,
        .y = MAX((int32_t)(center.y - range), 0),
    };
}

bool crowd_next(struct crowd_search *search, uint32_t *member)
{
    const struct crowd *const crowd = search->crowd;
    while (!search->link) {
        if (search->y > search->bottom) {
            return false;
        }
        search->link = crowd->firsts[grid_index(crowd->grid, search->x, search->y)];
        if (++search->x > search->right) {
            search->x = search->left;
            search->y++;
        }
    }
    *member = search->link - 1;
    search->link = crowd->nexts[*member];
    return true;
}
