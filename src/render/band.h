/*
 * A few columns of the canvas, laid out column by column. What is upright is drawn down its
 * columns, which on the canvas itself would touch a new cache line with every pixel.
 */
#ifndef RENDER_BAND_H
#define RENDER_BAND_H

#include "render/canvas.h"
#include "render/quad.h"

enum { BAND_COLUMNS = 16 };

struct rows {
    int32_t first;
    int32_t end;
};

struct band {
    const struct canvas *canvas;
    uint32_t *pixels; /* room for BAND_COLUMNS of band_stride */
    int32_t left;
    int32_t width;
};

/* A column has room for a quad past its end. */
static inline size_t band_stride(const struct canvas *canvas)
{
    return (size_t)canvas->height + QUAD;
}

/* `x` counts from the canvas's left. */
static inline uint32_t *band_column(const struct band *band, int32_t x)
{
    return band->pixels + (size_t)(x - band->left) * band_stride(band->canvas);
}

/* From the canvas, and back to it. */
void band_read(const struct band *band, struct rows rows);
void band_write(const struct band *band, struct rows rows);

#endif
