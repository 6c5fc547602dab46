/* Gives each pen its final colour, now that it is known what it paints. */

#include "cells/depth.h"
#include "wire/ansi.h"
#include "wire/plan.h"

static void add_run(struct plan *plan, const struct task *task, struct brush *brush,
                    const struct run *run)
{
    const size_t first = (size_t)run->y * (size_t)task->format->columns + run->x;
    color_sum inked = {0};
    color_sum bare = {0};
    for (size_t i = first; i < first + run->length; i++) {
        const uint32_t shape = task->wanted->shapes[i];
        const uint32_t mask = plan->masks[i];
        const uint32_t unmasked = mask ^ format_full_mask(task->format);
        const color_sum front = color_term(task->wanted->foregrounds[i]) * task->weights[i];
        const color_sum back = color_term(task->wanted->backgrounds[i]) * task->weights[i];
        inked +=
            front * (float)shape_parts(mask & shape) + back * (float)shape_parts(mask & ~shape);
        bare += front * (float)shape_parts(unmasked & shape) +
                back * (float)shape_parts(unmasked & ~shape);
    }
    brush->sum += inked;
    plan->inks[brush->background].sum += bare;
}

static uint32_t digits(uint32_t level)
{
    return 1U + (level >= 10) + (level >= 100);
}

/* The mean of what a pen paints, or a near colour that is enough shorter to spell. */
static uint32_t cheapest_pen(color_sum sum, float lambda)
{
    const uint32_t mean = sum_mean(sum);
    const float error_per_byte = lambda / sum_weight(sum);
    uint32_t pen = 0;
    uint32_t bytes = 2; /* the semicolons */
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = mean >> shift & 0xff;
        const uint32_t excess = level - (level >= 100 ? 99 : 9);
        level -= level >= 10 && (float)(excess * excess) < error_per_byte ? excess : 0;
        pen |= level << shift;
        bytes += digits(level);
    }
    const uint32_t index = xterm_nearest(mean);
    const int32_t added_error = color_error(xterm_color(index), mean) - color_error(pen, mean);
    const bool indexed = (float)added_error < error_per_byte * (float)(bytes - digits(index));
    return indexed ? xterm_color(index) | PEN_INDEXED : pen;
}

static uint32_t pen_for(const struct ink *ink, color_sum painted, const struct task *task)
{
    return ink_blends(ink, task) && sum_weight(painted) > 0 ? cheapest_pen(painted, task->lambda)
                                                            : ink->color;
}

void plan_settle(struct plan *plan, const struct task *task)
{
    for (uint32_t id = plan->brush_count; id != NONE; id--) {
        struct brush *const brush = &plan->brushes[id];
        struct ink *const background = &plan->inks[brush->background];
        if (brush->first_run == NONE) {
            continue;
        }
        const bool blends = ink_blends(background, task);
        for (uint32_t run = brush->first_run; blends && run != NONE; run = plan->runs[run].next) {
            add_run(plan, task, brush, &plan->runs[run]);
        }
        const bool inks = blends ? sum_weight(brush->sum) > 0 : brush->foreground != NONE;
        brush->pen = inks ? pen_for(&plan->inks[brush->foreground], brush->sum, task) : PEN_UNKNOWN;
        brush->next = background->first_brush;
        background->first_brush = id;
    }
    for (uint32_t id = 1; id <= plan->ink_count; id++) {
        plan->inks[id].pen = pen_for(&plan->inks[id], plan->inks[id].sum, task);
    }
}
