#include "cells/palette.h"

#include <errno.h>
#include <stddef.h>

#include "base/file.h"
#include "base/lines.h"
#include "cells/screen.h"

enum { MAX_BUNDLED = 32 };

/* What a file leaves unsaid. Stored palettes rely on these. */
static const struct palette DEFAULTS = {
    .lighting = {.fog_color = 0x0c0e18, .fog_amount = 0.8, .fog_distance = 12, .side_light = 0.82},
    .ramp = " .:;=+*#%@",
};

struct key {
    const char *name;
    bool (*read)(const struct key *key, const struct line *line, void *field,
                 struct cub3d_report *report);
    size_t offset;
    double min;
    double max;
};

static bool parse_hex(struct span text, uint32_t *color)
{
    text = span_skip(text, span_starts_with(text, "#"));
    uint64_t value = 0;
    const bool valid = text.size == 6 && span_to_hex(text, &value);
    *color = (uint32_t)value;
    return valid;
}

static bool bad_color(const struct line *line, struct span text, const char *example,
                      struct cub3d_report *report)
{
    report_error(report, line_place(line, text), "bad-color", "'%.*s' is not a colour",
                 SPAN_ARGS(text));
    report_help(report, "write it like %s", example);
    return false;
}

static bool append(struct color_list *list, uint32_t color, const struct line *line,
                   struct cub3d_report *report)
{
    if (list->count == PALETTE_MAX_COLORS) {
        return report_error(report, line_place(line, line->key), "too-many-colors",
                            "a palette holds at most %d colours", PALETTE_MAX_COLORS);
    }
    list->colors[list->count++] = color;
    return true;
}

static bool read_color(const struct key *key, const struct line *line, void *field,
                       struct cub3d_report *report)
{
    (void)key;
    return color_parse(line->value, field) || parse_hex(line->value, field) ||
           bad_color(line, line->value, "220,100,0 or #dc6400", report);
}

static bool read_listed(const struct key *key, const struct line *line, void *field,
                        struct cub3d_report *report)
{
    uint32_t color = 0;
    return read_color(key, line, &color, report) && append(field, color, line, report);
}

static bool read_number(const struct key *key, const struct line *line, void *field,
                        struct cub3d_report *report)
{
    return span_to_decimal(line->value, key->min, key->max, field) ||
           report_error(report, line_place(line, line->value), "bad-value",
                        "%s takes a number from %g to %g, such as 0.5, not '%.*s'", key->name,
                        key->min, key->max, SPAN_ARGS(line->value));
}

static bool read_ramp(const struct key *key, const struct line *line, void *field,
                      struct cub3d_report *report)
{
    const struct span ramp = span_unquote(line->value);
    bool valid = ramp.size >= 2 && ramp.size <= PALETTE_MAX_RAMP;
    for (size_t i = 0; i < ramp.size; i++) {
        valid = valid && ramp.data[i] >= ' ' && ramp.data[i] <= '~';
    }
    if (!valid) {
        return report_error(report, line_place(line, line->value), "bad-value",
                            "%s takes 2 to %d printable ASCII characters, in straight quotes",
                            key->name, PALETTE_MAX_RAMP);
    }
    *(char *)mempcpy(field, ramp.data, ramp.size) = '\0';
    return true;
}

static bool read_version(const struct key *key, const struct line *line, void *field,
                         struct cub3d_report *report)
{
    (void)key;
    (void)field;
    return line_check_version(line, PALETTE_VERSION, report);
}

static const struct key KEYS[] = {
    {"VERSION", read_version, 0, 0, 0},
    {"RAMP", read_ramp, offsetof(struct palette, ramp), 0, 0},
    {"FOG", read_color, offsetof(struct palette, lighting.fog_color), 0, 0},
    {"FOG_AMOUNT", read_number, offsetof(struct palette, lighting.fog_amount), 0, 1},
    {"FOG_DISTANCE", read_number, offsetof(struct palette, lighting.fog_distance), 0.1, 1000},
    {"SIDE_LIGHT", read_number, offsetof(struct palette, lighting.side_light), 0, 1},
    {"BRIGHTNESS", read_number, offsetof(struct palette, brightness), -1, 1},
    {"CONTRAST", read_number, offsetof(struct palette, contrast), -1, 1},
    {"TINT", read_listed, offsetof(struct palette, tints), 0, 0},
    {"COLOR", read_listed, offsetof(struct palette, only), 0, 0},
    {"COLOUR", read_listed, offsetof(struct palette, only), 0, 0},
};

static bool read_own_line(const struct line *line, struct palette *palette,
                          struct cub3d_report *report)
{
    const char *names[COUNT_OF(KEYS) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (span_is(line->key, KEYS[i].name)) {
            return KEYS[i].read(&KEYS[i], line, (char *)palette + KEYS[i].offset, report);
        }
        names[i] = KEYS[i].name;
    }
    report_error(report, line_place(line, line->key), "unknown-key", "a palette has no key '%.*s'",
                 SPAN_ARGS(line->key));
    report_suggest(report, line->key, names);
    return false;
}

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
    return color_parse(channels, &color) ? append(&palette->only, color, line, report)
                                         : bad_color(line, channels, "220 100 0", report);
}

static bool read_hex_line(const struct line *line, struct palette *palette,
                          struct cub3d_report *report)
{
    uint32_t color = 0;
    if (parse_hex(span_trim(line->text), &color)) {
        return append(&palette->only, color, line, report);
    }
    return line_is_comment(line) || bad_color(line, span_trim(line->text), "dc6400", report);
}

bool palette_parse(const char *path, struct span text, struct palette *palette,
                   struct cub3d_report *report)
{
    *palette = DEFAULTS;
    struct lines lines = lines_open(path, text);
    if (!lines_check_text(&lines, report)) {
        return false;
    }
    /* The first entry tells the format. In a .hex file, colours may pass for comments. */
    struct lines ahead = lines;
    struct line line;
    uint32_t color = 0;
    const bool hex = !lines_next_entry(&ahead, &line) || parse_hex(line.key, &color);
    const bool gimp = !hex && span_is(line.key, "GIMP");
    while (hex ? lines_next(&lines, &line) : lines_next_entry(&lines, &line)) {
        const bool read = hex    ? !line.key.size || read_hex_line(&line, palette, report)
                          : gimp ? read_gimp_line(&line, palette, report)
                                 : read_own_line(&line, palette, report);
        if (!read) {
            return false;
        }
    }
    if (palette->only.count == 1 || palette->tints.count == 1 ||
        ((hex || gimp) && !palette->only.count)) {
        return report_error(report, place_in(path), "too-few-colors",
                            "a list of colours needs at least two");
    }
    return true;
}

static bool unknown_palette(const char *name, struct cub3d_report *report)
{
    const char *names[MAX_BUNDLED + 1] = {0};
    for (size_t i = 0; i < MAX_BUNDLED && bundled_palettes[i].name; i++) {
        names[i] = bundled_palettes[i].name;
    }
    report_error(report, place_in(NULL), "unknown-palette",
                 "'%s' is neither a bundled palette nor a file", name);
    report_suggest(report, span_of(name), names);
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
