/* A canvas to cells. `matcher` is NULL where any colour will do. */
#ifndef CELLS_FIT_H
#define CELLS_FIT_H

#include "cells/match.h"
#include "render/canvas.h"

/* The block modes: the two colours and the mask that fit each cell's pixels. */
void fit_blocks(const struct canvas *canvas, struct matcher *matcher, struct cub3d_frame *frame);

/* The same for the fine mode. It also fills `samples`, which has room for each cell's. */
void fit_fine(const struct canvas *canvas, struct matcher *matcher, struct cub3d_frame *frame,
              struct cub3d_samples *samples);

/* The block modes in black and white, from the canvas's marks. */
void fit_mono(const struct canvas *canvas, struct cub3d_frame *frame);

/* The ascii mode: the canvas's marks, with tones taken from `ramp`. */
void fit_letters(const struct canvas *canvas, const char *ramp, struct matcher *matcher,
                 struct cub3d_frame *frame);

#endif
