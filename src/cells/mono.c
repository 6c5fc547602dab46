/* The block modes with no colour. Two colours need no fitting: each mark is dithered by itself. */

#include "cells/fit.h"
#include "cells/glyph.h"

enum { DITHER_LEVELS = 16 };

static const uint8_t BAYER[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

/* White on black, so that a terminal's own two colours will do. */
static struct cub3d_cell mono_cell(enum cub3d_mode mode, uint32_t mask)
{
    if (mode == CUB3D_MODE_SOLID && mask) {
        return (struct cub3d_cell){' ', RGB_BLACK, RGB_WHITE, 0, CUB3D_CELL_BLOCK};
    }
    /* Fine is drawn in quadrants here, which are among its glyphs. */
    const uint32_t glyph =
        glyph_of_mask(mode == CUB3D_MODE_FINE ? CUB3D_MODE_QUADRANT : mode, mask);
    return (struct cub3d_cell){glyph, RGB_WHITE, RGB_BLACK, (uint16_t)mask_of_glyph(mode, glyph),
                               CUB3D_CELL_BLOCK};
}

/* Of DITHER_LEVELS. Tones take a few even patterns, and leave solid white to the outlines. */
static uint32_t white_level(uint8_t mark, uint32_t pixel)
{
    static const uint8_t LEVELS[] = {0, 1, 2, 2, 4, 4, 4, 4, 4, 8, 8, 8, 8, 8, 12, 12};
    if (mark == MARK_WHITE) {
        return DITHER_LEVELS;
    }
    return mark >= MARK_TONE ? LEVELS[(mark - MARK_TONE) / 8] : MAX(color_luma(pixel), 48) / 8 - 6;
}

void fit_mono(const struct canvas *canvas, struct cub3d_frame *frame)
{
    struct cub3d_cell cells[MASK_LIMIT]; /* by the white pixels */
    for (uint32_t mask = 0; mask < 1U << (canvas->cell_width * canvas->cell_height); mask++) {
        cells[mask] = mono_cell(frame->mode, mask);
    }
    struct cub3d_cell *cell = frame->cells;
    for (int32_t top = 0; top < canvas->height; top += canvas->cell_height) {
        for (int32_t left = 0; left < canvas->width; left += canvas->cell_width) {
            uint32_t mask = 0;
            for (int32_t y = top + canvas->cell_height - 1; y >= top; y--) {
                for (int32_t x = left + canvas->cell_width - 1; x >= left; x--) {
                    const size_t i = canvas_index(canvas, x, y);
                    mask = mask << 1 |
                           (BAYER[y & 3][x & 3] < white_level(canvas->marks[i], canvas->pixels[i]));
                }
            }
            *cell++ = cells[mask];
        }
    }
}
