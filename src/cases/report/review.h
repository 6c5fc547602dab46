/* --review: one failure at a time on the whole terminal, until a key says what becomes of it. */
#ifndef CASES_REPORT_REVIEW_H
#define CASES_REPORT_REVIEW_H

#include "cases/run.h"
#include "terminal/session.h"

enum decision { DECISION_ACCEPT, DECISION_REJECT, DECISION_SKIP, DECISION_QUIT };

/* Shows an acceptable case, the `number`th of `count`. It writes no file. */
enum decision review_case(struct session *session, const struct case_result *result, size_t number,
                          size_t count);

#endif
