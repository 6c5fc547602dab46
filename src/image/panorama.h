/* An image made ready to wrap round the horizon: wide, with mip levels, and with no seam. */
#ifndef IMAGE_PANORAMA_H
#define IMAGE_PANORAMA_H

#include "image/image.h"

enum { PANORAMA_WIDTH = 2048, PANORAMA_HEIGHT = 128, PANORAMA_LEVELS = 6 };

struct panorama {
    /* Level n has both sides halved n times, row by row, over black. The top byte is junk. */
    const uint32_t *levels[PANORAMA_LEVELS];
    uint32_t texels[PANORAMA_WIDTH * PANORAMA_HEIGHT * 4 / 3];
};

/* For free(); or NULL. */
struct panorama *panorama_decode(struct span bytes, struct image_problem *problem);

#endif
