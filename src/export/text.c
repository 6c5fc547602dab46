/* The formats that are rows of characters. */
#include "base/utf8.h"
#include "export/format.h"
#include "wire/ansi.h"

struct cub3d_screen_options text_options(struct cub3d_screen_options options)
{
    options.mode = CUB3D_MODE_ASCII;
    options.depth = CUB3D_DEPTH_MONO;
    return options;
}

void format_glyph(struct buffer *out, uint32_t glyph)
{
    char bytes[UTF8_MAX_BYTES];
    buffer_add(out, bytes, (size_t)(utf8_put(bytes, glyph) - bytes));
}

void format_text(struct buffer *out, const struct cub3d_frame *frame)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        for (int32_t column = 0; column < frame->columns; column++) {
            format_glyph(out, frame_row(frame, row)[column].glyph);
        }
        buffer_add_text(out, "\n");
    }
}

void format_ansi(struct buffer *out, const struct cub3d_frame *frame)
{
    for (int32_t row = 0; row < frame->rows; row++) {
        ansi_add_cells(out, frame->depth, frame_row(frame, row), (size_t)frame->columns);
        buffer_add_text(out, "\n");
    }
}
