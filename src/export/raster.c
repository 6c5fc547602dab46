#include "export/raster.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/report.h"
#include "cells/glyph.h"
#include "export/font.h"
#include "export/format.h"

enum { VIEWABLE_WIDTH_PIXELS = 1440, VIEWABLE_MAX_CELLS = 250000 };

uint32_t raster_cell_width(enum cub3d_mode mode, uint32_t scale)
{
    static const uint32_t WIDTHS[MODE_COUNT] = {
        [CUB3D_MODE_HALF] = 1,    [CUB3D_MODE_SOLID] = 1,          [CUB3D_MODE_QUADRANT] = 2,
        [CUB3D_MODE_SEXTANT] = 6, [CUB3D_MODE_ASCII] = FONT_WIDTH, [CUB3D_MODE_FINE] = FINE_SIDE,
    };
    return WIDTHS[mode] * scale;
}

uint32_t raster_viewable_cell_width(int32_t columns, int32_t rows)
{
    if (columns * rows > VIEWABLE_MAX_CELLS) {
        return 2;
    }
    return MAX(columns, 2 * rows) * 2 * FONT_WIDTH <= VIEWABLE_WIDTH_PIXELS ? 2 * FONT_WIDTH
                                                                            : FONT_WIDTH;
}

bool raster_new(struct image *image, uint32_t width, uint32_t height, struct cub3d_report *report)
{
    *image = (struct image){width, height, NULL};
    if ((uint64_t)width * height > RASTER_MAX_PIXELS) {
        report_error(report, place_in(NULL), "too-large",
                     "the image would be %ux%u pixels, which is more than %dx%d", width, height,
                     IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
        report_help(report, "choose a smaller size or scale");
        return false;
    }
    image->pixels = calloc((size_t)width * height, sizeof *image->pixels);
    if (!image->pixels) {
        report_no_memory(report);
        return false;
    }
    return true;
}

/* Where a cell is painted. */
struct tile {
    uint32_t *pixels;
    size_t stride;
    uint32_t width;
};

static void paint_block(struct tile tile, const struct cub3d_cell *cell, enum cub3d_mode mode)
{
    const struct division parts = mode_division(mode);
    const uint64_t lit = mask_parts(mode, cell->mask);
    const uint32_t height = 2 * tile.width;
    uint32_t y = 0;
    for (int32_t down = 0; down < parts.down; down++) {
        for (; y * (uint32_t)parts.down < height * (uint32_t)(down + 1); y++) {
            uint32_t *pixel = tile.pixels + y * tile.stride;
            uint32_t x = 0;
            for (int32_t across = 0; across < parts.across; across++) {
                const uint32_t color =
                    lit >> (down * parts.across + across) & 1 ? cell->foreground : cell->background;
                for (; x * (uint32_t)parts.across < tile.width * (uint32_t)(across + 1); x++) {
                    *pixel++ = color;
                }
            }
        }
    }
}

/* The share that is lit of the font's dots that the pixel at x, y covers. */
static uint32_t lit_share(const uint8_t dots[FONT_HEIGHT], uint32_t x, uint32_t y, uint32_t width)
{
    const uint32_t left = x * FONT_WIDTH / width;
    const uint32_t top = y * FONT_WIDTH / width;
    const uint32_t side = MAX(FONT_WIDTH / width, 1);
    uint32_t lit = 0;
    for (uint32_t row = top; row < top + side; row++) {
        lit += (uint32_t)__builtin_popcount(dots[row] >> left & ((1U << side) - 1));
    }
    return lit * COLOR_WHOLE / (side * side);
}

static void paint_character(struct tile tile, const struct cub3d_cell *cell)
{
    uint8_t dots[FONT_HEIGHT];
    font_dots(cell->glyph, dots);
    const uint32_t colors[] = {cell->background, cell->foreground};
    const uint32_t zoom = tile.width % FONT_WIDTH ? 0 : tile.width / FONT_WIDTH;
    for (uint32_t y = 0; y < 2 * tile.width; y++) {
        uint32_t *const row = tile.pixels + y * tile.stride;
        if (!zoom) {
            for (uint32_t x = 0; x < tile.width; x++) {
                row[x] = color_mix(colors[0], colors[1], lit_share(dots, x, y, tile.width));
            }
            continue;
        }
        uint32_t bits = dots[y / zoom];
        for (uint32_t x = 0; x < tile.width; bits >>= 1) {
            for (const uint32_t end = x + zoom; x < end; x++) {
                row[x] = colors[bits & 1];
            }
        }
    }
}

void raster_paint(struct image *image, uint32_t left, const struct cub3d_frame *frame,
                  uint32_t cell_width)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        struct tile tile = {image->pixels + (size_t)row * 2 * cell_width * image->width + left,
                            image->width, cell_width};
        for (int32_t column = 0; column < frame->columns; column++, tile.pixels += cell_width) {
            const struct cub3d_cell *const cell = &frame_row(frame, row)[column];
            if (cell->kind == CUB3D_CELL_BLOCK) {
                paint_block(tile, cell, frame->mode);
            } else {
                paint_character(tile, cell);
            }
        }
    }
}

bool raster_write_png(struct buffer *out, const struct cub3d_frame *frame, uint32_t cell_width,
                      struct cub3d_report *report)
{
    struct image image;
    if (!raster_new(&image, (uint32_t)frame->columns * cell_width,
                    (uint32_t)frame->rows * 2 * cell_width, report)) {
        return false;
    }
    raster_paint(&image, 0, frame, cell_width);
    image_write_png(out, &image);
    image_free(&image);
    return true;
}
