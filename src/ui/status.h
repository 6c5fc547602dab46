/* What the panes say about a game, in the map's own words where it has them. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "controls/bindings.h"
#include "ui/pane.h"
#include "world/view.h"

/* Each of these adds a pane's text, set off from any before it; or nothing. */

/* What is left to find and to fight, and the keys that are held. */
void status_add_counts(struct buffer *out, const struct view *view);

/* Health and the clock, where there is something to shoot. */
void status_add_vitals(struct buffer *out, const struct view *view, bool unicode);

/* About what is at hand: a door, an exit that isn't open yet, or something just found. */
void status_add_prompt(struct buffer *out, const struct view *view,
                       const struct bindings *bindings);

/* A line of the table that follows a win, for each name among enemies and asteroids. */
void status_add_kills(struct buffer *out, const struct view *view, int32_t indent);

#endif
