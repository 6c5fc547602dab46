/* A diff in a few lines of a log: its panels side by side, and the cell that differs most. */
#ifndef CASES_REPORT_DETAILS_H
#define CASES_REPORT_DETAILS_H

#include "cases/report/panel.h"

enum { DETAILS_LOG_WIDTH = 111 }; /* away from a terminal: three panels of 34 columns */

void details_add(struct buffer *out, const struct diff *diff, int32_t width,
                 struct panel_style style);

#endif
