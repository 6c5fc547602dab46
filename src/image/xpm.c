/*
 * XPM and MLX42's xpm42. Both are a line of sizes, a line for each colour and a line for each row;
 * XPM wraps each in a C string.
 */

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "image/decoder.h"
#include "image/xpm_color.h"

enum { MAX_CODE_BYTES = 8, MAX_DIRECT_BYTES = 2, MAX_COLORS = 1 << 22 };

/* The table holds pixels with this bit flipped, so that 0 means undeclared: clear is always 0. */
enum { DECLARED = 1 };

struct xpm {
    struct decoder *decoder;
    struct lines lines;
    bool (*next_line)(struct xpm *xpm, struct span *line);
    bool (*read_color)(struct span text, struct xpm_color *color);
    size_t code_bytes;
    size_t color_count;
    /* A short code is its own slot. Longer ones are hashed, and `codes` says whose a slot is. */
    uint32_t *pixels;
    uint64_t *codes;
    uint32_t slot_bits;
};

static bool next_bare_line(struct xpm *xpm, struct span *text)
{
    struct line line = {0};
    const bool found = lines_next(&xpm->lines, &line);
    *text = line.text;
    return found;
}

static bool next_string(struct xpm *xpm, struct span *text)
{
    struct span *const rest = &xpm->lines.rest;
    while (rest->size && rest->data[0] != '"') {
        if (span_starts_with(*rest, "/*")) {
            const struct span end = span_from(span_skip(*rest, 2), "*/");
            *rest = span_skip(end, MIN(end.size, 2));
        } else {
            *rest = span_skip(*rest, 1);
        }
    }
    if (!rest->size) {
        return false;
    }
    *rest = span_skip(*rest, 1);
    *text = span_take_until(rest, '"');
    return true;
}

static inline uint64_t code_at(const char *text, size_t code_bytes)
{
    uint64_t code = 0;
    for (size_t i = 0; i < code_bytes; i++) {
        code |= (uint64_t)(uint8_t)text[i] << (8 * i);
    }
    return code;
}

static inline size_t find_slot(const struct xpm *xpm, uint64_t code, size_t code_bytes)
{
    if (code_bytes <= MAX_DIRECT_BYTES) {
        return code;
    }
    size_t slot = (code * 0x9e3779b97f4a7c15U) >> (64 - xpm->slot_bits);
    while (xpm->codes[slot] != code && xpm->pixels[slot]) {
        slot = (slot + 1) & (((size_t)1 << xpm->slot_bits) - 1);
    }
    return slot;
}

static bool is_color(const struct xpm *xpm, struct span line, struct xpm_color *color)
{
    return line.size >= xpm->code_bytes && xpm->read_color(span_skip(line, xpm->code_bytes), color);
}

/* Looks ahead at the colours. The header's count yields to theirs if that leaves just the rows. */
static struct alpha_votes survey_colors(struct xpm *xpm)
{
    struct alpha_votes votes = {0};
    struct xpm ahead = *xpm;
    struct span line;
    size_t count = 0;
    bool more = ahead.next_line(&ahead, &line);
    for (struct xpm_color color; more && count < MAX_COLORS && is_color(xpm, line, &color);
         count++) {
        alpha_vote(&votes, &color);
        more = ahead.next_line(&ahead, &line);
    }
    size_t rows = 0;
    for (; more && count != xpm->color_count; more = ahead.next_line(&ahead, &line)) {
        rows++;
    }
    if (count > xpm->color_count ? rows >= xpm->decoder->height : rows == xpm->decoder->height) {
        decoder_forgive(xpm->decoder, "its header counts %zu colours, and it has %zu",
                        xpm->color_count, count);
        xpm->color_count = count;
    }
    return votes;
}

static bool read_colors(struct xpm *xpm)
{
    const struct alpha_votes votes = survey_colors(xpm);
    const bool direct = xpm->code_bytes <= MAX_DIRECT_BYTES;
    xpm->slot_bits = direct ? 8 * (uint32_t)xpm->code_bytes : 1;
    while (!direct && (size_t)1 << xpm->slot_bits < 4 * xpm->color_count) {
        xpm->slot_bits++;
    }
    xpm->pixels = calloc((size_t)1 << xpm->slot_bits, sizeof *xpm->pixels);
    xpm->codes = direct ? NULL : calloc((size_t)1 << xpm->slot_bits, sizeof *xpm->codes);
    if (!xpm->pixels || (!direct && !xpm->codes)) {
        return decoder_no_memory(xpm->decoder);
    }
    for (size_t i = 0; i < xpm->color_count; i++) {
        struct span line;
        struct xpm_color color;
        if (!xpm->next_line(xpm, &line)) {
            return decoder_fail(xpm->decoder, "it ends after %zu of its %zu colours", i,
                                xpm->color_count);
        }
        if (!is_color(xpm, line, &color)) {
            return decoder_fail(xpm->decoder, "its colour %zu is not understood: \"%.*s\"", i + 1,
                                (int)MIN(line.size, 40), line.data);
        }
        if (color.lacks_hash) {
            decoder_forgive(xpm->decoder, "its colour %zu lacks a #", i + 1);
        }
        const uint64_t code = code_at(line.data, xpm->code_bytes);
        const size_t slot = find_slot(xpm, code, xpm->code_bytes);
        xpm->pixels[slot] = xpm_color_pixel(&color, &votes) ^ DECLARED;
        if (!direct) {
            xpm->codes[slot] = code;
        }
    }
    return true;
}

