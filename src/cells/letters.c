#include "cells/fit.h"

enum { BACKGROUND_SHARE = 96 }; /* of a pixel's colour, behind its character */

/* A character covers little of its cell, so a colour goes half way to its brightest. */
static uint32_t glyph_color(uint32_t color)
{
    const uint32_t red = color_red(color) + 8;
    const uint32_t green = color_green(color) + 8;
    const uint32_t blue = color_blue(color) + 8;
    const uint32_t peak = MAX(MAX(red, green), blue);
    const uint32_t gain = (MIN(peak / 2 + 144, 255) << 8) / peak;
    return color_rgb(red * gain >> 8, green * gain >> 8, blue * gain >> 8);
}

void fit_letters(const struct canvas *canvas, const char *ramp, struct matcher *matcher,
                 struct cub3d_frame *frame)
{
    const size_t steps = strlen(ramp);
    const bool tinted = frame->depth == CUB3D_DEPTH_TRUE || frame->depth == CUB3D_DEPTH_256;
    for (size_t i = 0; i < canvas_index(canvas, 0, canvas->height); i++) {
        const uint32_t mark = canvas->marks[i];
        const uint32_t glyph =
            mark < MARK_TONE ? mark : (uint32_t)ramp[(mark - MARK_TONE) * steps / (TONE_FULL + 1)];
        uint32_t front =
            frame->depth == CUB3D_DEPTH_MONO ? RGB_WHITE : glyph_color(canvas->pixels[i]);
        uint32_t back = color_mix(RGB_BLACK, canvas->pixels[i], tinted ? BACKGROUND_SHARE : 0);
        if (matcher) {
            front = matcher_pick(matcher, front, 0);
            back = matcher_pick(matcher, back, 0);
        }
        frame->cells[i] = glyph == ' ' && frame->depth != CUB3D_DEPTH_MONO
                              ? (struct cub3d_cell){' ', back, back, 0, CUB3D_CELL_LETTER}
                              : (struct cub3d_cell){glyph, front, back, 0, CUB3D_CELL_LETTER};
    }
}
