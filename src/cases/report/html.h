/* Results as one HTML page that fetches nothing. */
#ifndef CASES_REPORT_HTML_H
#define CASES_REPORT_HTML_H

#include "cases/run.h"

/* Adds a case that failed or was updated. */
void html_add_case(struct buffer *cases, const struct case_result *result);

/* The whole page, round the cases that were added. */
void html_write(struct buffer *out, const struct buffer *cases, const char *title);

#endif
