#include "cells/glyph.h"

enum { FIRST_SEXTANT = 0x1fb00, SEXTANT_LEFT = 0x15, SEXTANT_RIGHT = 0x2a, SEXTANT_FULL = 0x3f };

const char *const MODE_NAMES[] = {"half", "quadrant", "sextant", "ascii", "solid", NULL};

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

uint32_t glyph_of_mask(enum cub3d_mode mode, uint32_t mask)
{
    switch (mode) {
    case CUB3D_MODE_HALF:
        return U" ▀▄█"[mask];
    case CUB3D_MODE_QUADRANT:
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[mask];
    case CUB3D_MODE_SEXTANT:
        return sextant(mask);
    default:
        return U" █"[mask];
    }
}

void glyph_table(enum cub3d_mode mode, uint32_t glyphs[1 << MODE_MAX_PARTS])
{
    for (uint32_t mask = 0; mask <= mode_full_mask(mode); mask++) {
        glyphs[mask] = glyph_of_mask(mode, mask);
    }
}
