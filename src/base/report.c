#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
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

bool report_is_full(const struct cub3d_report *report, enum cub3d_severity severity)
{
    return (severity == CUB3D_ERROR ? report->errors : report->warnings) >= REPORT_LIMIT;
}

/* Takes over the item's strings. The array doubles whenever its count is a power of two. */
static bool keep(struct cub3d_report *report, struct cub3d_diagnostic item)
{
    struct cub3d_diagnostic *items = report->items;
    if ((report->count & (report->count - 1)) == 0) {
        items = realloc(items, MAX(2 * report->count, 1) * sizeof *items);
        report->items = items ? items : report->items;
    }
    if (!items || !item.path || !item.message || !item.mend || !item.excerpt) {
        free_diagnostic(&item);
        return false;
    }
    items[report->count++] = item;
    return true;
}

void report_add(struct cub3d_report *report, enum cub3d_severity severity, struct place place,
                const char *name, const char *format, va_list arguments)
{
    report->kept_last = !report_is_full(report, severity);
    if (report->kept_last) {
        struct buffer message = {0};
        buffer_vprintf(&message, format, arguments);
        const struct cub3d_diagnostic item = {
            .severity = severity,
            .name = name,
            .path = strdup(place.path ? place.path : ""),
            .line = place.line,
            .column = 1 + count_characters((struct span){place.source.data, place.offset}),
            .message = message.data,
            .mend = strdup(""),
            .excerpt = strdup(""),
        };
        report->kept_last = keep(report, item);
    }
    report->errors += severity == CUB3D_ERROR;
    report->warnings += severity == CUB3D_WARNING;
    report->omitted += !report->kept_last;
    if (place.line && place.source.data) {
        report_show(report, &place, 1, 0);
    }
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

static void replace_text(char **text, struct buffer *with)
{
    if (with->failed) {
        buffer_free(with);
        return;
    }
    free(*text);
    *text = with->data;
}

void report_help(struct cub3d_report *report, const char *format, ...)
{
    if (report->kept_last) {
        struct buffer help = {0};
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&help, format, arguments);
        va_end(arguments);
        replace_text(&report->items[report->count - 1].mend, &help);
    }
}

void report_show(struct cub3d_report *report, const struct place *lines, size_t count,
                 size_t marked)
{
    if (report->kept_last) {
        struct buffer excerpt = {0};
        excerpt_write(&excerpt, lines, count, marked);
        replace_text(&report->items[report->count - 1].excerpt, &excerpt);
    }
}

void report_suggest(struct cub3d_report *report, struct span word, const char *const *names)
{
    if (!report->kept_last) {
        return;
    }
    const char *const meant = span_suggest(word, names);
    if (meant) {
        report_help(report, "did you mean '%s'?", meant);
        return;
    }
    struct buffer list = {0};
    for (size_t i = 0; names[i]; i++) {
        buffer_printf(&list, "%s%s", i ? ", " : "", names[i]);
    }
    report_help(report, "choose from %s", buffer_text(&list));
    buffer_free(&list);
}

static int compare_places(const void *left, const void *right)
{
    const struct cub3d_diagnostic *const a = left;
    const struct cub3d_diagnostic *const b = right;
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    if (a->column != b->column) {
        return a->column < b->column ? -1 : 1;
    }
    return strcmp(a->message, b->message); /* qsort need not be stable */
}

void report_sort(struct cub3d_report *report, size_t first)
{
    if (first < report->count) {
        qsort(report->items + first, report->count - first, sizeof *report->items, compare_places);
    }
    report->kept_last = false;
}

void report_drop_repeats(struct cub3d_report *report)
{
    size_t kept = 0;
    for (size_t i = 0; i < report->count; i++) {
        struct cub3d_diagnostic *const item = &report->items[i];
        bool repeats = false;
        for (size_t j = 0; j < kept && item->severity == CUB3D_WARNING && !repeats; j++) {
            repeats = strcmp(item->name, report->items[j].name) == 0 &&
                      strcmp(item->path, report->items[j].path) == 0;
        }
        if (repeats) {
            free_diagnostic(item);
            report->omitted++;
        } else {
            report->items[kept++] = *item;
        }
    }
    report->count = kept;
}
