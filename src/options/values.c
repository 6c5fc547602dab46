#include "options/values.h"

#include <unistd.h>

#include "base/file.h"
#include "cells/screen.h"
#include "replay/start.h"

enum { RATE_MIN = 1000, RATE_MAX = 1000 * 1000 * 1000 /* bytes a second */ };

static bool read_level(const struct field_input *input, enum cub3d_level level)
{
    bool yes = false;
    struct field_input as_switch = *input;
    as_switch.member = &yes;
    const bool good = field_switch(&as_switch);
    *(enum cub3d_level *)input->member = yes ? level : CUB3D_LEVEL_DEFAULT;
    return good;
}

bool value_strict(const struct field_input *input)
{
    return read_level(input, CUB3D_LEVEL_STRICT);
}

bool value_lenient(const struct field_input *input)
{
    return read_level(input, CUB3D_LEVEL_LENIENT);
}

bool value_finding(const struct field_input *input)
{
    struct settings *const settings = input->target;
    struct buffer *const allowed = &settings->allowed;
    unsigned index = 0;
    struct field_input one = *input;
    one.member = &index;
    struct span rest = input->value;
    do {
        one.value = span_take_until(&rest, ',');
        if (!field_choice(&one)) {
            return false;
        }
        const char *const tail[] = {input->field->choices[index], NULL};
        buffer_add(allowed, tail, sizeof tail);
        if (allowed->failed) {
            return report_no_memory(input->report);
        }
        allowed->size -= sizeof tail[1]; /* the next name goes in place of the NULL */
        settings->scene.allow = (const char *const *)allowed->data;
    } while (rest.size);
    return true;
}

bool value_seed(const struct field_input *input)
{
    struct settings *const settings = input->target;
    settings->source.has_seed = true;
    return start_read_seed(input);
}

/* Hands a string over to the settings, and returns it; NULL without memory. */
static const char *keep(struct settings *settings, struct buffer *string)
{
    if (!string->failed) {
        buffer_add(&settings->strings, &string->data, sizeof string->data);
    }
    if (string->failed || settings->strings.failed) {
        buffer_free(string);
    }
    return string->data;
}

bool value_path(const struct field_input *input)
{
    if (!input->value.size) {
        return field_refuse(input, "a path");
    }
    struct buffer path = {0};
    path_add_beside(&path, input->place.path ? input->place.path : "", input->value);
    const char **const member = input->member;
    *member = keep(input->target, &path);
    return *member || report_no_memory(input->report);
}

bool value_palette(const struct field_input *input)
{
    const char *const *const names = input->field->choices;
    const char **const palette = input->member;
    const int index = span_index(input->value, names);
    if (index >= 0) {
        *palette = names[index];
        return true;
    }
    if (!value_path(input) || !*palette) {
        return false;
    }
    if (access(*palette, F_OK) != 0) {
        field_refuse(input, "a bundled palette or a file that exists");
        report_suggest(input->report, input->value, names);
        return false;
    }
    return true;
}

bool value_size(const struct field_input *input)
{
    struct span rest = input->value;
    uint64_t columns = 0;
    uint64_t rows = 0;
    if (!span_to_unsigned(span_take_first(&rest, "xX"), CUB3D_MAX_SIDE, &columns) ||
        !span_to_unsigned(rest, CUB3D_MAX_SIDE, &rows) || !columns || !rows) {
        return field_refuse(input, "COLSxROWS, such as 80x24, each from 1 to %d", CUB3D_MAX_SIDE);
    }
    struct settings *const settings = input->target;
    settings->screen.columns = (int32_t)columns;
    settings->screen.rows = (int32_t)rows;
    return true;
}

bool value_fov(const struct field_input *input)
{
    return read_degrees(input->value, (double)FOV_MIN / CUB3D_DEGREE,
                        (double)FOV_MAX / CUB3D_DEGREE, input->member) ||
           field_refuse(input, "degrees from %d to %d", FOV_MIN / CUB3D_DEGREE,
                        FOV_MAX / CUB3D_DEGREE);
}

bool value_rate(const struct field_input *input)
{
    static const struct {
        const char *suffix;
        double bytes;
    } UNITS[] = {{"kbit", 125}, {"Mbit", 125e3}, {"kbps", 125}, {"Mbps", 125e3}, {"kB", 1e3},
                 {"MB", 1e6},   {"k", 1e3},      {"M", 1e6},    {"B", 1},        {"", 1e3}};
    const struct span text = span_without_suffix(input->value, "/s");
    size_t unit = 0;
    while (!span_ends_with(text, UNITS[unit].suffix)) {
        unit++;
    }
    const double bytes = UNITS[unit].bytes;
    double count = 0;
    if (!span_to_decimal(span_without_suffix(text, UNITS[unit].suffix), RATE_MIN / bytes,
                         RATE_MAX / bytes, &count)) {
        return field_refuse(input, "a rate from 1kB to 1000MB a second, such as 120kB or 1Mbit");
    }
    *(uint32_t *)input->member = (uint32_t)(count * bytes + 0.5);
    return true;
}

/* One of `N`, `N cells`, `N%` and `N levels`. */
static bool read_leeway(struct span text, struct tolerance *tolerance)
{
    if (span_ends_with(text, "%")) {
        return span_to_decimal(span_without_suffix(text, "%"), 0, 100, &tolerance->percent);
    }
    const bool levels = span_ends_with(text, "level") || span_ends_with(text, "levels");
    uint64_t count = 0;
    const bool good = span_to_unsigned(
        span_without_suffix(span_without_suffix(text, "s"), levels ? "level" : "cell"),
        levels ? UINT8_MAX : UINT32_MAX, &count);
    *(levels ? &tolerance->levels : &tolerance->cells) = (uint32_t)count;
    return good;
}

bool value_tolerance(const struct field_input *input)
{
    struct span rest = input->value;
    do {
        if (!read_leeway(span_trim(span_take_until(&rest, ',')), input->member)) {
            return field_refuse(input,
                                "'12 cells', '0.5%%' or '3 levels', or several joined by commas");
        }
    } while (rest.size);
    return true;
}
