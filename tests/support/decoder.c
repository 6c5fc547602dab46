#include "support/decoder.h"

#include <math.h>

#include "base/color.h"
#include "base/random.h"
#include "base/util.h"
#include "cells/depth.h"
#include "cells/glyph.h"

VTerm *decoder_new(int32_t columns, int32_t rows)
{
    VTerm *const terminal = vterm_new(rows, columns);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    return terminal;
}

void decoder_feed(VTerm *terminal, struct cub3d_packet packet)
{
    vterm_input_write(terminal, packet.bytes, packet.size);
}

/* libvterm's own table of 256 is not xterm's. */
static uint32_t color_of(const VTermColor *color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color)) {
        return VTERM_COLOR_IS_DEFAULT_FG(color) ? RGB_WHITE : RGB_BLACK;
    }
    return VTERM_COLOR_IS_INDEXED(color)
               ? xterm_color(color->indexed.idx)
               : color_rgb(color->rgb.red, color->rgb.green, color->rgb.blue);
}

struct cub3d_cell decoder_cell(VTerm *terminal, enum cub3d_mode mode, int32_t x, int32_t y)
{
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){y, x}, &shown);
    struct cub3d_cell cell = {
        .glyph = shown.chars[0] ? shown.chars[0] : ' ',
        .foreground = color_of(shown.attrs.reverse ? &shown.bg : &shown.fg),
        .background = color_of(shown.attrs.reverse ? &shown.fg : &shown.bg),
        .kind = CUB3D_CELL_LETTER,
    };
    const uint32_t mask = mask_of_glyph(mode, cell.glyph);
    if (mask < MASK_LIMIT) {
        cell.mask = (uint16_t)mask;
        cell.kind = CUB3D_CELL_BLOCK;
    }
    return cell;
}

/* A character's two colours count alike. */
static double cell_error(struct cub3d_cell wanted, struct cub3d_cell shown, enum cub3d_mode mode)
{
    if (wanted.kind != CUB3D_CELL_BLOCK && wanted.glyph != ' ') {
        return (color_error(wanted.foreground, shown.foreground) +
                color_error(wanted.background, shown.background)) /
               2.0;
    }
    const int32_t parts = mode_division(mode).across * mode_division(mode).down;
    int32_t sum = 0;
    for (int32_t part = 0; part < parts; part++) {
        sum +=
            color_error(cell_part_color(mode, &wanted, part), cell_part_color(mode, &shown, part));
    }
    return (double)sum / parts;
}

struct difference decoder_compare(VTerm *terminal, const struct cub3d_frame *frame)
{
    struct difference difference = {0};
    const int32_t cells = frame->columns * frame->rows;
    for (int32_t i = 0; i < cells; i++) {
        const struct cub3d_cell wanted = frame->cells[i];
        const struct cub3d_cell shown =
            decoder_cell(terminal, frame->mode, i % frame->columns, i / frame->columns);
        const double error = cell_error(wanted, shown, frame->mode);
        const bool blank = wanted.kind == CUB3D_CELL_BLOCK || wanted.glyph == ' ';
        difference.wrong_text +=
            (blank ? shown.kind != CUB3D_CELL_BLOCK : shown.glyph != wanted.glyph) ||
            (wanted.kind == CUB3D_CELL_TEXT && error > 0);
        difference.error += error / 3 / cells;
    }
    return difference;
}

uint16_t random_mask(uint64_t *seed, enum cub3d_mode mode)
{
    uint32_t mask = 0;
    do {
        mask = random_below(seed, MASK_LIMIT);
    } while (!glyph_of_mask(mode, mask));
    return (uint16_t)mask;
}

double psnr_of(double error)
{
    return 10 * log10(255 * 255 / error);
}
