/* A palette's gain, brightness, contrast and tint, applied to a finished picture. */
#ifndef CELLS_GRADE_H
#define CELLS_GRADE_H

#include "cells/palette.h"
#include "render/canvas.h"

struct grade {
    enum { GRADE_NONE, GRADE_CHANNELS, GRADE_LUMA } kind;
    uint32_t table[256]; /* a channel's new value, or the colour for a luma */
};

void grade_init(struct grade *grade, const struct palette *palette);
void grade_apply(const struct grade *grade, const struct canvas *canvas);

#endif
