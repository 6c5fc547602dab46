/* Rectangles, of cells or of pixels. */
#ifndef BASE_BOX_H
#define BASE_BOX_H

#include "base/util.h"
#include "cub3d/screen.h"

/* Grows a box, which starts as {0}, to take in a cell. Cells must come row by row. */
static inline void box_include(struct cub3d_box *box, int32_t x, int32_t y)
{
    const struct cub3d_box old = box->width ? *box : (struct cub3d_box){x, y, 1, 1};
    const int32_t left = MIN(old.x, x);
    *box = (struct cub3d_box){left, old.y, MAX(old.x + old.width, x + 1) - left, y + 1 - old.y};
}

static inline bool boxes_overlap(struct cub3d_box a, struct cub3d_box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

#endif
