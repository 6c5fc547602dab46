/* What the renderer draws on. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <string.h>

#include "base/color.h"

/*
 * A mark is MARK_TONE plus a density from 0 to TONE_FULL, or a printable character. Where the
 * pixels are not letters, a character stands for the pixel's own brightness.
 */
enum { MARK_TONE = 128, TONE_FULL = 127, MARK_WHITE = MARK_TONE + TONE_FULL };

struct canvas {
    int32_t width;
    int32_t height;
    int32_t cell_width; /* pixels to a character cell */
    int32_t cell_height;
    double pixel_shape; /* a pixel's height over its width */
    bool letters;       /* each pixel will be shown as a character */
    uint32_t *pixels;   /* row by row; the top byte means nothing */
    uint8_t *marks;     /* one a pixel, for a picture that must read without colour; or NULL */
};

static inline size_t canvas_index(const struct canvas *canvas, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)canvas->width + (size_t)x;
}

/* Makes a row of pixels the same as the one above it. */
static inline void canvas_repeat_row(const struct canvas *canvas, int32_t y)
{
    uint32_t *const row = canvas->pixels + canvas_index(canvas, 0, y);
    memcpy(row, row - canvas->width, (size_t)canvas->width * sizeof *row);
}

/* Blends in a share of a colour, and leaves `mark` unless it is 0. Clips. */
static inline void canvas_plot(const struct canvas *canvas, int32_t x, int32_t y, uint32_t color,
                               uint32_t share, uint8_t mark)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height) {
        return;
    }
    const size_t index = canvas_index(canvas, x, y);
    canvas->pixels[index] = color_mix(canvas->pixels[index], color, share);
    if (canvas->marks && mark) {
        canvas->marks[index] = mark;
    }
}

#endif
