#include "wire/plan.h"

struct plan plan_new(const struct format *format, struct pool *pool)
{
    const size_t cells = format->cells + QUAD;
    uint32_t bits = 1;
    while ((size_t)1 << bits < 3 * cells) {
        bits++;
    }
    return (struct plan){
        .clusters = POOL_ARRAY(pool, 2 * cells, struct cluster),
        .pairs = POOL_ARRAY(pool, cells, struct pair),
        .runs = POOL_ARRAY(pool, cells, struct run),
        .index = POOL_ARRAY(pool, (size_t)1 << bits, uint32_t),
        .index_bits = bits,
        .front_clusters = POOL_ARRAY(pool, cells, uint32_t),
        .choices = POOL_ARRAY(pool, cells, uint32_t),
        .masks = POOL_ARRAY(pool, cells, uint8_t),
        .steps = POOL_ARRAY(pool, (size_t)format->columns, struct step),
    };
}

/* Right to left, each before its pair's others. */
static void link_runs(struct plan *plan, const uint32_t *choices, int32_t columns, int32_t y)
{
    for (int32_t end = columns, x = columns - 1; x >= 0; x--) {
        if (x > 0 && choices[x - 1] == choices[x]) {
            continue;
        }
        if (choices[x] != NONE) {
            struct pair *const pair = &plan->pairs[choices[x]];
            plan->runs[++plan->run_count] =
                (struct run){(uint16_t)x, (uint16_t)y, (uint32_t)(end - x), pair->first_run};
            pair->first_run = plan->run_count;
        }
        end = x;
    }
}

void plan_make(struct plan *plan, const struct task *task)
{
    plan->cluster_count = plan->pair_count = plan->run_count = 0;
    plan_cluster(plan, task);
    for (int32_t y = task->format->rows - 1; y >= 0; y--) {
        const size_t first_cell = (size_t)y * (size_t)task->format->columns;
        if (task->lambda > 0) {
            plan_search_row(plan, task, first_cell);
        }
        link_runs(plan, plan->choices + first_cell, task->format->columns, y);
    }
    plan_recolor(plan, task);
}
