#include "cells/glyph.h"

enum { FIRST_SEXTANT = 0x1fb00, SEXTANT_LEFT = 0x15, SEXTANT_RIGHT = 0x2a, SEXTANT_FULL = 0x3f };

const char *const MODE_NAMES[] = {"half", "quadrant", "sextant", "ascii", "solid", "fine", NULL};

/* Unicode numbers the sextants by mask, leaving out the four that it already had. */
static uint32_t sextant(uint32_t mask)
{
    switch (mask) {
    case 0:
        return ' ';
    case SEXTANT_LEFT:
        return U'▌';
    case SEXTANT_RIGHT:
        return U'▐';
    case SEXTANT_FULL:
        return U'█';
    default:
        return FIRST_SEXTANT + mask - 1 - (mask > SEXTANT_LEFT) - (mask > SEXTANT_RIGHT);
    }
}

static uint64_t split_parts(uint32_t split)
{
    static const uint64_t EACH_ROW = 0x0101010101010101;
    static const uint64_t QUADRANTS[] = {0xf0f0f0f00f0f0f0f, 0x0f0f0f0f, 0xf0f0f0f0,
                                         0x0f0f0f0f00000000, 0xf0f0f0f000000000};
    if (split >= SPLIT_DIAGONAL) {
        return QUADRANTS[split - SPLIT_DIAGONAL];
    }
    if (split >= SPLIT_LEFT) {
        return EACH_ROW * ((2U << (split - SPLIT_LEFT)) - 1);
    }
    return ~(UINT64_MAX >> (FINE_SIDE * split));
}

uint64_t mask_parts(enum cub3d_mode mode, uint32_t mask)
{
    if (mode != CUB3D_MODE_FINE) {
        return mask;
    }
    return mask & FINE_INVERSE ? ~split_parts(mask - FINE_INVERSE) : split_parts(mask);
}

/* Most eighths have no inverse. */
static uint32_t fine_block(uint32_t mask)
{
    const uint32_t split = mask % FINE_INVERSE;
    if (split >= SPLIT_COUNT) {
        return 0;
    }
    return mask == split ? U" ▁▂▃▄▅▆▇▏▎▍▌▋▊▉▚▘▝▖▗"[split]
                         : U"█\0\0\0▀\0\0▔\0\0\0▐\0\0▕▞▟▙▜▛"[split];
}

uint32_t glyph_of_mask(enum cub3d_mode mode, uint32_t mask)
{
    if (mode != CUB3D_MODE_FINE && mask > mode_full_mask(mode)) {
        return 0;
    }
    switch (mode) {
    case CUB3D_MODE_HALF:
        return U" ▀▄█"[mask];
    case CUB3D_MODE_QUADRANT:
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[mask];
    case CUB3D_MODE_SEXTANT:
        return sextant(mask);
    case CUB3D_MODE_FINE:
        return fine_block(mask);
    default:
        return U" █"[mask];
    }
}

uint32_t mask_of_glyph(enum cub3d_mode mode, uint32_t glyph)
{
    uint32_t mask = 0;
    while (mask < MASK_LIMIT && glyph_of_mask(mode, mask) != glyph) {
        mask++;
    }
    return mask;
}

void glyph_table(enum cub3d_mode mode, uint32_t glyphs[MASK_LIMIT])
{
    for (uint32_t mask = 0; mask < MASK_LIMIT; mask++) {
        glyphs[mask] = glyph_of_mask(mode, mask);
    }
}
