/* The formats that are rows of characters. */
#include "cells/frame.h"
#include "export/export.h"
#include "wire/ansi.h"

struct cub3d_screen_options text_options(struct cub3d_screen_options options)
{
    options.mode = CUB3D_MODE_ASCII;
    options.depth = CUB3D_DEPTH_MONO;
    return options;
}

void export_text(struct buffer *out, const struct cub3d_frame *frame)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        for (int32_t column = 0; column < frame->columns; column++) {
            buffer_add_glyph(out, frame_row(frame, row)[column].glyph);
        }
        buffer_add_text(out, "\n");
    }
}

void export_ansi(struct buffer *out, const struct cub3d_frame *frame)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        ansi_add_cells(out, frame->depth, frame_row(frame, row), (size_t)frame->columns);
        buffer_add_text(out, "\n");
    }
}
