/* A frame's rows, and how far apart two of its cells look. */
#ifndef CELLS_FRAME_H
#define CELLS_FRAME_H

#include "cub3d/screen.h"

static inline struct cub3d_cell *frame_row(const struct cub3d_frame *frame, int32_t row)
{
    return frame->cells + (size_t)row * (size_t)frame->columns;
}

static inline size_t frame_cell_count(const struct cub3d_frame *frame)
{
    return (size_t)frame->columns * (size_t)frame->rows;
}

enum { OTHER_GLYPH = 256 }; /* further than any two colours */

/*
 * The largest difference in a channel, or OTHER_GLYPH. Blocks are compared by what they show:
 * swapping the colours and the mask changes nothing.
 */
uint32_t cell_distance(enum cub3d_mode mode, const struct cub3d_cell *a,
                       const struct cub3d_cell *b);

#endif
