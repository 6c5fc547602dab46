/* How each mode divides a cell into parts, and the character that shows a set of them. */
#ifndef CELLS_GLYPH_H
#define CELLS_GLYPH_H

#include "cub3d/screen.h"

enum { MODE_COUNT = CUB3D_MODE_SOLID + 1, MODE_MAX_PARTS = 6 };

/* By enum cub3d_mode, and ended by NULL. */
extern const char *const MODE_NAMES[];

struct division {
    int32_t across;
    int32_t down;
};

/* A mask has a bit for each part, in reading order from bit 0. */
static inline struct division mode_division(enum cub3d_mode mode)
{
    static const struct division DIVISIONS[MODE_COUNT] = {
        [CUB3D_MODE_HALF] = {1, 2},  [CUB3D_MODE_QUADRANT] = {2, 2}, [CUB3D_MODE_SEXTANT] = {2, 3},
        [CUB3D_MODE_ASCII] = {1, 1}, [CUB3D_MODE_SOLID] = {1, 1},
    };
    return DIVISIONS[mode];
}

static inline uint16_t mode_full_mask(enum cub3d_mode mode)
{
    const struct division parts = mode_division(mode);
    return (uint16_t)((1U << (parts.across * parts.down)) - 1);
}

/* The character whose foreground covers `mask`. */
uint32_t glyph_of_mask(enum cub3d_mode mode, uint32_t mask);

/* Fills `glyphs`, by mask, for those who need it for every cell. */
void glyph_table(enum cub3d_mode mode, uint32_t glyphs[1 << MODE_MAX_PARTS]);

#endif
