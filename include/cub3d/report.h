/* Errors and warnings, as values that the caller owns. */
#ifndef CUB3D_REPORT_H
#define CUB3D_REPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CUB3D_API __attribute__((visibility("default")))

enum cub3d_severity { CUB3D_WARNING = 1, CUB3D_ERROR };

/* The strings hold the user's bytes as they came: escape them before showing them. */
struct cub3d_diagnostic {
    enum cub3d_severity severity;
    const char *name; /* stable, such as "open-map" */
    char *path;       /* empty if no file is at fault */
    uint32_t line;    /* from 1; 0 for the file as a whole */
    uint32_t column;  /* from 1, in characters */
    char *message;
    char *mend;    /* what to do about it; may be empty */
    char *excerpt; /* numbered source lines and a caret, already escaped; may be empty */
};

/* Start from {0}. Any call that can fail adds to it. */
struct cub3d_report {
    struct cub3d_diagnostic *items;
    size_t count;
    size_t errors;   /* omitted ones included */
    size_t warnings; /* likewise */
    size_t omitted;  /* found but not kept, for there were too many */
    bool kept_last;  /* whether the last item is the last one found */
};

/* Frees the items and leaves the report empty. */
CUB3D_API void cub3d_report_clear(struct cub3d_report *report);

#endif
