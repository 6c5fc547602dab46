/*
 * How each mode divides a cell into parts, and the characters that show sets of them.
 *
 * A mask names such a set. Mostly it has a bit for each part, in reading order from bit 0. A fine
 * cell has 64 parts but few glyphs, so there it is the number of a split, or that plus
 * FINE_INVERSE.
 */
#ifndef CELLS_GLYPH_H
#define CELLS_GLYPH_H

#include "cub3d/screen.h"

enum { MODE_COUNT = CUB3D_MODE_FINE + 1, MASK_LIMIT = 64, FINE_SIDE = 8 };

/* The ways to split a fine cell in two. Stored cases hold these numbers. */
enum {
    SPLIT_NONE,
    SPLIT_LOWER,                              /* the lowest 1 to 7 eighths */
    SPLIT_LEFT = SPLIT_LOWER + FINE_SIDE - 1, /* the leftmost */
    SPLIT_DIAGONAL = SPLIT_LEFT + FINE_SIDE - 1,
    SPLIT_QUADRANT, /* each one, in reading order */
    SPLIT_COUNT = SPLIT_QUADRANT + 4,
    FINE_INVERSE = 32,
};

/* By enum cub3d_mode, and ended by NULL. */
extern const char *const MODE_NAMES[];

struct division {
    int32_t across;
    int32_t down;
};

static inline struct division mode_division(enum cub3d_mode mode)
{
    static const struct division DIVISIONS[MODE_COUNT] = {
        [CUB3D_MODE_HALF] = {1, 2},    [CUB3D_MODE_QUADRANT] = {2, 2},
        [CUB3D_MODE_SEXTANT] = {2, 3}, [CUB3D_MODE_ASCII] = {1, 1},
        [CUB3D_MODE_SOLID] = {1, 1},   [CUB3D_MODE_FINE] = {FINE_SIDE, FINE_SIDE},
    };
    return DIVISIONS[mode];
}

/* The mask of the whole cell. Any mask's exclusive or with it names the other parts. */
static inline uint16_t mode_full_mask(enum cub3d_mode mode)
{
    const struct division parts = mode_division(mode);
    return (uint16_t)(mode == CUB3D_MODE_FINE ? FINE_INVERSE
                                              : (1U << (parts.across * parts.down)) - 1);
}

/* A bit for each part that a mask names, in reading order from bit 0. */
uint64_t mask_parts(enum cub3d_mode mode, uint32_t mask);

/* The character whose foreground covers `mask`; 0 if the mode has none. */
uint32_t glyph_of_mask(enum cub3d_mode mode, uint32_t mask);

/* The other way; MASK_LIMIT if the character is none of the mode's blocks. */
uint32_t mask_of_glyph(enum cub3d_mode mode, uint32_t glyph);

/* Fills `glyphs`, by mask, for those who need it for every cell. */
void glyph_table(enum cub3d_mode mode, uint32_t glyphs[MASK_LIMIT]);

/* The colour of one part of a block, or the background of a character. */
static inline uint32_t cell_part_color(enum cub3d_mode mode, const struct cub3d_cell *cell,
                                       int32_t part)
{
    return cell->kind == CUB3D_CELL_BLOCK && mask_parts(mode, cell->mask) >> part & 1
               ? cell->foreground
               : cell->background;
}

#endif
