#include "cases/packing.h"

#include <string.h>

#include "base/utf8.h"
#include "cells/frame.h"
#include "cells/glyph.h"
#include "wire/ansi.h"

enum {
    DIGIT_BITS = 6,
    DIGIT_COUNT = 64,
    COLOR_DIGITS = 4,
    CELL_MAX_BYTES = 24,
    NO_COLOR = 1 << 24
};

/* Base 64, in the order of ASCII. */
static const char DIGITS[] = "+-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* One more than each digit's value; 0 for any other byte. */
#define TWO(c, n) [c] = (n), [(c) + 1] = (n) + 1
#define EIGHT(c, n) TWO(c, n), TWO((c) + 2, (n) + 2), TWO((c) + 4, (n) + 4), TWO((c) + 6, (n) + 6)
#define LETTERS(c, n)                                                                              \
    EIGHT(c, n), EIGHT((c) + 8, (n) + 8), EIGHT((c) + 16, (n) + 16), TWO((c) + 24, (n) + 24)
static const uint8_t DIGIT_VALUES[UINT8_MAX + 1] = {
    ['+'] = 1, ['-'] = 2, EIGHT('0', 3), TWO('8', 11), LETTERS('A', 13), LETTERS('a', 39)};

static const struct cub3d_cell NO_CELL = {UTF8_INVALID, NO_COLOR, NO_COLOR, 0, CUB3D_CELL_LETTER};

static bool same_glyph(const struct cub3d_cell *a, const struct cub3d_cell *b)
{
    return a->glyph == b->glyph && (a->kind == CUB3D_CELL_BLOCK) == (b->kind == CUB3D_CELL_BLOCK) &&
           a->mask == b->mask;
}

static char *put_color(char *out, uint32_t color, uint32_t before)
{
    if (color == before) {
        *out++ = '.';
        return out;
    }
    for (int digit = COLOR_DIGITS - 1; digit >= 0; digit--) {
        *out++ = DIGITS[(color >> (digit * DIGIT_BITS)) % DIGIT_COUNT];
    }
    return out;
}

static char *put_glyph(char *out, const struct cub3d_cell *cell)
{
    if (cell->kind != CUB3D_CELL_BLOCK) {
        *out++ = '\'';
        return utf8_put(out, cell->glyph);
    }
    *out++ = ':';
    *out++ = DIGITS[cell->mask % DIGIT_COUNT];
    return out;
}

void pack_row(struct buffer *out, const struct cub3d_frame *frame, int32_t row)
{
    const struct cub3d_cell *const end = frame_row(frame, row + 1);
    const struct cub3d_cell *before = &NO_CELL;
    for (const struct cub3d_cell *cell = frame_row(frame, row), *next = cell; cell < end;
         before = cell, cell = next) {
        while (next < end && same_glyph(next, cell) && next->foreground == cell->foreground &&
               next->background == cell->background) {
            next++;
        }
        char text[CELL_MAX_BYTES];
        char *at = same_glyph(cell, before) ? text : put_glyph(text, cell);
        at = put_color(at, cell->foreground, before->foreground);
        at = cell->background == cell->foreground
                 ? stpcpy(at, "=")
                 : put_color(at, cell->background, before->background);
        if (next - cell > 1) {
            *at++ = '(';
            at = ansi_put_number(at, (uint32_t)(next - cell));
            *at++ = ')';
        }
        buffer_add(out, text, (size_t)(at - text));
    }
}

static bool take_mark(struct span *rest, char mark)
{
    const bool found = rest->size && *rest->data == mark;
    *rest = (struct span){rest->data + found, rest->size - found};
    return found;
}

static inline bool take_digits(struct span *rest, size_t count, uint32_t *value)
{
    if (rest->size < count) {
        return false;
    }
    uint32_t sum = 0;
    uint32_t all = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t digit = DIGIT_VALUES[(uint8_t)rest->data[i]] - 1U;
        all |= digit;
        sum = sum << DIGIT_BITS | digit;
    }
    *value = sum;
    *rest = (struct span){rest->data + count, rest->size - count};
    return all < DIGIT_COUNT;
}

static bool take_color(struct span *rest, uint32_t *color)
{
    return take_mark(rest, '.') ? *color != NO_COLOR : take_digits(rest, COLOR_DIGITS, color);
}

static bool take_colors(struct span *rest, struct cub3d_cell *cell)
{
    if (!take_color(rest, &cell->foreground)) {
        return false;
    }
    if (take_mark(rest, '=')) {
        cell->background = cell->foreground;
        return true;
    }
    return take_color(rest, &cell->background);
}

static bool take_glyph(struct span *rest, enum cub3d_mode mode, struct cub3d_cell *cell)
{
    uint32_t mask = 0;
    if (take_mark(rest, ':')) {
        if (!take_digits(rest, 1, &mask) || !glyph_of_mask(mode, mask)) {
            return false;
        }
        *cell = (struct cub3d_cell){glyph_of_mask(mode, mask), cell->foreground, cell->background,
                                    (uint16_t)mask, CUB3D_CELL_BLOCK};
    } else if (take_mark(rest, '\'') && rest->size) {
        *cell = (struct cub3d_cell){utf8_take(rest), cell->foreground, cell->background, 0,
                                    CUB3D_CELL_LETTER};
        return glyph_is_storable(cell->glyph);
    }
    return cell->glyph != UTF8_INVALID;
}

bool unpack_row(struct span text, struct cub3d_frame *frame, int32_t row)
{
    struct cub3d_cell *out = frame_row(frame, row);
    const struct cub3d_cell *const end = out + frame->columns;
    struct cub3d_cell cell = NO_CELL;
    while (text.size && out < end) {
        uint64_t repeats = 1;
        if (!take_glyph(&text, frame->mode, &cell) || !take_colors(&text, &cell) ||
            (take_mark(&text, '(') &&
             !span_to_unsigned(span_take_until(&text, ')'), (uint64_t)(end - out), &repeats))) {
            return false;
        }
        for (; repeats; repeats--) {
            *out++ = cell;
        }
    }
    return out == end && !text.size;
}
