/* How far apart two cells look, and the box around those that do. */
#ifndef EXPORT_DISTANCE_H
#define EXPORT_DISTANCE_H

#include "cub3d/screen.h"
#include "render/box.h"

enum { OTHER_GLYPH = 256 }; /* further than any two colours */

/*
 * The largest difference in a channel, or OTHER_GLYPH. Blocks are compared by what they show:
 * swapping the colours and the mask changes nothing.
 */
uint32_t cell_distance(enum cub3d_mode mode, const struct cub3d_cell *a,
                       const struct cub3d_cell *b);

/* Grows a box, which starts as {0}, to take in a cell. Cells must come row by row. */
void box_include(struct box *box, int32_t x, int32_t y);

#endif
