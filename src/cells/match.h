/*
 * Matches any colour to a short list, by how it looks, dithering between two where that helps.
 *
 * The dither is a chessboard, fixed to the screen: it can't crawl, and a cell whose colour stays
 * the same is never sent again.
 */
#ifndef CELLS_MATCH_H
#define CELLS_MATCH_H

#include "base/pool.h"
#include "cells/oklab.h"
#include "cells/palette.h"
#include "cub3d/screen.h"

enum { MATCH_BITS = 6 }; /* of each channel */

struct blend {
    uint8_t entries[2]; /* for the two kinds of square on a chessboard; the nearer first */
    bool known;
};

struct matcher {
    uint32_t count;
    bool is_basic; /* its colours are a terminal's first 16 or 8 */
    uint32_t colors[PALETTE_MAX_COLORS];
    struct oklab points[PALETTE_MAX_COLORS];
    struct blend blends[1 << (3 * MATCH_BITS)]; /* worked out when first needed */
};

/* NULL if every colour can be shown as it is, or if the pool has failed. */
struct matcher *matcher_new(enum cub3d_depth depth, const struct color_list *only,
                            struct pool *pool);

struct blend matcher_learn(struct matcher *matcher, uint32_t key);

static inline uint32_t matcher_key(uint32_t color)
{
    return (color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f);
}

/* `square` is 0 or 1. */
static inline uint32_t matcher_pick(struct matcher *matcher, uint32_t color, uint32_t square)
{
    const uint32_t key = matcher_key(color);
    const struct blend blend =
        matcher->blends[key].known ? matcher->blends[key] : matcher_learn(matcher, key);
    return matcher->colors[blend.entries[square]];
}

#endif
