#include "cells/match.h"

#include <stdlib.h>

#include "cells/depth.h"

bool matcher_new(enum cub3d_depth depth, const struct color_list *only, struct matcher **matcher)
{
    *matcher = NULL;
    if (depth == CUB3D_DEPTH_TRUE && !only->count) {
        return true;
    }
    struct matcher *const made = calloc(1, sizeof *made);
    if (!made) {
        return false;
    }
    made->mono = depth == CUB3D_DEPTH_MONO;
    const bool listed = only->count && !made->mono;
    made->count = listed ? only->count : (uint32_t)depth_colors(depth, made->colors);
    for (uint32_t i = 0; i < made->count; i++) {
        if (listed) {
            made->colors[i] = depth_nearest(depth, only->colors[i]);
        }
        made->points[i] = oklab_of(made->colors[i]);
    }
    made->grain = made->count > XTERM_FIRST_FIXED ? 0.12F : 0.03F;
    *matcher = made;
    return true;
}

/* With no greys to help, the middle tones are stretched to tell walls from floor. */
static struct blend mono_blend(uint32_t color)
{
    const int32_t level = ((int32_t)color_luma(color) - 24) * DITHER_LEVELS / 176;
    const uint8_t white = (uint8_t)CLAMP(level, 0, DITHER_LEVELS);
    if (white > DITHER_LEVELS / 2) {
        return (struct blend){1, 0, DITHER_LEVELS - white, true};
    }
    return (struct blend){0, 1, white, true};
}

/* The nearest colour, with none, a quarter or a half of whichever other brings it closest. */
static struct blend best_blend(const struct matcher *matcher, uint32_t color)
{
    const struct oklab wanted = oklab_of(color);
    const uint8_t nearest = (uint8_t)oklab_nearest(matcher->points, matcher->count, wanted);
    const struct oklab miss = oklab_sub(wanted, matcher->points[nearest]);
    struct blend best = {nearest, nearest, 0, true};
    float best_gain = 0;
    for (uint32_t i = 0; i < matcher->count; i++) {
        const struct oklab step = oklab_sub(matcher->points[i], matcher->points[nearest]);
        const float toward = oklab_dot(miss, step);
        const float length = oklab_dot(step, step);
        const float quarter = toward / 2 - length * (1 + 3 * matcher->grain) / 16;
        const float half = toward - length * (1 + matcher->grain) / 4;
        if (MAX(quarter, half) > best_gain) {
            best_gain = MAX(quarter, half);
            best.other = (uint8_t)i;
            best.share = half > quarter ? DITHER_LEVELS / 2 : DITHER_LEVELS / 4;
        }
    }
    return best;
}

struct blend matcher_learn(struct matcher *matcher, uint32_t key)
{
    const uint32_t top_bits = color_rgb(key >> 12, key >> 6 & 0x3f, key & 0x3f);
    const uint32_t color = top_bits << 2 | (top_bits >> 4 & 0x030303);
    matcher->blends[key] = matcher->mono ? mono_blend(color) : best_blend(matcher, color);
    return matcher->blends[key];
}
