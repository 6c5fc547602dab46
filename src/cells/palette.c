#include "cells/palette.h"

#include <errno.h>
#include <stddef.h>

#include "base/embedded.h"
#include "base/fields.h"
#include "base/file.h"
#include "image/image.h"

extern const struct embedded bundled_palettes[];

/* What a file leaves unsaid. Stored palettes rely on these. */
static const struct palette DEFAULTS = {
    .lighting = {.fog_color = 0x0c0e18, .fog_amount = 0.8, .fog_distance = 12, .side_light = 0.82},
    .ramp = " .:;=+*#%@",
    .gain = 1,
};

static const char FORMATS[] =
    "use a GIMP .gpl, a .hex list, a PNG strip, or KEY value lines in UTF-8";

static bool parse_hex(struct span text, uint32_t *color)
{
    text = span_skip(text, span_starts_with(text, "#"));
    uint64_t value = 0;
    const bool valid = text.size == 6 && span_to_hex(text, &value);
    *color = (uint32_t)value;
    return valid;
}

static bool bad_color(struct place place, struct span text, const char *example,
                      struct cub3d_report *report)
{
    report_error(report, place, "bad-color", "'%.*s' is not a colour", SPAN_ARGS(text));
    report_help(report, "write it like %s", example);
    return false;
}

static bool append(struct color_list *list, uint32_t color, struct place place,
                   struct cub3d_report *report)
{
    if (list->count == PALETTE_MAX_COLORS) {
        return report_error(report, place, "too-many-colors", "a palette holds at most %d colours",
                            PALETTE_MAX_COLORS);
    }
    list->colors[list->count++] = color;
    return true;
}

/* A repeat counts once. */
static bool allow(struct palette *palette, uint32_t color, struct place place,
                  struct cub3d_report *report)
{
    for (uint32_t i = 0; i < palette->only.count; i++) {
        if (palette->only.colors[i] == color) {
            return true;
        }
    }
    return append(&palette->only, color, place, report);
}

static bool parse_color(const struct field_input *input, uint32_t *color)
{
    return color_parse(input->value, color) || parse_hex(input->value, color) ||
           bad_color(input->place, input->value, "220,100,0 or #dc6400", input->report);
}

static bool read_color(const struct field_input *input)
{
    return parse_color(input, input->member);
}

static bool read_tint(const struct field_input *input)
{
    uint32_t color = 0;
    return parse_color(input, &color) && append(input->member, color, input->place, input->report);
}

static bool read_allowed(const struct field_input *input)
{
    uint32_t color = 0;
    return parse_color(input, &color) && allow(input->target, color, input->place, input->report);
}

static bool read_ramp(const struct field_input *input)
{
    const struct span ramp = input->value;
    bool valid = ramp.size >= 2 && ramp.size <= PALETTE_MAX_RAMP;
    for (size_t i = 0; i < ramp.size; i++) {
        valid = valid && ramp.data[i] >= ' ' && ramp.data[i] <= '~';
    }
    if (!valid) {
        return field_refuse(input, "2 to %d printable ASCII characters, in straight quotes",
                            PALETTE_MAX_RAMP);
    }
    memcpy(input->member, ramp.data, ramp.size);
    ((char *)input->member)[ramp.size] = '\0';
    return true;
}

/* Of a key that is no list, the last line counts. */
#define MEMBER(name) .offset = offsetof(struct palette, name), .repeats = true

static const struct field FIELDS[] = {
    {"VERSION", field_version, .max = PALETTE_VERSION, .repeats = true},
    {"RAMP", read_ramp, MEMBER(ramp), .verbatim = true},
    {"FOG", read_color, MEMBER(lighting.fog_color)},
    {"FOG-AMOUNT", field_number, MEMBER(lighting.fog_amount), .max = 1},
    {"FOG-DISTANCE", field_number, MEMBER(lighting.fog_distance), .min = 0.1, .max = 1000},
    {"SIDE-LIGHT", field_number, MEMBER(lighting.side_light), .max = 1},
    {"GAIN", field_number, MEMBER(gain), .min = 1, .max = 16},
    {"BRIGHTNESS", field_number, MEMBER(brightness), .min = -1, .max = 1},
    {"CONTRAST", field_number, MEMBER(contrast), .min = -1, .max = 1},
    {"TINT", read_tint, MEMBER(tints)},
    {"COLOR", read_allowed, MEMBER(only)},
    {"COLOUR", read_allowed, MEMBER(only)},
};

/* `red green blue name`, below a few `Word: value` lines. */
static bool read_gimp_line(const struct line *line, struct palette *palette,
                           struct cub3d_report *report)
{
    if (span_is(line->key, "GIMP") || memchr(line->key.data, ':', line->key.size)) {
        return true;
    }
    struct span rest = line->value;
    span_take_word(&rest);
    const struct span blue = span_take_word(&rest);
    const struct span channels = {line->key.data, (size_t)(blue.data + blue.size - line->key.data)};
    uint32_t color = 0;
    return color_parse(channels, &color)
               ? allow(palette, color, line_place(line, line->key), report)
               : bad_color(line_place(line, channels), channels, "220 100 0", report);
}

