/* A rectangle of cells or of pixels. */
#ifndef RENDER_BOX_H
#define RENDER_BOX_H

#include <stdint.h>

struct box {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
};

#endif
