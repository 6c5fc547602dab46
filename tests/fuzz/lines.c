/* Any bytes as `KEY value` lines, with every kind of value tried on each. */

#include <string.h>

#include "base/color.h"
#include "base/lines.h"
#include "fuzz/fuzz.h"

static void require_within(struct span part, struct span whole)
{
    require(part.data >= whole.data && part.data + part.size <= whole.data + whole.size);
}

static void read_value(const struct line *line, struct cub3d_report *report)
{
    static const char *const KEYS[] = {"VERSION", "MAP", "SIZE", "FOG", NULL};
    uint32_t color = 0;
    uint64_t count = 0;
    double number = 0;
    require(!color_parse(line->value, &color) || color >> 24 == 0);
    require(!span_to_unsigned(line->value, 1000, &count) || count <= 1000);
    require(!span_to_decimal(line->value, -360, 360, &number) || (number >= -360 && number <= 360));
    for (struct span rest = line->value; rest.size;) {
        require_within(span_unquote(span_take_quoted(&rest)), line->value);
    }
    check_version(line->value, 1, line_place(line, line->value), report);
    if (span_index(line->key, KEYS) < 0) {
        report_warning(report, line_place(line, line->key), "key", "%.*s", SPAN_ARGS(line->key));
        report_suggest(report, line->key, KEYS);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct cub3d_report report = {0};
    struct lines lines = lines_open("fuzz", text);
    lines_check_text(&lines, &report);
    uint32_t previous = 0;
    for (struct line line; lines_next_entry(&lines, &line); previous = line.number) {
        require(line.number > previous && line.key.size > 0);
        require(!memchr(line.text.data, '\n', line.text.size));
        require(!memchr(line.text.data, '\r', line.text.size));
        require_within(line.text, text);
        require_within(line.key, line.text);
        require_within(line.value, line.text);
        read_value(&line, &report);
    }
    require(!lines.rest.size);
    require_harmless(&report);
    cub3d_report_clear(&report);
    return 0;
}
