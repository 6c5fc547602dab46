/* libvterm as a terminal: feed it an encoder's bytes, and compare what it shows with a frame. */
#ifndef SUPPORT_DECODER_H
#define SUPPORT_DECODER_H

#include <vterm.h>

#include "cub3d/encoder.h"

VTerm *decoder_new(int32_t columns, int32_t rows);
void decoder_feed(VTerm *terminal, struct cub3d_packet packet);

/* What the terminal shows in a cell, with a mask if the glyph is one of the mode's blocks. */
struct cub3d_cell decoder_cell(VTerm *terminal, enum cub3d_mode mode, int32_t x, int32_t y);

struct difference {
    double error;      /* mean squared, per 8-bit channel of each part of each cell */
    size_t wrong_text; /* cells with another character, and text cells with any error at all */
};

struct difference decoder_compare(VTerm *terminal, const struct cub3d_frame *frame);

/* One that has a glyph. */
uint16_t random_mask(uint64_t *seed, enum cub3d_mode mode);

/* In decibels, of a mean squared error. */
double psnr_of(double error);

#endif
