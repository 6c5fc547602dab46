/* Weighted means of colours. A sum holds blue, green, red and the weight, each left where it lies
 * in 0x1RRGGBB. */
#ifndef WIRE_COLOR_SUM_H
#define WIRE_COLOR_SUM_H

#include "base/util.h"
#include "render/quad.h"

typedef quad_float color_sum;

/* A colour with a weight of 1. */
static inline color_sum color_term(uint32_t color)
{
    return quad_to_float(quad_of(color | 1U << 24) & (quad){0xff, 0xff00, 0xff0000, 1U << 24});
}

static inline float sum_weight(color_sum sum)
{
    return sum[3] * 0x1p-24F;
}

static inline uint32_t sum_mean(color_sum sum)
{
    const quad mean =
        quad_truncate(sum * (quad_float){0x1p24F, 0x1p16F, 0x1p8F, 0} / sum[3] + 0.5F);
    return color_rgb(MIN(mean[2], 255), MIN(mean[1], 255), MIN(mean[0], 255));
}

#endif
