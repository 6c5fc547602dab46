/* Blocks are drawn as shapes, so that no font can leave gaps; characters stay text. */
#include <string.h>

#include "base/box.h"
#include "base/escape.h"
#include "cells/frame.h"
#include "cells/glyph.h"
#include "export/export.h"

/* Every mode but fine divides these evenly. A monospace character is 0.6 of its size wide. */
enum { CELL_WIDTH = 6, CELL_HEIGHT = 12, FONT_SIZE = 10, BASELINE = 9, SHAPE_MAX_BYTES = 80 };

static char *put_number(char *out, uint32_t number)
{
    char *end = out + 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > out; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

/* Without printf: a large frame has a hundred thousand of these. */
static void add_rectangle(struct buffer *out, struct cub3d_box box, uint32_t color)
{
    char text[SHAPE_MAX_BYTES];
    char *end = stpcpy(text, "<path fill=\"#");
    for (int shift = 20; shift >= 0; shift -= 4) {
        *end++ = "0123456789abcdef"[color >> shift & 0xf];
    }
    end = put_number(stpcpy(end, "\" d=\"M"), (uint32_t)box.x);
    end = put_number(stpcpy(end, " "), (uint32_t)box.y);
    end = put_number(stpcpy(end, "h"), (uint32_t)box.width);
    end = put_number(stpcpy(end, "v"), (uint32_t)box.height);
    end = put_number(stpcpy(end, "H"), (uint32_t)box.x);
    end = stpcpy(end, "z\"/>\n");
    buffer_add(out, text, (size_t)(end - text));
}

/* Stripes an eighth high would be many, so each block is laid over its background. In eighths. */
static void add_fine_row(struct buffer *out, const struct cub3d_frame *frame, int32_t row)
{
    const struct cub3d_cell *const cells = frame_row(frame, row);
    for (int32_t start = 0, end = 0; start < frame->columns; start = end) {
        while (end < frame->columns && cells[end].background == cells[start].background) {
            end++;
        }
        add_rectangle(out,
                      (struct cub3d_box){start * FINE_SIDE, row * FINE_SIDE,
                                         (end - start) * FINE_SIDE, FINE_SIDE},
                      cells[start].background);
    }
    for (int32_t column = 0; column < frame->columns; column++) {
        uint64_t parts = cells[column].kind == CUB3D_CELL_BLOCK
                             ? mask_parts(CUB3D_MODE_FINE, cells[column].mask)
                             : 0;
        for (int32_t top = 0, end = 0; parts; top = end) {
            const uint32_t bits = parts & 0xff; /* one run, in every glyph */
            for (; parts && (parts & 0xff) == bits; parts >>= FINE_SIDE) {
                end++;
            }
            if (bits) {
                add_rectangle(out,
                              (struct cub3d_box){column * FINE_SIDE + __builtin_ctz(bits),
                                                 row * FINE_SIDE + top, __builtin_popcount(bits),
                                                 end - top},
                              cells[column].foreground);
            }
        }
    }
}

/* One row of parts, as a rectangle for each run of a colour. */
static void add_stripe(struct buffer *out, const struct cub3d_frame *frame, struct division parts,
                       int32_t stripe)
{
    const struct cub3d_cell *const cells = frame_row(frame, stripe / parts.down);
    const int32_t first_part = stripe % parts.down * parts.across;
    const int32_t width = CELL_WIDTH / parts.across;
    const int32_t height = CELL_HEIGHT / parts.down;
    const int32_t count = frame->columns * parts.across;
    for (int32_t start = 0, end = 0; start < count; start = end) {
        const uint32_t color = cell_part_color(frame->mode, &cells[start / parts.across],
                                               first_part + start % parts.across);
        while (end < count && cell_part_color(frame->mode, &cells[end / parts.across],
                                              first_part + end % parts.across) == color) {
            end++;
        }
        add_rectangle(
            out, (struct cub3d_box){start * width, stripe * height, (end - start) * width, height},
            color);
    }
}

static void add_blocks(struct buffer *out, const struct cub3d_frame *frame)
{
    if (frame->mode == CUB3D_MODE_FINE) {
        buffer_add_text(out, "<g transform=\"scale(0.75 1.5)\">\n"); /* from eighths to units */
        for (int32_t row = 0; row < frame->rows; row++) {
            add_fine_row(out, frame, row);
        }
        buffer_add_text(out, "</g>\n");
        return;
    }
    const struct division parts = mode_division(frame->mode);
    for (int32_t stripe = 0; stripe < frame->rows * parts.down; stripe++) {
        add_stripe(out, frame, parts, stripe);
    }
}

static bool is_character(const struct cub3d_cell *cell)
{
    return cell->kind != CUB3D_CELL_BLOCK && cell->glyph != ' ';
}

/* Each run of a colour is placed and stretched alone, so any monospace font fits the grid. */
static void add_characters(struct buffer *out, const struct cub3d_frame *frame, int32_t row)
{
    const struct cub3d_cell *const cells = frame_row(frame, row);
    struct buffer run = {0};
    for (int32_t start = 0, end = 0; start < frame->columns; start = MAX(end, start + 1)) {
        buffer_truncate(&run, 0);
        for (end = start; end < frame->columns && is_character(&cells[end]) &&
                          cells[end].foreground == cells[start].foreground;
             end++) {
            buffer_add_glyph(&run, cells[end].glyph);
        }
        if (end > start) {
            buffer_printf(out, "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"#%06x\">",
                          start * CELL_WIDTH, row * CELL_HEIGHT + BASELINE,
                          (end - start) * CELL_WIDTH, cells[start].foreground);
            escape_xml(out, buffer_span(&run));
            buffer_add_text(out, "</text>\n");
        }
    }
    out->failed |= run.failed;
    buffer_free(&run);
}

void export_svg(struct buffer *out, const struct cub3d_frame *frame, uint32_t scale)
{
    const int32_t width = frame->columns * CELL_WIDTH;
    const int32_t height = frame->rows * CELL_HEIGHT;
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
        "%d\" shape-rendering=\"crispEdges\" font-family=\"monospace\" font-size=\"%d\">\n",
        width * (int32_t)scale, height * (int32_t)scale, width, height, FONT_SIZE);
    add_blocks(out, frame);
    for (int32_t row = 0; row < frame->rows; row++) {
        add_characters(out, frame, row);
    }
    buffer_add_text(out, "</svg>\n");
}
