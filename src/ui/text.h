/* Pieces of a pane's text. */
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include "controls/bindings.h"
#include "ui/pane.h"

/* Adds what sets one item off from the last, if there is one. */
void text_add_separator(struct buffer *out);

/* An item: an action's first key and what it does; or nothing, if it has no key. */
void text_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                  const char *what);

/* A user's text, made safe, and cut to `columns` so that it can't push the rest off its line. */
void text_add_short(struct buffer *out, struct span text, int32_t columns);

/* As in 1:05.3. */
void text_add_time(struct buffer *out, uint32_t ticks);

/* Pads what was added from `start` on out to a column, with at least one space. */
void text_pad(struct buffer *out, size_t start, int32_t column);

/* Breaks a line at separators to fit `columns`, into up to `most`. Returns how many. */
int32_t text_wrap(struct buffer *line, int32_t columns, int32_t most);

#endif
