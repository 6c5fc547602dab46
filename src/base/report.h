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

/* Counts the diagnostic, and returns it if it is kept. */
struct cub3d_diagnostic *report_add(struct cub3d_report *report, enum cub3d_severity severity,
                                    struct place place, const char *name, const char *format,
                                    va_list arguments) __attribute__((format(printf, 5, 0)));

/* Returns false, so that a reader can `return report_error(...)`. */
bool report_error(struct cub3d_report *report, struct place place, const char *name,
                  const char *format, ...) PRINTF_LIKE(4);
void report_warning(struct cub3d_report *report, struct place place, const char *name,
                    const char *format, ...) PRINTF_LIKE(4);
bool report_no_memory(struct cub3d_report *report);

/* Says how to mend the diagnostic that was just added. */
void report_mend(struct cub3d_report *report, const char *format, ...) PRINTF_LIKE(2);

/* Mends it with "did you mean", or else with the list of `names`, which ends with NULL. */
void report_suggest(struct cub3d_report *report, struct span word, const char *const *names);

/* `file:line:column: error: message [name]`, the excerpt and the mend; safe for a terminal. */
void report_write_text(struct buffer *out, const struct cub3d_report *report, bool colored);

#endif
