/*
 * Filters an upright texture, a wall's or a sprite's, down one column of pixels.
 *
 * A wall seen at a slant squeezes many more texels into a pixel's width than into its height. So
 * the mip level goes by the height, and the width is averaged from several columns of texels.
 */
#ifndef RENDER_SAMPLE_H
#define RENDER_SAMPLE_H

#include "image/texture.h"
#include "render/band.h"
#include "render/light.h"

struct slice {
    const struct texture *texture;
    double u;      /* the middle of the column, 0 to 1 across the texture */
    double width;  /* of a pixel, in the same unit */
    double top;    /* where the texture begins, in pixels; maybe far off the picture */
    double height; /* in pixels */
    bool tiled;    /* a wall repeats; round a sprite there is nothing */
    struct shade shade;
};

/* The finest level that has at most `texels` a side. */
uint32_t texture_level(const struct texture *texture, double texels);

/* The rows that the slice touches. */
struct rows slice_rows(const struct slice *slice, int32_t picture_height);

/* The same, less those at the top where its texture is clear. */
struct rows slice_drawn_rows(const struct slice *slice, int32_t picture_height);

/* Writes a shaded, premultiplied pixel for each of `rows`, from out[0]; and up to three more. */
void slice_sample(const struct slice *slice, struct rows rows, uint32_t *out);

#endif
