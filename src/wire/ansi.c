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

static char *put_themed(char *out, char layer, uint32_t color)
{
    uint32_t index = 0;
    while (index < XTERM_FIRST_FIXED - 1 && xterm_color(index) != color) {
        index++;
    }
    return ansi_put_number(out, (uint32_t)(layer - '0') * 10 + (index < 8 ? index : index + 52));
}

/* Ends with a semicolon. */
static char *put_pen(char *out, enum cub3d_depth depth, char layer, uint32_t pen)
{
    if (depth == CUB3D_DEPTH_16) {
        out = put_themed(out, layer, pen);
    } else if (depth == CUB3D_DEPTH_256 || pen & PEN_INDEXED) {
        *out++ = layer;
        out = ansi_put_number(mempcpy(out, "8;5;", 4), xterm_nearest(pen & RGB_WHITE));
    } else {
        *out++ = layer;
        out = ansi_put_number(mempcpy(out, "8;2;", 4), color_red(pen));
        *out++ = ';';
        out = ansi_put_number(out, color_green(pen));
        *out++ = ';';
        out = ansi_put_number(out, color_blue(pen));
    }
    *out++ = ';';
    return out;
}

/* With no colour, the terminal's own two stand for white and black, and can only change places. */
static char *put_mono(char *out, struct pens *pens, uint32_t background)
{
    if (background == PEN_UNKNOWN || background == pens->background) {
        return out;
    }
    *pens = (struct pens){background ^ RGB_WHITE, background};
    return stpcpy(out, background == RGB_BLACK ? "\033[m" : "\033[7m");
}

char *ansi_put_pens(char *out, enum cub3d_depth depth, struct pens *pens, struct pens wanted)
{
    if (depth == CUB3D_DEPTH_MONO) {
        return put_mono(out, pens, wanted.background);
    }
    char *const start = mempcpy(out, "\033[", 2);
    char *end = start;
    if (wanted.foreground != PEN_UNKNOWN && wanted.foreground != pens->foreground) {
        end = put_pen(end, depth, SGR_FOREGROUND, pens->foreground = wanted.foreground);
    }
    if (wanted.background != PEN_UNKNOWN && wanted.background != pens->background) {
        end = put_pen(end, depth, SGR_BACKGROUND, pens->background = wanted.background);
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
    char *end = buffer_extend(out, count * (ANSI_PENS_MAX_BYTES + UTF8_MAX_BYTES) + sizeof RESET);
    if (!end) {
        return;
    }
    struct pens pens = {PEN_UNKNOWN, depth == CUB3D_DEPTH_MONO ? RGB_BLACK : PEN_UNKNOWN};
    for (const struct cub3d_cell *cell = cells; cell < cells + count; cell++) {
        const uint32_t foreground = cell->glyph == ' ' ? PEN_UNKNOWN : cell->foreground;
        end = ansi_put_pens(end, depth, &pens, (struct pens){foreground, cell->background});
        end = utf8_put(end, cell->glyph);
    }
    buffer_truncate(out, (size_t)(stpcpy(end, RESET) - out->data));
}
