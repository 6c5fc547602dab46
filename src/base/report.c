#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/utf8.h"

static uint32_t count_characters(struct span text)
{
    uint32_t count = 0;
    for (; text.size; count++) {
        utf8_take(&text);
    }
    return count;
}

static void free_diagnostic(struct cub3d_diagnostic *item)
{
    free(item->path);
    free(item->message);
    free(item->mend);
    free(item->excerpt);
}

void cub3d_report_clear(struct cub3d_report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        free_diagnostic(&report->items[i]);
    }
    free(report->items);
    *report = (struct cub3d_report){0};
}

struct cub3d_diagnostic *report_add(struct cub3d_report *report, enum cub3d_severity severity,
                                    struct place place, const char *name, const char *format,
                                    va_list arguments)
{
    report->errors += severity == CUB3D_ERROR;
    struct cub3d_diagnostic *const items =
        report->count < REPORT_LIMIT ? realloc(report->items, (report->count + 1) * sizeof *items)
                                     : NULL;
    if (!items) {
        report->omitted++;
        return NULL;
    }
    report->items = items;
    struct buffer message = {0};
    buffer_vprintf(&message, format, arguments);
    struct cub3d_diagnostic *const item = &items[report->count];
    *item = (struct cub3d_diagnostic){
        .severity = severity,
        .name = name,
        .path = strdup(place.path ? place.path : ""),
        .line = place.line,
        .column = 1 + count_characters((struct span){place.source.data, place.offset}),
        .message = message.data,
        .mend = strdup(""),
        .excerpt = strdup(""),
    };
    if (!item->path || !item->message || !item->mend || !item->excerpt) {
        free_diagnostic(item);
        report->omitted++;
        return NULL;
    }
    report->count++;
    return item;
}

bool report_error(struct cub3d_report *report, struct place place, const char *name,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, CUB3D_ERROR, place, name, format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(struct cub3d_report *report, struct place place, const char *name,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, CUB3D_WARNING, place, name, format, arguments);
    va_end(arguments);
}

bool report_no_memory(struct cub3d_report *report)
{
    return report_error(report, place_in(NULL), "no-memory", "out of memory");
}

void report_mend(struct cub3d_report *report, const char *format, ...)
{
    if (!report->count || report->omitted) {
        return;
    }
    struct buffer mend = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&mend, format, arguments);
    va_end(arguments);
    if (mend.data) {
        free(report->items[report->count - 1].mend);
        report->items[report->count - 1].mend = mend.data;
    }
}

void report_suggest(struct cub3d_report *report, struct span word, const char *const *names)
{
    const char *const meant = span_suggest(word, names);
    if (meant) {
        report_mend(report, "did you mean '%s'?", meant);
        return;
    }
    struct buffer list = {0};
    for (size_t i = 0; names[i]; i++) {
        buffer_printf(&list, "%s%s", i ? ", " : "", names[i]);
    }
    report_mend(report, "choose from %s", buffer_text(&list));
    buffer_free(&list);
}

void report_write_text(struct buffer *out, const struct cub3d_report *report, bool colored)
{
    (void)colored;
    for (size_t i = 0; i < report->count; i++) {
        const struct cub3d_diagnostic *const item = &report->items[i];
        escape_terminal(out, span_of(*item->path ? item->path : "cub3d-tty"));
        if (item->line) {
            buffer_printf(out, ":%u:%u", item->line, item->column);
        }
        buffer_add_text(out, item->severity == CUB3D_ERROR ? ": error: " : ": warning: ");
        escape_terminal(out, span_of(item->message));
        buffer_printf(out, " [%s]\n%s", item->name, item->excerpt);
        if (*item->mend) {
            buffer_add_text(out, "  help: ");
            escape_terminal(out, span_of(item->mend));
            buffer_add_text(out, "\n");
        }
    }
}
