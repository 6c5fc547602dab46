/* Brings an image to another size as its rows arrive, by area, and premultiplies its alpha. */
#ifndef IMAGE_RESAMPLER_H
#define IMAGE_RESAMPLER_H

#include "image/image.h"

/* Start with `out` set, and `color_key` if there is one. */
struct resampler {
    struct image out;
    uint32_t color_key; /* pixels of this value are made clear */
    uint32_t width;
    uint32_t height;
    uint32_t rows_taken;
    uint16_t *sums;    /* by channel, the weighted rows that make the next row of texels */
    uint32_t taps;     /* how many pixels of a row each texel draws on */
    uint16_t *starts;  /* the first of them, for each texel */
    uint16_t *weights; /* and their weights */
};

/* The calls of a struct image_sink. Close the resampler even if it fails to begin. */
bool resampler_begin(void *target, uint32_t width, uint32_t height);
void resampler_take_row(void *target, uint32_t *row);
void resampler_close(struct resampler *resampler);

/* Makes the next mip level, of `lines` lines of `length` texels, from one twice the size. */
void resample_by_half(const uint32_t *restrict fine, uint32_t *restrict coarse, size_t lines,
                      size_t length);

#endif