/* Returns how many pixels it did before an undeclared code. */
static inline size_t translate(const struct xpm *xpm, const char *text, size_t width,
                               size_t code_bytes)
{
    uint32_t *const row = xpm->decoder->row;
#pragma GCC unroll 4
    for (size_t x = 0; x < width; x++, text += code_bytes) {
        const uint32_t stored = xpm->pixels[find_slot(xpm, code_at(text, code_bytes), code_bytes)];
        if (!stored) {
            return x;
        }
        row[x] = stored ^ DECLARED;
    }
    return width;
}

/* The usual sizes get a loop of their own, with the size a constant. */
static size_t translate_row(const struct xpm *xpm, const char *text, size_t width)
{
    switch (xpm->code_bytes) {
    case 1:
        return translate(xpm, text, width, 1);
    case 2:
        return translate(xpm, text, width, 2);
    case 3:
        return translate(xpm, text, width, 3);
    default:
        return translate(xpm, text, width, xpm->code_bytes);
    }
}

/* An editor may have stripped a row's spaces; if they are no colour, its last pixel goes on. */
static void fill_row(const struct xpm *xpm, size_t from)
{
    uint32_t *const row = xpm->decoder->row;
    const uint64_t spaces = code_at("        ", xpm->code_bytes);
    const uint32_t stored = xpm->pixels[find_slot(xpm, spaces, xpm->code_bytes)];
    for (size_t x = from; x < xpm->decoder->width; x++) {
        row[x] = stored ? stored ^ DECLARED : row[from - 1];
    }
}

static bool read_rows(struct xpm *xpm)
{
    struct decoder *const decoder = xpm->decoder;
    for (uint32_t y = 0; y < decoder->height; y++) {
        struct span line;
        if (!xpm->next_line(xpm, &line)) {
            return decoder_fail(decoder, "it ends after %u of its %u rows", y, decoder->height);
        }
        const size_t width = MIN(line.size / xpm->code_bytes, decoder->width);
        if (2 * width <= decoder->width) {
            return decoder_fail(decoder, "its row %u has only %zu of %u pixels", y + 1, width,
                                decoder->width);
        }
        const size_t done = translate_row(xpm, line.data, width);
        if (done < width) {
            return decoder_fail(decoder, "its row %u has \"%.*s\", which is none of its colours",
                                y + 1, (int)xpm->code_bytes, line.data + done * xpm->code_bytes);
        }
        if (width < decoder->width) {
            decoder_forgive(decoder, "its row %u has %zu of %u pixels", y + 1, width,
                            decoder->width);
            fill_row(xpm, width);
        }
        decoder->sink.take_row(decoder->sink.target, decoder->row);
    }
    return true;
}

static bool take_number(struct span *rest, uint64_t *value)
{
    return span_to_unsigned(span_take_word(rest), UINT32_MAX, value);
}

static bool read_sizes(struct xpm *xpm)
{
    uint64_t width = 0;
    uint64_t height = 0;
    uint64_t colors = 0;
    uint64_t code_bytes = 0;
    struct span line;
    do {
        if (!xpm->next_line(xpm, &line)) {
            return decoder_fail(xpm->decoder, "it is not an XPM, xpm42 or PNG image");
        }
    } while (!take_number(&line, &width) || !take_number(&line, &height) ||
             !take_number(&line, &colors) || !take_number(&line, &code_bytes));
    if (!code_bytes || code_bytes > MAX_CODE_BYTES) {
        return decoder_fail(xpm->decoder, "it has %u characters a pixel, not 1 to %d",
                            (uint32_t)code_bytes, MAX_CODE_BYTES);
    }
    if (colors > MAX_COLORS) {
        return decoder_fail(xpm->decoder, "it has over %d colours", MAX_COLORS);
    }
    xpm->color_count = colors;
    xpm->code_bytes = code_bytes;
    return decoder_begin(xpm->decoder, width, height);
}

static bool decode(struct xpm xpm)
{
    const bool decoded = read_sizes(&xpm) && read_colors(&xpm) && read_rows(&xpm);
    free(xpm.pixels);
    free(xpm.codes);
    return decoded;
}

bool decode_xpm(struct decoder *decoder, struct span bytes)
{
    /* What comes before the header comment is junk, and may have a stray quote. */
    const struct span from_header = span_from(bytes, "/* XPM */");
    return decode((struct xpm){
        .decoder = decoder,
        .lines.rest = from_header.size ? from_header : bytes,
        .next_line = next_string,
        .read_color = xpm_color_read,
    });
}

bool decode_xpm42(struct decoder *decoder, struct span bytes)
{
    return decode((struct xpm){
        .decoder = decoder,
        .lines = lines_open(NULL, bytes),
        .next_line = next_bare_line,
        .read_color = xpm42_color_read,
    });
}
