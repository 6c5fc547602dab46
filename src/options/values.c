#include "options/values.h"

#include <unistd.h>

#include "base/angle.h"
#include "base/file.h"
#include "cells/screen.h"

enum { PALETTES_MAX = 32, RATE_MIN = 1000, RATE_MAX = 1000 * 1000 * 1000 /* bytes a second */ };

/* Says what the option wants, and returns false. */
PRINTF_LIKE(2) static bool refuse(const struct option_input *input, const char *format, ...)
{
    struct buffer text = {0};
    if (input->place.path) {
        option_add_key(&text, input->option);
    } else {
        buffer_printf(&text, "--%s", input->option->name);
    }
    buffer_add_text(&text, " takes ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (input->value.size) {
        buffer_printf(&text, ", not '%.*s'", SPAN_ARGS(input->value));
    }
    report_error(input->report, input->place, "bad-value", "%s", buffer_text(&text));
    buffer_free(&text);
    return false;
}

static struct span without_suffix(struct span text, const char *suffix)
{
    text.size -= span_ends_with(text, suffix) ? span_of(suffix).size : 0;
    return text;
}

/* Takes what stands before the first of `separators` that `*rest` has, or else before a blank. */
static struct span take_first(struct span *rest, const char *separators)
{
    for (; *separators; separators++) {
        struct span after = *rest;
        const struct span first = span_take_until(&after, *separators);
        if (first.size < rest->size) {
            *rest = after;
            return first;
        }
    }
    return span_take_word(rest);
}

static bool read_yes_or_no(const struct option_input *input, bool *yes)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int word = input->value.size ? span_index(input->value, WORDS) : 1;
    *yes = word % 2 == 1;
    return word >= 0 || refuse(input, "yes, no or nothing");
}

bool value_switch(const struct option_input *input)
{
    return read_yes_or_no(input, input->member);
}

bool value_level(const struct option_input *input)
{
    const enum cub3d_level level =
        input->option == &OPTIONS[OPTION_STRICT] ? CUB3D_LEVEL_STRICT : CUB3D_LEVEL_LENIENT;
    bool yes = false;
    const bool good = read_yes_or_no(input, &yes);
    input->settings->scene.level = yes ? level : CUB3D_LEVEL_DEFAULT;
    return good;
}

/* -1, with an error, if the value is none of the option's choices. */
static int find_choice(const struct option_input *input)
{
    const int index = span_index(span_trim(input->value), input->option->choices);
    if (index < 0) {
        refuse(input, "a known %s", input->option->value);
        report_suggest(input->report, input->value, input->option->choices);
    }
    return index;
}

bool value_choice(const struct option_input *input)
{
    const int index = find_choice(input);
    *(unsigned *)input->member = (unsigned)MAX(index, 0); /* the type of every enum of ours */
    return index >= 0;
}

bool value_finding(const struct option_input *input)
{
    struct buffer *const allowed = &input->settings->allowed;
    struct option_input one = *input;
    struct span rest = input->value;
    do {
        one.value = span_take_until(&rest, ',');
        const int index = find_choice(&one);
        if (index < 0) {
            return false;
        }
        const char *const tail[] = {input->option->choices[index], NULL};
        buffer_add(allowed, tail, sizeof tail);
        if (allowed->failed) {
            return report_no_memory(input->report);
        }
        allowed->size -= sizeof tail[1]; /* the next name goes in place of the NULL */
        input->settings->scene.allow = (const char *const *)allowed->data;
    } while (rest.size);
    return true;
}

bool value_count(const struct option_input *input)
{
    uint64_t count = 0;
    if (!span_to_unsigned(input->value, input->option->max, &count) || !count) {
        return refuse(input, "a whole number from 1 to %u", input->option->max);
    }
    *(uint32_t *)input->member = (uint32_t)count;
    return true;
}

bool value_seed(const struct option_input *input)
{
    return span_to_unsigned(input->value, UINT64_MAX, input->member) ||
           refuse(input, "a whole number from 0 to 2^64 - 1");
}

bool value_path(const struct option_input *input)
{
    if (!input->value.size) {
        return refuse(input, "a path");
    }
    struct buffer path = {0};
    path_add_beside(&path, input->place.path ? input->place.path : "", input->value);
    const char **const member = input->member;
    *member = settings_keep(input->settings, &path);
    return *member || report_no_memory(input->report);
}

