/* The results of `test`: a log for a person, and the other forms that were asked for. */
#ifndef CASES_REPORT_RESULTS_H
#define CASES_REPORT_RESULTS_H

#include "cases/report/panel.h"
#include "cases/run.h"

struct results_options {
    bool quiet; /* the log has only the names that failed, and the count */
    bool brief; /* it has no panels */
    int32_t width;
    struct panel_style style; /* the log has colour unless this is mono */
    bool junit;
    bool html;
};

/* Start from {options}. */
struct results {
    struct results_options options;
    size_t counts[VERDICT_COUNT];
    size_t acceptable;
    size_t pictured; /* failures that have had their panels in the log */
    struct buffer failed;
    struct buffer log;
    struct buffer junit;
    struct buffer html;
};

/* `note`, unless NULL, is a line for the log below a failure. */
void results_add(struct results *results, const struct case_result *result, const char *note);

/* Completes the texts. True if no case failed. */
bool results_finish(struct results *results, size_t skipped);
void results_free(struct results *results);

#endif
