/*
 * A fine cell's 64 samples, kept only as their sums under each split. The error of any glyph in any
 * two colours follows from those.
 */
#ifndef CELLS_SAMPLES_H
#define CELLS_SAMPLES_H

#include "cells/glyph.h"

enum { BEST_SPLITS = 3 };

struct cub3d_samples {
    /* By split, but that SPLIT_NONE has the whole cell's. A plain cell has no others. */
    uint32_t red_blue[SPLIT_COUNT]; /* red lies 16 bits above blue */
    uint32_t green[SPLIT_COUNT];
    uint8_t best[BEST_SPLITS]; /* the best level, upright and quadrant split; or SPLIT_NONE */
};

#endif
