/* Running a case, and accepting what it draws. */
#ifndef CASES_RUN_H
#define CASES_RUN_H

#include "cases/cache.h"
#include "cases/case.h"
#include "cases/diff.h"

enum verdict {
    VERDICT_PASSED,
    VERDICT_UPDATED,
    VERDICT_FAILED, /* the frame or the state is not the expected one, or no frame is expected */
    VERDICT_BROKEN, /* it can't be judged: the report says why */
    VERDICT_COUNT,
};

/* It points into itself, and into the cache until that next draws. */
struct case_result {
    struct case_file file;
    enum verdict verdict;
    bool is_acceptable; /* it fails, and would pass with the frame that it drew */
    struct snapshot actual;
    struct diff diff;      /* {0} if nothing was drawn */
    struct buffer summary; /* of a failure: one line, without its ending, safe for a terminal */
    struct cub3d_report report; /* may hold warnings whatever the verdict */
};

/* Writes nothing. */
void case_run(struct case_result *result, struct cache *cache, const char *path);
void case_result_free(struct case_result *result);

/* Rewrites an acceptable case. The diff stays, as before and after. */
void case_accept(struct case_result *result);

/* Whether there are two frames to compare, and they differ. */
bool case_has_changed(const struct case_result *result);

/* The summary; or for a broken case its first error, as it came. */
const char *case_reason(const struct case_result *result);

/* A new game, after all of the case's input; or NULL. */
struct cub3d_game *case_play(const struct case_file *file, struct cache *cache,
                             struct cub3d_report *report);

#endif
