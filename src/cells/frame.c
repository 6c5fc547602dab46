#include "cells/frame.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/random.h"
#include "base/util.h"
#include "cells/glyph.h"

static uint32_t color_distance(uint32_t a, uint32_t b)
{
    const int red = abs((int)color_red(a) - (int)color_red(b));
    const int green = abs((int)color_green(a) - (int)color_green(b));
    const int blue = abs((int)color_blue(a) - (int)color_blue(b));
    return (uint32_t)MAX(red, MAX(green, blue));
}

uint32_t cell_distance(enum cub3d_mode mode, const struct cub3d_cell *a, const struct cub3d_cell *b)
{
    if ((a->kind == CUB3D_CELL_BLOCK) != (b->kind == CUB3D_CELL_BLOCK)) {
        return OTHER_GLYPH;
    }
    if (a->glyph == b->glyph && a->foreground == b->foreground && a->background == b->background) {
        return 0;
    }
    if (a->kind != CUB3D_CELL_BLOCK) {
        const uint32_t front = a->glyph == ' ' ? 0 : color_distance(a->foreground, b->foreground);
        const uint32_t back = color_distance(a->background, b->background);
        return a->glyph == b->glyph ? MAX(front, back) : OTHER_GLYPH;
    }
    const uint64_t whole = mask_parts(mode, mode_full_mask(mode));
    const uint64_t in_a = mask_parts(mode, a->mask);
    const uint64_t in_b = mask_parts(mode, b->mask);
    uint32_t distance = 0;
    for (int pair = 0; pair < 4; pair++) {
        if (whole & (pair & 1 ? in_a : ~in_a) & (pair & 2 ? in_b : ~in_b)) {
            const uint32_t apart = color_distance(pair & 1 ? a->foreground : a->background,
                                                  pair & 2 ? b->foreground : b->background);
            distance = MAX(distance, apart);
        }
    }
    return distance;
}

uint64_t cub3d_frame_hash(const struct cub3d_frame *frame)
{
    uint64_t hash = hash_add((uint64_t)frame->columns << 32, (uint64_t)frame->rows);
    for (size_t i = 0; i < frame_cell_count(frame); i++) {
        const struct cub3d_cell *const cell = &frame->cells[i];
        hash = hash_add(hash + cell->glyph, (uint64_t)cell->foreground << 32 | cell->background);
    }
    return hash;
}
