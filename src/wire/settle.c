/* Gives each pen its final colour, now that it is known what it paints. */

#include "cells/depth.h"
#include "wire/ansi.h"
#include "wire/plan.h"

static void add_run(struct plan *plan, const struct task *task, struct brush *brush,
                    const struct run *run)
{
    const size_t first = (size_t)run->y * (size_t)task->format->columns + run->x;
    for (size_t i = first; i < first + run->length; i++) {
        const uint32_t shape = task->wanted->shapes[i];
        const uint32_t front_parts = shape_parts(shape);
        const color_sum front = color_term(task->wanted->foregrounds[i]) * task->weights[i];
        const color_sum back = color_term(task->wanted->backgrounds[i]) * task->weights[i];
        const color_sum all = front * (float)front_parts + back * (float)(task->format->parts - front_parts);
        const color_sum inked = front * (float)shape_parts(plan->masks[i] & shape) + back * (float)shape_parts(plan->masks[i] & ~shape);
        brush->sum += inked;
        plan->inks[brush->background].sum += all - inked;
    }
}

static uint32_t spelled_bytes(uint32_t color)
{
    uint32_t bytes = 5;
    for (; color; color >>= 8) {
        bytes += (uint32_t)((color & 0xff) >= 10) + ((color & 0xff) >= 100);
    }
    return bytes;
}

/* The mean of what the pen paints, or a near colour that is shorter to spell. */
static uint32_t settle(const struct ink *ink, color_sum sum, const struct task *task)
{
    if (ink->key & (1 << 30) || task->format->few_colors || sum[3] <= 0) {
        return ink->color;
    }
    const uint32_t mean = sum_mean(sum);
    const float error_per_byte = task->lambda * P[6] / sum_weight(sum);
    uint32_t shorter = mean;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t level = mean >> shift & 0xff;
        const uint32_t excess = level - (level >= 100 ? 99 : 9);
        if (level >= 10 && (float)(excess * excess) < error_per_byte * P[7]) {
            shorter -= excess << shift;
        }
    }
    const uint32_t index = xterm_nearest(mean);
    const float saved = (float)spelled_bytes(shorter) - (index >= 100 ? 3 : 2);
    if ((float)(color_error(xterm_color(index), mean) - color_error(shorter, mean)) < error_per_byte * saved) {
        return xterm_color(index) | PEN_INDEXED;
    }
    return shorter;
}

void plan_settle(struct plan *plan, const struct task *task)
{
    const bool blends = task->lambda > 0 && !task->format->few_colors;
    for (uint32_t id = plan->brush_count; id != NONE; id--) {
        struct brush *const brush = &plan->brushes[id];
        if (brush->first_run == NONE) {
            continue;
        }
        for (uint32_t run = brush->first_run; blends && run != NONE; run = plan->runs[run].next) {
            add_run(plan, task, brush, &plan->runs[run]);
        }
        const bool inked = brush->foreground != NONE && (!blends || brush->sum[3] > 0);
        brush->pen = inked ? settle(&plan->inks[brush->foreground], brush->sum, task) : PEN_UNKNOWN;
        brush->next = plan->inks[brush->background].first_brush;
        plan->inks[brush->background].first_brush = id;
    }
    for (struct ink *ink = plan->inks + 1; ink <= plan->inks + plan->ink_count; ink++) {
        if (ink->first_brush != NONE) {
            ink->pen = settle(ink, ink->sum, task);
        }
    }
}
