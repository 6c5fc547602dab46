/*
 * Matches any colour to a short list, by how it looks, dithering between two where that helps.
 *
 * The dither is ordered and fixed to the screen: it can't crawl, and a cell whose colour stays
 * the same is never sent again.
 */
#ifndef CELLS_MATCH_H
#define CELLS_MATCH_H

#include "cells/oklab.h"
#include "cells/palette.h"
#include "cub3d/screen.h"

enum { DITHER_LEVELS = 16, DITHER_NONE = DITHER_LEVELS - 1, MATCH_BITS = 6 };

struct blend {
    uint8_t nearest;
    uint8_t other;
    uint8_t share; /* of the other, out of DITHER_LEVELS */
    bool known;
};

struct matcher {
    uint32_t count;
    uint32_t colors[PALETTE_MAX_COLORS];
    struct oklab points[PALETTE_MAX_COLORS];
    bool mono;
    float grain; /* how much a speckled surface is worse than one a little off colour */
    struct blend blends[1 << (3 * MATCH_BITS)]; /* worked out when first needed */
};

/* False without memory. `*matcher`, for free(), is NULL if every colour can be shown as it is. */
bool matcher_new(enum cub3d_depth depth, const struct color_list *only, struct matcher **matcher);

struct blend matcher_learn(struct matcher *matcher, uint32_t key);

static inline uint32_t dither_threshold(int32_t x, int32_t y)
{
    static const uint8_t BAYER[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return BAYER[y & 3][x & 3];
}

static inline uint32_t matcher_pick(struct matcher *matcher, uint32_t color, uint32_t threshold)
{
    const uint32_t key = (color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f);
    const struct blend blend =
        matcher->blends[key].known ? matcher->blends[key] : matcher_learn(matcher, key);
    return matcher->colors[threshold < blend.share ? blend.other : blend.nearest];
}

#endif
