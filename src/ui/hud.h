/* What is written over the picture: the minimap's frame, the status line, prompts and dialogs. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "controls/bindings.h"
#include "ui/pane.h"
#include "world/view.h"

/* Adds an action's first key and what it does, set off from any text before; nothing if unbound. */
void hud_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                 const char *what);

void hud_draw_minimap(const struct ui *ui, struct box box, const struct view *view);

/* Adds the status line: nothing on a map with no goal and no danger. */
void hud_add_status(struct buffer *out, const struct view *view);

/* Offers the door that is in reach, if there is one. */
void hud_draw_prompt(const struct ui *ui, const struct view *view, const struct bindings *bindings);

void hud_draw_win(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                  bool has_next_map);

#endif
