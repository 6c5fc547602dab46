/* A snapshot case: the user's header of options, a `---` line, and the expected frame. */
#ifndef CASES_CASE_H
#define CASES_CASE_H

#include "cases/cache.h"

enum verdict {
    VERDICT_PASSED,
    VERDICT_UPDATED,
    VERDICT_FAILED, /* the frame is not the expected one, or none is expected */
    VERDICT_BROKEN, /* there is no frame to judge: the report says why */
    VERDICT_COUNT,
};

struct case_options {
    bool update;
    const char *diff_image; /* where to save one if the frame differs; or NULL */
    int32_t width;          /* that the details may take, in columns */
    bool colored;
};

/* What a failure has to say, safe for a terminal. Start from {0}. */
struct case_failure {
    struct buffer summary; /* one line, without its ending */
    struct buffer details;
};

/* Writes to the case only with `update`, and only if it would fail. */
enum verdict case_run(struct cache *cache, const char *path, const struct case_options *options,
                      struct case_failure *failure, struct cub3d_report *report);

#endif
