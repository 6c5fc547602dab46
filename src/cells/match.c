#include "cells/match.h"

#include "cells/depth.h"

/* A terminal's pixels are large: speckle counts as error, and speckle of two hues doubly so. */
static const float GRAIN = 0.22F;

/* The basic colours are all vivid or grey, and so far apart that a mixture of two is only noise. */
static const float BASIC_SATURATION = 1.3F;

struct matcher *matcher_new(enum cub3d_depth depth, const struct color_list *only,
                            struct pool *pool)
{
    const bool is_needed = depth != CUB3D_DEPTH_TRUE || only->count;
    struct matcher *const made = is_needed ? POOL_ARRAY(pool, 1, struct matcher) : NULL;
    if (!made) {
        return NULL;
    }
    made->is_basic = !only->count && (depth == CUB3D_DEPTH_16 || depth == CUB3D_DEPTH_8);
    const bool listed = only->count && depth != CUB3D_DEPTH_MONO;
    made->count = listed ? only->count : (uint32_t)depth_colors(depth, made->colors);
    for (uint32_t i = 0; i < made->count; i++) {
        if (listed) {
            made->colors[i] = depth_nearest(depth, only->colors[i]);
        }
        made->points[i] = oklab_of(made->colors[i]);
        if (!listed) { /* the middle of its key's range might be dithered */
            made->blends[matcher_key(made->colors[i])] =
                (struct blend){{(uint8_t)i, (uint8_t)i}, true};
        }
    }
    return made;
}

/* The nearest colour, and any other that betters it in a half-and-half mixture. */
static struct blend best_blend(const struct matcher *matcher, uint32_t color)
{
    const float saturation = matcher->is_basic ? BASIC_SATURATION : 1;
    const struct oklab own = oklab_of(color);
    const struct oklab wanted = {own.lightness, own.a * saturation, own.b * saturation};
    const uint8_t nearest = (uint8_t)oklab_nearest(matcher->points, matcher->count, wanted);
    const struct oklab miss = oklab_sub(wanted, matcher->points[nearest]);
    struct blend best = {{nearest, nearest}, true};
    float best_gain = 0;
    for (uint32_t i = 0; !matcher->is_basic && i < matcher->count; i++) {
        const struct oklab step = oklab_sub(matcher->points[i], matcher->points[nearest]);
        const float length = oklab_dot(step, step);
        const float speckle = GRAIN * (length + step.a * step.a + step.b * step.b);
        const float gain = oklab_dot(miss, step) - (length + speckle) / 4;
        if (gain > best_gain) {
            best_gain = gain;
            best.entries[1] = (uint8_t)i;
        }
    }
    return best;
}

struct blend matcher_learn(struct matcher *matcher, uint32_t key)
{
    const uint32_t top_bits = color_rgb(key >> 12, key >> 6 & 0x3f, key & 0x3f);
    const uint32_t color = top_bits << 2 | (top_bits >> 4 & 0x030303);
    matcher->blends[key] = best_blend(matcher, color);
    return matcher->blends[key];
}