static bool read_hex_line(const struct line *line, struct palette *palette,
                          struct cub3d_report *report)
{
    uint32_t color = 0;
    if (parse_hex(span_trim(line->text), &color)) {
        return allow(palette, color, line_place(line, line->key), report);
    }
    return line_is_comment(line) ||
           bad_color(line_place(line, line->key), span_trim(line->text), "dc6400", report);
}

static bool refuse_format(const char *path, struct cub3d_report *report)
{
    report_error(report, place_in(path), "unknown-format",
                 "this is no palette of a format that we read");
    report_help(report, "%s", FORMATS);
    return false;
}

/* Whether any of the first lines has one of our keys, or a slip for one. */
static bool has_our_keys(struct lines lines)
{
    enum { ENTRIES_TO_TRY = 8 };
    const char *names[COUNT_OF(FIELDS) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        names[i] = FIELDS[i].name;
    }
    struct line line;
    for (int i = 0; i < ENTRIES_TO_TRY && lines_next_entry(&lines, &line); i++) {
        if (span_suggest(line.key, names)) {
            return true;
        }
    }
    return false;
}

/* The first entry tells the format. In a .hex file, colours may pass for comments. */
static bool read_text(struct lines lines, struct palette *palette, bool *is_list,
                      struct cub3d_report *report)
{
    if (!lines_check_text(&lines, report)) {
        report_help(report, "%s", FORMATS);
        return false;
    }
    struct lines ahead = lines;
    struct line line;
    uint32_t color = 0;
    const bool hex = !lines_next_entry(&ahead, &line) || parse_hex(line.key, &color);
    const bool gimp = !hex && span_is(line.key, "GIMP");
    *is_list = hex || gimp;
    if (!*is_list && !has_our_keys(lines)) {
        return refuse_format(lines.path, report);
    }
    struct form form = {FIELDS, COUNT_OF(FIELDS), .target = palette};
    bool read = true;
    while (read && (hex ? lines_next(&lines, &line) : lines_next_entry(&lines, &line))) {
        read = hex    ? !line.key.size || read_hex_line(&line, palette, report)
               : gimp ? read_gimp_line(&line, palette, report)
                      : form_read_line(&form, &line, report);
    }
    return read;
}

/* Swatches of any size, in reading order. Clear pixels are no colour. */
static bool read_png(const char *path, struct span bytes, struct palette *palette,
                     struct cub3d_report *report)
{
    struct image image;
    struct image_problem problem;
    if (!image_decode(bytes, &image, &problem)) {
        return problem.no_memory ? report_no_memory(report)
                                 : report_error(report, place_in(path), "bad-image",
                                                "can't read this palette: %s", problem.text);
    }
    bool read = true;
    for (size_t i = 0; read && i < (size_t)image.width * image.height; i++) {
        const uint32_t pixel = image.pixels[i];
        const bool is_new = pixel >> 24 && (!i || pixel != image.pixels[i - 1]);
        read = !is_new || allow(palette, pixel & RGB_WHITE, place_in(path), report);
    }
    image_free(&image);
    return read;
}

bool palette_parse(const char *path, struct span text, struct palette *palette,
                   struct cub3d_report *report)
{
    *palette = DEFAULTS;
    bool is_list = span_starts_with(text, "\x89PNG");
    if (is_list ? !read_png(path, text, palette, report)
                : !read_text(lines_open(path, text), palette, &is_list, report)) {
        return false;
    }
    if (palette->only.count == 1 || palette->tints.count == 1 ||
        (is_list && !palette->only.count)) {
        return report_error(report, place_in(path), "too-few-colors",
                            "a list of colours needs at least two");
    }
    return true;
}

static bool unknown_palette(const char *name, struct cub3d_report *report)
{
    report_error(report, place_in(NULL), "unknown-palette",
                 "'%s' is neither a bundled palette nor a file", name);
    report_suggest(report, span_of(name), bundled_palettes_names);
    return false;
}

bool palette_load(const char *name, struct palette *palette, struct cub3d_report *report)
{
    const struct embedded *const bundled = embedded_find(bundled_palettes, name);
    if (bundled) {
        return palette_parse(name, bundled->bytes, palette, report);
    }
    struct buffer text = {0};
    if (file_read(name, 0, &text) == ENOENT) {
        return unknown_palette(name, report);
    }
    const bool loaded =
        file_load(name, &text, report) && palette_parse(name, buffer_span(&text), palette, report);
    buffer_free(&text);
    return loaded;
}
