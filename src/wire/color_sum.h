/* Sums of colours: blue, green, red, and how many were added, which need not be whole. */
#ifndef WIRE_COLOR_SUM_H
#define WIRE_COLOR_SUM_H

#include "base/util.h"
#include "cells/samples.h"
#include "wire/picture.h"

typedef quad_float color_sum;

/* A colour with a weight of 1. */
static inline color_sum color_term(uint32_t color)
{
    const quad channels = quad_of(color | 1U << 24) & (quad){0xff, 0xff00, 0xff0000, 1U << 24};
    return quad_to_float(channels) * (quad_float){1, 0x1p-8F, 0x1p-16F, 0x1p-24F};
}

static inline float sum_weight(color_sum sum)
{
    return sum[3];
}

static inline uint32_t sum_mean(color_sum sum)
{
    const quad mean = quad_truncate(sum / sum[3] + 0.5F);
    return color_rgb(MIN(mean[2], 255), MIN(mean[1], 255), MIN(mean[0], 255));
}

/* The squared error of painting all of `sum` in one colour, less a part that no colour changes. */
static inline float sum_error(color_sum sum, uint32_t color)
{
    const color_sum term = color_term(color);
    const quad_float errors = term * (term * sum[3] - 2 * sum);
    return errors[0] + errors[1] + errors[2];
}

/* The samples of a wanted cell that has more to it than its two colours; or NULL. */
static inline const struct cub3d_samples *samples_of(const struct picture *wanted, size_t i)
{
    const uint32_t shape = wanted->shapes[i];
    return wanted->samples && shape && shape <= SHAPE_MASK ? &wanted->samples[i] : NULL;
}

static inline color_sum split_sum(const struct cub3d_samples *samples, uint32_t split,
                                  uint32_t area)
{
    const uint32_t red_blue = samples->red_blue[split];
    return quad_to_float((quad){red_blue & 0xffff, samples->green[split], red_blue >> 16, area});
}

/* Of all that is wanted under a mask in cell `i`. */
static inline color_sum sum_under(const struct format *format, const struct picture *wanted,
                                  size_t i, uint32_t mask)
{
    const struct cub3d_samples *const samples = samples_of(wanted, i);
    if (!samples) {
        const uint32_t front = format->overlaps[mask][wanted->shapes[i] & SHAPE_MASK];
        return color_term(wanted->foregrounds[i]) * (float)front +
               color_term(wanted->backgrounds[i]) * (float)(format_area(format, mask) - front);
    }
    const uint32_t split = mask % FINE_INVERSE;
    const color_sum part =
        split ? split_sum(samples, split, format_area(format, split)) : (color_sum){0};
    return mask == split ? part : split_sum(samples, SPLIT_NONE, format->parts) - part;
}

/* sum_error for cell `i` of `painted`. `all` is the sum under the whole cell. */
static inline float cell_error(const struct format *format, const struct picture *wanted,
                               const struct picture *painted, size_t i, color_sum all)
{
    const color_sum front = sum_under(format, wanted, i, painted->shapes[i] & SHAPE_MASK);
    return sum_error(front, painted->foregrounds[i]) +
           sum_error(all - front, painted->backgrounds[i]);
}

#endif
