/* Reports as text for people, and as JSON for editors. */

#include <string.h>

#include "base/escape.h"
#include "base/report.h"

static const char BOLD[] = "\033[1m";
static const char CYAN[] = "\033[1;36m";
static const char PLAIN[] = "\033[0m";

static const struct {
    const char *name;
    const char *style;
} SEVERITIES[] = {
    [CUB3D_WARNING] = {"warning", "\033[1;35m"},
    [CUB3D_ERROR] = {"error", "\033[1;31m"},
};

static const char *styled(bool colored, const char *style)
{
    return colored ? style : "";
}

/* Only the caret's line has no number before its bar. */
static void write_excerpt(struct buffer *out, const struct cub3d_diagnostic *item, bool colored)
{
    for (struct span rest = span_of(item->excerpt); rest.size;) {
        const struct span line = span_take_until(&rest, '\n');
        if (colored && line.data[strspn(line.data, " ")] == '|') {
            buffer_printf(out, "%.*s%s^%s\n", (int)line.size - 1, line.data,
                          SEVERITIES[item->severity].style, PLAIN);
        } else {
            buffer_printf(out, "%.*s\n", (int)line.size, line.data);
        }
    }
}

static void write_item(struct buffer *out, const struct cub3d_diagnostic *item, bool colored)
{
    buffer_add_text(out, styled(colored, BOLD));
    escape_terminal(out, span_of(*item->path ? item->path : "cub3d-tty"));
    if (item->line) {
        buffer_printf(out, ":%u:%u", item->line, item->column);
    }
    buffer_printf(out, ": %s%s:%s ", styled(colored, SEVERITIES[item->severity].style),
                  SEVERITIES[item->severity].name, styled(colored, PLAIN));
    escape_terminal(out, span_of(item->message));
    buffer_printf(out, " [%s]\n", item->name);
    write_excerpt(out, item, colored);
    if (*item->mend) {
        buffer_printf(out, "  %shelp:%s ", styled(colored, CYAN), styled(colored, PLAIN));
        escape_terminal(out, span_of(item->mend));
        buffer_add_text(out, "\n");
    }
}

void report_write_text(struct buffer *out, const struct cub3d_report *report, bool colored)
{
    for (size_t i = 0; i < report->count; i++) {
        write_item(out, &report->items[i], colored);
    }
    if (report->omitted) {
        buffer_printf(
            out, "%zu more not shown; `cub3d-tty check` lists up to %d errors and %d warnings\n",
            report->omitted, REPORT_LIMIT, REPORT_LIMIT);
    }
}

static void write_member(struct buffer *out, const char *name, const char *text)
{
    buffer_printf(out, ", \"%s\": ", name);
    escape_json(out, span_of(text));
}

void report_write_json(struct buffer *out, const struct cub3d_report *report, const char *indent)
{
    buffer_add_text(out, "[");
    for (size_t i = 0; i < report->count; i++) {
        const struct cub3d_diagnostic *const item = &report->items[i];
        buffer_printf(out, "%s\n%s{\"file\": ", i ? "," : "", indent);
        escape_json(out, span_of(item->path));
        buffer_printf(out, ", \"line\": %u, \"column\": %u", item->line, item->column);
        write_member(out, "severity", SEVERITIES[item->severity].name);
        write_member(out, "name", item->name);
        write_member(out, "message", item->message);
        write_member(out, "help", item->mend);
        buffer_add_text(out, "}");
    }
    buffer_add_text(out, "]");
}
