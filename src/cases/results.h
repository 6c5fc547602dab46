/* The results of `test`, gathered for a person and as JUnit XML. */
#ifndef CASES_RESULTS_H
#define CASES_RESULTS_H

#include "cases/case.h"

/* Start from {0}. */
struct results {
    bool colored; /* the text */
    size_t counts[VERDICT_COUNT];
    struct buffer text;
    struct buffer junit;
};

/* `report` says why a case is broken, and may hold warnings for any other. */
void results_add(struct results *results, const char *path, enum verdict verdict,
                 const struct case_failure *failure, const struct cub3d_report *report);

/* Completes both texts. True if no case failed. */
bool results_finish(struct results *results);
void results_free(struct results *results);

#endif
