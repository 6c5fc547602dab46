/* Numbered source lines and a caret, as a compiler shows them, and safe for a terminal. */
#ifndef BASE_EXCERPT_H
#define BASE_EXCERPT_H

#include "base/report.h"

enum { TAB_STOP = 4 };

/* Adds `lines`, with a caret under the place of lines[marked]. Long lines are cut around it. */
void excerpt_write(struct buffer *out, const struct place *lines, size_t count, size_t marked);

#endif
