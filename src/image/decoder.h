/*
 * Between the formats and what they fill. A format hands over one row at a time, so that a large
 * image shrinks to a texture without ever being whole in memory.
 */
#ifndef IMAGE_DECODER_H
#define IMAGE_DECODER_H

#include "image/image.h"

static const uint32_t PIXEL_OPAQUE = 0xff000000;

struct image_sink {
    bool (*begin)(void *target, uint32_t width, uint32_t height); /* false without memory */
    void (*take_row)(void *target, uint32_t *row);                /* may change the row */
    void *target;
};

struct decoder {
    struct image_sink sink;
    struct image_problem *problem;
    uint32_t width;
    uint32_t height;
    uint32_t *row; /* for the format to fill */
};

/* Tells the format by content, and feeds the sink every row from the top. */
bool decoder_run(struct span bytes, struct image_sink sink, struct image_problem *problem);

/* Checks the size against the limit and readies `row` and the sink. */
bool decoder_begin(struct decoder *decoder, uint64_t width, uint64_t height);

/* Notes the problem and returns false. */
bool decoder_fail(struct decoder *decoder, const char *format, ...) PRINTF_LIKE(2);
bool decoder_no_memory(struct decoder *decoder);

/* Notes a flaw whose meaning is plain, unless there has been one. */
void decoder_forgive(struct decoder *decoder, const char *format, ...) PRINTF_LIKE(2);

bool decode_png(struct decoder *decoder, struct span bytes);
bool decode_xpm(struct decoder *decoder, struct span bytes);
bool decode_xpm42(struct decoder *decoder, struct span bytes);

#endif
