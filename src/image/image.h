/* Image files to pixels, and pixels to PNG. */
#ifndef IMAGE_IMAGE_H
#define IMAGE_IMAGE_H

#include "base/buffer.h"

enum { IMAGE_MAX_SIDE = 8192 };

struct image {
    uint32_t width;
    uint32_t height;
    uint32_t *pixels; /* 0xAARRGGBB, row by row; an alpha of 0 is clear */
};

/* Why decoding failed; or, if it didn't, the first flaw that it made good. */
struct image_problem {
    char text[160]; /* empty if there was none */
    bool no_memory; /* and so the file may be sound */
    size_t pixels;  /* how many the image has, if decoding got that far */
};

/* Reads XPM, xpm42 or PNG, told apart by content. */
bool image_decode(struct span bytes, struct image *image, struct image_problem *problem);
void image_free(struct image *image);

/* Adds an RGB PNG, ignoring alpha. Any failure shows in `out->failed`. */
void image_write_png(struct buffer *out, const struct image *image);

#endif
