#include "options/values.h"

#include <string.h>
#include <unistd.h>

#include "base/path.h"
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

bool value_expectation(const struct field_input *input)
{
    struct buffer *const list = input->member;
    buffer_add(list, &(struct expectation){input->value, input->place}, sizeof(struct expectation));
    return !list->failed || report_no_memory(input->report);
}

bool value_seed(const struct field_input *input)
{
    struct settings *const settings = input->target;
    settings->source.has_seed = true;
    return start_read_seed(input);
}

static bool keep_text(const struct field_input *input, struct span text)
{
    struct settings *const settings = input->target;
    const char **const member = input->member;
    *member = pool_text(&settings->strings, text);
    return *member || report_no_memory(input->report);
}

bool value_text(const struct field_input *input)
{
    return input->value.size ? keep_text(input, input->value) : field_refuse(input, "a name");
}

bool value_path(const struct field_input *input)
{
    if (!input->value.size) {
        return field_refuse(input, "a path");
    }
    struct buffer path = {0};
    path_add_beside(&path, input->place.path ? input->place.path : "", input->value);
    const bool kept =
        path.failed ? report_no_memory(input->report) : keep_text(input, buffer_span(&path));
    buffer_free(&path);
    return kept;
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

/* In bytes; 0 if the unit is none that we know, or could be bits as well as bytes. */
static double rate_unit(struct span unit)
{
    static const struct {
        const char *name;
        double factor;
    } PREFIXES[] = {{"Ki", 1 << 10}, {"Mi", 1 << 20}, {"k", 1e3}, {"M", 1e6}, {"G", 1e9}, {"", 1}};
    static const char *const BITS[] = {"bit", "bits", NULL};
    static const char *const BYTES[] = {"byte", "bytes", NULL};
    if (!unit.size) {
        return 1e3;
    }
    size_t prefix = 0;
    while (!span_starts_with(unit, PREFIXES[prefix].name)) {
        prefix++;
    }
    const double factor = PREFIXES[prefix].factor;
    const struct span name = span_skip(unit, strlen(PREFIXES[prefix].name));
    if (!name.size || span_index(name, BYTES) >= 0) {
        return factor;
    }
    if (span_index(name, BITS) >= 0) {
        return factor / 8;
    }
    /* Only its case tells a B from a b, and `kb`, `mb` and `MBPS` are typed for either. */
    const bool capital = name.data[0] == 'B';
    if (span_is(name, "bps")) {
        return !capital ? factor / 8 : name.data[1] == 'p' ? factor : 0;
    }
    if (!span_is(name, "b")) {
        return 0;
    }
    return capital ? factor : unit.data[0] == 'M' || unit.data[0] == 'G' ? factor / 8 : 0;
}

/* Takes the number off the front of `*text`, and leaves its unit. */
static struct span take_number(struct span *text)
{
    struct span number = span_trim(*text);
    size_t size = 0;
    while (size < number.size && number.data[size] && strchr("0123456789.+", number.data[size])) {
        size++;
    }
    *text = span_trim(span_skip(number, size));
    number.size = size;
    return number;
}

bool value_rate(const struct field_input *input)
{
    struct span unit = span_without_suffix(span_trim(input->value), "/s");
    const struct span number = take_number(&unit);
    const double bytes = rate_unit(unit);
    double count = 0;
    if (bytes == 0 || !span_to_decimal(number, RATE_MIN / bytes, RATE_MAX / bytes, &count)) {
        field_refuse(input, "a rate from 1kB to 1000MB a second, such as 120kB or 1.5Mbit");
        report_help(input->report, "write kB or MB for bytes, and kbit or Mbit for bits");
        return false;
    }
    *(uint32_t *)input->member = (uint32_t)(count * bytes + 0.5);
    return true;
}

/*
 * One of `N cells`, `N%` and `N levels`, each at most once. A bare `N` is cells, but only at the
 * end: before a comma, it is the first half of `0,5%` or `1,000 cells`.
 */
static bool read_limit(struct span text, bool is_last, uint32_t *seen, struct tolerance *tolerance)
{
    enum { CELLS, LEVELS, PERCENT };
    static const char *const UNITS[] = {"cells", "cell", "levels", "level", "%", "percent", NULL};
    const struct span number = take_number(&text);
    const int word = !text.size && is_last ? 0 : span_index(text, UNITS);
    const int unit = word / 2;
    if (word < 0 || *seen >> unit & 1) {
        return false;
    }
    *seen |= 1U << unit;
    if (unit == PERCENT) {
        return span_to_decimal(number, 0, 100, &tolerance->percent);
    }
    uint64_t count = 0;
    const bool good = span_to_unsigned(number, unit == LEVELS ? UINT8_MAX : UINT32_MAX, &count);
    *(unit == LEVELS ? &tolerance->levels : &tolerance->cells) = (uint32_t)count;
    return good;
}

bool value_tolerance(const struct field_input *input)
{
    struct span rest = input->value;
    uint32_t seen = 0;
    do {
        const struct span limit = span_take_until(&rest, ',');
        if (!read_limit(limit, !rest.size, &seen, input->member)) {
            field_refuse(input, "'12 cells', '0.5%%' or '3 levels', or one of each with commas");
            report_help(input->report, "write decimals with a point, and thousands with no mark");
            return false;
        }
    } while (rest.size);
    return true;
}
