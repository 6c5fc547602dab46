#include "wire/plan.h"

#include <stdlib.h>

bool plan_init(struct plan *plan, const struct format *format)
{
    const size_t cells = format->cells + QUAD;
    uint32_t bits = 1;
    while ((size_t)1 << bits < 3 * cells) {
        bits++;
    }
    *plan = (struct plan){
        .clusters = calloc(2 * cells, sizeof(struct cluster)),
        .pairs = calloc(cells, sizeof(struct pair)),
        .runs = calloc(cells, sizeof(struct run)),
        .index = malloc(sizeof(uint32_t) << bits),
        .index_bits = bits,
        .front_clusters = calloc(cells, sizeof(uint32_t)),
        .choices = calloc(cells, sizeof(uint32_t)),
        .masks = malloc(cells),
        .steps = calloc((size_t)format->columns, sizeof(struct step)),
    };
    return plan->clusters && plan->pairs && plan->runs && plan->index && plan->front_clusters &&
           plan->choices && plan->masks && plan->steps;
}

void plan_free(struct plan *plan)
{
    free(plan->clusters);
    free(plan->pairs);
    free(plan->runs);
    free(plan->index);
    free(plan->front_clusters);
    free(plan->choices);
    free(plan->masks);
    free(plan->steps);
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
