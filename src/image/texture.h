/* An image made ready for drawing: square, a power of two, with mip levels. */
#ifndef IMAGE_TEXTURE_H
#define IMAGE_TEXTURE_H

#include "image/image.h"

/* Sides run from 64, so that odd sizes resample crisply, to 512, which outdoes any terminal. */
enum { TEXTURE_MIN_LEVEL = 6, TEXTURE_MAX_LEVEL = 9 };

/* Shares of a texture's side. */
struct margins {
    float left;
    float right;
    float top;
};

struct texture {
    uint32_t finest;      /* the last level there is */
    double aspect;        /* the image's width over its height */
    struct margins clear; /* nothing is drawn in these */
    /* Level n is 2^n texels a side, column by column, as 0xAARRGGBB with premultiplied alpha. */
    const uint32_t *levels[TEXTURE_MAX_LEVEL + 1];
    uint32_t texels[];
};

/* One allocation, for free(); or NULL. A `figure` loses its colour key. */
struct texture *texture_decode(struct span bytes, bool figure, struct image_problem *problem);

/* The size of that allocation. */
size_t texture_bytes(uint32_t finest);

#endif
