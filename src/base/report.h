/* Making diagnostics, and writing them out in the one style that every file format shares. */
#ifndef BASE_REPORT_H
#define BASE_REPORT_H

#include "base/buffer.h"
#include "cub3d/report.h"

enum { REPORT_LIMIT = 1000 }; /* diagnostics kept, of errors and of warnings each */

struct place {
    const char *path;   /* NULL if no file is at fault */
    uint32_t line;      /* 0 for the file as a whole */
    struct span source; /* the text of that line */
    size_t offset;      /* in bytes, into `source` */
};

static inline struct place place_in(const char *path)
{
    return (struct place){.path = path};
}

/* Counts the diagnostic, and keeps it unless there are too many. */
void report_add(struct cub3d_report *report, enum cub3d_severity severity, struct place place,
                const char *name, const char *format, va_list arguments)
    __attribute__((format(printf, 5, 0)));

/* Whether the next would only be counted, so that there is no need to work out its place. */
bool report_is_full(const struct cub3d_report *report, enum cub3d_severity severity);

/* Returns false, so that a reader can `return report_error(...)`. */
bool report_error(struct cub3d_report *report, struct place place, const char *name,
                  const char *format, ...) PRINTF_LIKE(4);
void report_warning(struct cub3d_report *report, struct place place, const char *name,
                    const char *format, ...) PRINTF_LIKE(4);
bool report_no_memory(struct cub3d_report *report);

/* Says how to fix the diagnostic that was just added. */
void report_help(struct cub3d_report *report, const char *format, ...) PRINTF_LIKE(2);

/* Helps with "did you mean", or else with the list of `names`, which ends with NULL. */
void report_suggest(struct cub3d_report *report, struct span word, const char *const *names);

/* Gives it an excerpt of several lines, with the caret on lines[marked]. */
void report_show(struct cub3d_report *report, const struct place *lines, size_t count,
                 size_t marked);

/* Puts the items from `first` on in the order of their lines and columns. */
void report_sort(struct cub3d_report *report, size_t first);

/* Keeps the first warning of each name from each file, and counts the others as omitted. */
void report_drop_repeats(struct cub3d_report *report);

/* `file:line:column: error: message [name]`, the excerpt and the help; safe for a terminal. */
void report_write_text(struct buffer *out, const struct cub3d_report *report, bool colored);

/* The items as a JSON array, each on a line that opens with `indent`. */
void report_write_json(struct buffer *out, const struct cub3d_report *report, const char *indent);

#endif