bool value_palette(const struct option_input *input)
{
    const char *names[PALETTES_MAX + 1] = {0};
    for (size_t i = 0; i < PALETTES_MAX && bundled_palettes[i].name; i++) {
        names[i] = bundled_palettes[i].name;
    }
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
        refuse(input, "a bundled palette or a file that exists");
        report_suggest(input->report, input->value, names);
        return false;
    }
    return true;
}

bool value_size(const struct option_input *input)
{
    struct span rest = input->value;
    uint64_t columns = 0;
    uint64_t rows = 0;
    if (!span_to_unsigned(take_first(&rest, "xX"), CUB3D_MAX_SIDE, &columns) ||
        !span_to_unsigned(rest, CUB3D_MAX_SIDE, &rows) || !columns || !rows) {
        return refuse(input, "COLSxROWS, such as 80x24, each from 1 to %d", CUB3D_MAX_SIDE);
    }
    input->settings->screen.columns = (int32_t)columns;
    input->settings->screen.rows = (int32_t)rows;
    return true;
}

static bool read_degrees(const struct option_input *input, double min, double max, int32_t *angle)
{
    double degrees = 0;
    const bool good = span_to_decimal(without_suffix(input->value, "°"), min, max, &degrees);
    *angle = angle_wrap(angle_from_degrees(degrees));
    return good;
}

bool value_fov(const struct option_input *input)
{
    return read_degrees(input, (double)FOV_MIN / CUB3D_DEGREE, (double)FOV_MAX / CUB3D_DEGREE,
                        input->member) ||
           refuse(input, "degrees from %d to %d", FOV_MIN / CUB3D_DEGREE, FOV_MAX / CUB3D_DEGREE);
}

bool value_angle(const struct option_input *input)
{
    input->settings->start.has_angle = true;
    return read_degrees(input, -1e6, 1e6, input->member) ||
           refuse(input, "degrees clockwise from north, such as 90 or -22.5");
}

bool value_cell_shape(const struct option_input *input)
{
    return span_to_decimal(input->value, 0.5, 4, input->member) ||
           refuse(input, "a number from 0.5 to 4");
}

bool value_position(const struct option_input *input)
{
    struct cub3d_start *const start = &input->settings->start;
    struct span rest = input->value;
    start->has_position = span_to_decimal(take_first(&rest, ","), 0, UINT16_MAX, &start->x) &&
                          span_to_decimal(rest, 0, UINT16_MAX, &start->y);
    return start->has_position || refuse(input, "X,Y in cells from the top left, such as 2.5,1.5");
}

bool value_script(const struct option_input *input)
{
    return replay_add_script(input->member, input->value, input->place, input->report);
}

bool value_rate(const struct option_input *input)
{
    static const struct {
        const char *suffix;
        double bytes;
    } UNITS[] = {{"kbit", 125}, {"Mbit", 125e3}, {"kbps", 125}, {"Mbps", 125e3}, {"kB", 1e3},
                 {"MB", 1e6},   {"k", 1e3},      {"M", 1e6},    {"B", 1},        {"", 1e3}};
    const struct span text = without_suffix(input->value, "/s");
    size_t unit = 0;
    while (!span_ends_with(text, UNITS[unit].suffix)) {
        unit++;
    }
    const double bytes = UNITS[unit].bytes;
    double count = 0;
    if (!span_to_decimal(without_suffix(text, UNITS[unit].suffix), RATE_MIN / bytes,
                         RATE_MAX / bytes, &count)) {
        return refuse(input, "a rate from 1kB to 1000MB a second, such as 120kB or 1Mbit");
    }
    *(uint32_t *)input->member = (uint32_t)(count * bytes + 0.5);
    return true;
}

/* One of `N`, `N cells`, `N%` and `N levels`. */
static bool read_leeway(struct span text, struct tolerance *tolerance)
{
    if (span_ends_with(text, "%")) {
        return span_to_decimal(without_suffix(text, "%"), 0, 100, &tolerance->percent);
    }
    const bool levels = span_ends_with(text, "level") || span_ends_with(text, "levels");
    uint64_t count = 0;
    const bool good =
        span_to_unsigned(without_suffix(without_suffix(text, "s"), levels ? "level" : "cell"),
                         levels ? UINT8_MAX : UINT32_MAX, &count);
    *(levels ? &tolerance->levels : &tolerance->cells) = (uint32_t)count;
    return good;
}

bool value_tolerance(const struct option_input *input)
{
    struct span rest = input->value;
    do {
        if (!read_leeway(span_trim(span_take_until(&rest, ',')), input->member)) {
            return refuse(input, "'12 cells', '0.5%%' or '3 levels', or several joined by commas");
        }
    } while (rest.size);
    return true;
}
