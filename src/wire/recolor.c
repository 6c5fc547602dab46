/* Gives each colour its final value, now that it is known what it paints. */

#include "cells/depth.h"
#include "wire/ansi.h"
#include "wire/plan.h"

static void add_run(struct plan *plan, const struct task *task, struct pair *pair,
                    const struct run *run)
{
    const size_t first = (size_t)run->y * (size_t)task->format->columns + run->x;
    color_sum lit = {0};
    color_sum bare = {0};
    for (size_t i = first; i < first + run->length; i++) {
        const struct format *const format = task->format;
        const color_sum front = sum_under(format, task->wanted, i, plan->masks[i]);
        lit += front * task->weights[i];
        bare += (sum_under(format, task->wanted, i, format->full_mask) - front) * task->weights[i];
    }
    pair->sum += lit;
    plan->clusters[pair->background].sum += bare;
}

static uint32_t digits(uint32_t level)
{
    return 1U + (level >= 10) + (level >= 100);
}

/* The mean of what a colour paints, or a near colour that is enough shorter to spell. */
static uint32_t cheapest_color(color_sum sum, float lambda)
{
    const uint32_t mean = sum_mean(sum);
    const float error_per_byte = lambda / sum_weight(sum);
    uint32_t color = 0;
    /* Round numbers come again, which ssh -C turns into fewer bytes. */
    uint32_t step = 1;
    while (step < 8 && (float)(step * step) < error_per_byte) {
        step *= 2;
    }
    uint32_t bytes = 2; /* the semicolons */
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = MIN(((mean >> shift & 0xff) + step / 2) / step * step, 255);
        const uint32_t excess = level - (level >= 100 ? 99 : 9);
        level -= level >= 10 && (float)(excess * excess) < error_per_byte ? excess : 0;
        color |= level << shift;
        bytes += digits(level);
    }
    const uint32_t index = xterm_nearest(mean);
    const int32_t added_error = color_error(xterm_color(index), mean) - color_error(color, mean);
    const bool indexed = (float)added_error < error_per_byte * (float)(bytes - digits(index));
    return indexed ? xterm_color(index) | COLOR_INDEXED : color;
}

static uint32_t color_for(const struct cluster *cluster, color_sum painted, const struct task *task)
{
    return cluster_blends(cluster, task) && sum_weight(painted) > 0
               ? cheapest_color(painted, task->lambda)
               : cluster->color;
}

void plan_recolor(struct plan *plan, const struct task *task)
{
    for (uint32_t id = plan->pair_count; id != NONE; id--) {
        struct pair *const pair = &plan->pairs[id];
        struct cluster *const background = &plan->clusters[pair->background];
        if (pair->first_run == NONE) {
            continue;
        }
        const bool blends = cluster_blends(background, task);
        for (uint32_t run = pair->first_run; blends && run != NONE; run = plan->runs[run].next) {
            add_run(plan, task, pair, &plan->runs[run]);
        }
        const bool is_lit = blends ? sum_weight(pair->sum) > 0 : pair->foreground != NONE;
        pair->sent =
            is_lit ? color_for(&plan->clusters[pair->foreground], pair->sum, task) : COLOR_UNKNOWN;
        pair->next = background->first_pair;
        background->first_pair = id;
    }
    for (uint32_t id = 1; id <= plan->cluster_count; id++) {
        plan->clusters[id].sent = color_for(&plan->clusters[id], plan->clusters[id].sum, task);
    }
}
