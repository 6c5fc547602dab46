#include "wire/ansi.h"

#include <string.h>

#include "base/color.h"
#include "base/utf8.h"
#include "cells/depth.h"

enum { SGR_FOREGROUND = '3', SGR_BACKGROUND = '4' };

char *ansi_put_number(char *out, uint32_t number)
{
    if (number >= 1000) {
        *out++ = (char)('0' + number / 1000);
    }
    /* All three digits are stored, and the leading zeros overwritten: no branch to guess. */
    *out = (char)('0' + number / 100 % 10);
    out += number >= 100;
    *out = (char)('0' + number / 10 % 10);
    out += number >= 10;
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* With a constant, this is one store, where stpcpy would be a call. */
static inline char *put_text(char *out, const char *text)
{
    memcpy(out, text, strlen(text) + 1);
    return out + strlen(text);
}

static char *put_themed(char *out, char layer, uint32_t color)
{
    uint32_t index = 0;
    while (index < XTERM_FIRST_FIXED - 1 && xterm_color(index) != color) {
        index++;
    }
    return ansi_put_number(out, (uint32_t)(layer - '0') * 10 + (index < 8 ? index : index + 52));
}

/* Ends with a semicolon. */
static char *put_color(char *out, enum cub3d_depth depth, char layer, uint32_t color)
{
    if (depth == CUB3D_DEPTH_16 || depth == CUB3D_DEPTH_8) {
        out = put_themed(out, layer, color);
    } else if (depth == CUB3D_DEPTH_256 || color & COLOR_INDEXED) {
        *out++ = layer;
        out = ansi_put_number(put_text(out, "8;5;"), xterm_nearest(color & RGB_WHITE));
    } else {
        *out++ = layer;
        out = ansi_put_number(put_text(out, "8;2;"), color_red(color));
        *out++ = ';';
        out = ansi_put_number(out, color_green(color));
        *out++ = ';';
        out = ansi_put_number(out, color_blue(color));
    }
    *out++ = ';';
    return out;
}

/* With no colour, the terminal's own two stand for white and black, and can only change places. */
static char *put_mono(char *out, struct sgr *sgr, uint32_t background)
{
    if (background == COLOR_UNKNOWN || background == sgr->background) {
        return out;
    }
    *sgr = (struct sgr){background ^ RGB_WHITE, background};
    return stpcpy(out, background == RGB_BLACK ? "\033[m" : "\033[7m");
}

char *ansi_put_sgr(char *out, enum cub3d_depth depth, struct sgr *sgr, struct sgr wanted)
{
    if (depth == CUB3D_DEPTH_MONO) {
        return put_mono(out, sgr, wanted.background);
    }
    char *const start = put_text(out, "\033[");
    char *end = start;
    if (wanted.foreground != COLOR_UNKNOWN && wanted.foreground != sgr->foreground) {
        end = put_color(end, depth, SGR_FOREGROUND, sgr->foreground = wanted.foreground);
    }
    if (wanted.background != COLOR_UNKNOWN && wanted.background != sgr->background) {
        end = put_color(end, depth, SGR_BACKGROUND, sgr->background = wanted.background);
    }
    if (end == start) {
        return out;
    }
    end[-1] = 'm';
    return end;
}

void ansi_add_cells(struct buffer *out, enum cub3d_depth depth, const struct cub3d_cell *cells,
                    size_t count)
{
    static const char RESET[] = "\033[0m";
    char *end = buffer_extend(out, count * (ANSI_SGR_MAX_BYTES + UTF8_MAX_BYTES) + sizeof RESET);
    if (!end) {
        return;
    }
    struct sgr sgr = {COLOR_UNKNOWN, depth == CUB3D_DEPTH_MONO ? RGB_BLACK : COLOR_UNKNOWN};
    for (const struct cub3d_cell *cell = cells; cell < cells + count; cell++) {
        const uint32_t foreground = cell->glyph == ' ' ? COLOR_UNKNOWN : cell->foreground;
        end = ansi_put_sgr(end, depth, &sgr, (struct sgr){foreground, cell->background});
        end = utf8_put(end, cell->glyph);
    }
    buffer_truncate(out, (size_t)(stpcpy(end, RESET) - out->data));
}
