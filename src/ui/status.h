/* What the panes say about a game, in the map's own words where it has them. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "controls/bindings.h"
#include "ui/pane.h"
#include "world/view.h"

/* Adds what sets one item off from the last, if there is one. */
void status_add_separator(struct buffer *out);

/* Each of these adds a pane's text, set off from any before it; or nothing. */

/* An action's first key and what it does, if it is bound. */
void status_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                    const char *what);

/* What is left to find and to fight, and the keys that are held. */
void status_add_counts(struct buffer *out, const struct view *view);

/* Health and the clock, where there is something to shoot. */
void status_add_vitals(struct buffer *out, const struct view *view, bool unicode);

/* About what is at hand: a door, an exit that isn't open yet, or something just found. */
void status_add_prompt(struct buffer *out, const struct view *view,
                       const struct bindings *bindings);

/* A line of the table that follows a win, for each name among enemies and asteroids. */
void status_add_kills(struct buffer *out, const struct view *view, int32_t indent);

/* A user's text, made safe, and cut to `columns` so that it can't push the rest off its line. */
void status_add_short(struct buffer *out, struct span text, int32_t columns);

/* As in 1:05.3. */
void status_add_time(struct buffer *out, uint32_t ticks);

#endif
