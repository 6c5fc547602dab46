#include "export/raster.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/report.h"
#include "cells/frame.h"
#include "cells/glyph.h"
#include "export/font.h"

enum { VIEWABLE_WIDTH_PIXELS = 1440, VIEWABLE_MAX_CELLS = 250000 };

uint32_t raster_cell_width(enum cub3d_mode mode, bool has_panes)
{
    static const uint32_t WIDTHS[MODE_COUNT] = {
        [CUB3D_MODE_HALF] = 1,    [CUB3D_MODE_SOLID] = 1,          [CUB3D_MODE_QUADRANT] = 2,
        [CUB3D_MODE_SEXTANT] = 6, [CUB3D_MODE_ASCII] = FONT_WIDTH, [CUB3D_MODE_FINE] = FINE_SIDE,
    };
    return MAX(WIDTHS[mode], has_panes ? FONT_WIDTH : 1U);
}

uint32_t raster_viewable_cell_width(enum cub3d_mode mode, int32_t columns, int32_t rows)
{
    if (columns * rows > VIEWABLE_MAX_CELLS) {
        return columns * rows > CUB3D_MAX_SIDE * CUB3D_MAX_SIDE ? 1 : 2; /* as a diff may be */
    }
    const uint32_t least = raster_cell_width(mode, true);
    return (uint32_t)MAX(columns, 2 * rows) * 2 * least <= VIEWABLE_WIDTH_PIXELS ? 2 * least
                                                                                 : least;
}

bool raster_refuse(uint32_t width, uint32_t height, struct cub3d_report *report)
{
    report_error(report, place_in(NULL), "too-large",
                 "the image would be %ux%u pixels, which is more than %dx%d", width, height,
                 IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    report_help(report, "choose a smaller size or scale");
    return false;
}

bool raster_check_size(uint32_t width, uint32_t height, struct cub3d_report *report)
{
    return (uint64_t)width * height <= (uint64_t)IMAGE_MAX_SIDE * IMAGE_MAX_SIDE ||
           raster_refuse(width, height, report);
}

bool raster_new(struct image *image, uint32_t width, uint32_t height, struct cub3d_report *report)
{
    *image = (struct image){width, height, NULL};
    if (!raster_check_size(width, height, report)) {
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
struct target {
    uint32_t *pixels;
    size_t stride;
    uint32_t width;
};

static void fill(struct target target, uint32_t left, uint32_t top, uint32_t right, uint32_t bottom,
                 uint32_t color)
{
    for (uint32_t y = top; y < bottom; y++) {
        for (uint32_t x = left; x < right; x++) {
            target.pixels[y * target.stride + x] = color;
        }
    }
}

/* Where the part with that number begins, of `count` that share `size` pixels. */
static uint32_t part_edge(uint32_t size, int32_t part, int32_t count)
{
    return (size * (uint32_t)part + (uint32_t)count - 1) / (uint32_t)count;
}

static void paint_block(struct target target, const struct cub3d_cell *cell, enum cub3d_mode mode,
                        uint32_t mask)
{
    const struct division parts = mode_division(mode);
    const uint32_t height = 2 * target.width;
    fill(target, 0, 0, target.width, height, cell->background);
    uint64_t lit = mask_parts(mode, mask);
    for (int32_t down = 0; lit; down++, lit >>= parts.across) {
        /* In every mode, the lit parts of a row are neighbours. */
        const uint32_t row = (uint32_t)lit & ((1U << parts.across) - 1);
        if (row) {
            const int32_t first = __builtin_ctz(row);
            fill(target, part_edge(target.width, first, parts.across),
                 part_edge(height, down, parts.down),
                 part_edge(target.width, 32 - __builtin_clz(row), parts.across),
                 part_edge(height, down + 1, parts.down), cell->foreground);
        }
    }
}

/* A pane's frame is drawn to the cell's edges, so that it has no gaps at any size. */
static bool paint_line(struct target target, const struct cub3d_cell *cell)
{
    static const struct {
        uint32_t glyph;
        bool left, right, up, down;
    } LINES[] = {{U'─', 1, 1, 0, 0}, {U'│', 0, 0, 1, 1}, {U'╭', 0, 1, 0, 1},
                 {U'╮', 1, 0, 0, 1}, {U'╰', 0, 1, 1, 0}, {U'╯', 1, 0, 1, 0}};
    const uint32_t thick = MAX(target.width / FONT_WIDTH, 1);
    const uint32_t x = (target.width - thick) / 2;
    const uint32_t y = target.width - 1;
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (LINES[i].glyph == cell->glyph) {
            fill(target, LINES[i].left ? 0 : x, y, LINES[i].right ? target.width : x + thick,
                 y + thick, cell->foreground);
            fill(target, x, LINES[i].up ? 0 : y, x + thick,
                 LINES[i].down ? 2 * target.width : y + thick, cell->foreground);
            return true;
        }
    }
    return false;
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

/* At the largest whole zoom that fits, in the middle; in a cell narrower than the font, blended. */
static void paint_letter(struct target target, const struct cub3d_cell *cell)
{
    uint8_t dots[FONT_HEIGHT];
    font_dots(cell->glyph, dots);
    const uint32_t zoom = target.width / FONT_WIDTH;
    const uint32_t spare = target.width % FONT_WIDTH;
    for (uint32_t i = 0; !zoom && i < 2 * target.width * target.width; i++) {
        const uint32_t x = i % target.width;
        const uint32_t y = i / target.width;
        target.pixels[y * target.stride + x] =
            color_mix(cell->background, cell->foreground, lit_share(dots, x, y, target.width));
    }
    for (uint32_t row = 0; zoom && row < FONT_HEIGHT; row++) {
        const uint32_t y = spare + row * zoom;
        for (uint32_t bits = dots[row]; bits; bits &= bits - 1) {
            const uint32_t x = spare / 2 + (uint32_t)__builtin_ctz(bits) * zoom;
            fill(target, x, y, x + zoom, y + zoom, cell->foreground);
        }
    }
}

static void paint_character(struct target target, const struct cub3d_cell *cell)
{
    const bool is_ascii = cell->glyph <= '~';
    const uint32_t mask = is_ascii ? MASK_LIMIT : mask_of_glyph(CUB3D_MODE_FINE, cell->glyph);
    paint_block(target, cell, CUB3D_MODE_FINE, mask % MASK_LIMIT);
    if (mask == MASK_LIMIT && (is_ascii || !paint_line(target, cell))) {
        paint_letter(target, cell);
    }
}

void raster_paint(struct image *image, uint32_t left, const struct cub3d_frame *frame,
                  uint32_t cell_width)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        struct target target = {image->pixels + (size_t)row * 2 * cell_width * image->width + left,
                                image->width, cell_width};
        for (int32_t column = 0; column < frame->columns; column++, target.pixels += cell_width) {
            const struct cub3d_cell *const cell = &frame_row(frame, row)[column];
            if (cell->kind == CUB3D_CELL_BLOCK) {
                paint_block(target, cell, frame->mode, cell->mask);
            } else {
                paint_character(target, cell);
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
