/* Results as JUnit XML. */
#ifndef CASES_REPORT_JUNIT_H
#define CASES_REPORT_JUNIT_H

#include "cases/run.h"

void junit_add_case(struct buffer *cases, const struct case_result *result);

/* The whole document, round the cases that were added. */
void junit_write(struct buffer *out, const struct buffer *cases,
                 const size_t counts[VERDICT_COUNT]);

#endif
