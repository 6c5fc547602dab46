/* What all of an encoder's pictures share: their size, and the geometry of their masks. */
#ifndef WIRE_FORMAT_H
#define WIRE_FORMAT_H

#include "base/utf8.h"
#include "cells/glyph.h"
#include "cub3d/encoder.h"

struct block {
    char bytes[UTF8_MAX_BYTES];
    uint8_t size; /* 0 if the mask has no glyph */
    uint8_t top;  /* how much of the cell's upper half it covers, of 128 */
    uint8_t bottom;
};

struct format {
    int32_t columns;
    int32_t rows;
    size_t cells;
    struct cub3d_quirks quirks;

    enum cub3d_mode mode;
    enum cub3d_depth depth;
    bool few_colors;
    struct cub3d_box minimap;
    uint32_t parts;     /* of a cell, but at least two; 0 before the first frame */
    uint32_t full_mask; /* of that many parts */
    struct block blocks[MASK_LIMIT];
    uint8_t overlaps[MASK_LIMIT][MASK_LIMIT]; /* the parts that two masks share */
};

/* Takes on a frame's mode and depth. True if either has changed. */
bool format_follow(struct format *format, const struct cub3d_frame *frame);

/* The parts that a mask covers. */
static inline uint32_t format_area(const struct format *format, uint32_t mask)
{
    return format->overlaps[mask][mask];
}

#endif
