/* `EXPECT member [operator] value`: an assertion on a game's state, as export_json writes it. */
#ifndef CASES_EXPECT_H
#define CASES_EXPECT_H

#include "options/settings.h"

/*
 * If it doesn't hold, says so in `failures`, safely for a terminal and after "; " if need be.
 * False, with an error, if it makes no sense.
 */
bool expect_check(const struct expectation *expectation, struct span state, struct buffer *failures,
                  struct cub3d_report *report);

#endif
