/* The help pane, made from the action table and the keys as they are bound. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "controls/bindings.h"
#include "ui/pane.h"

/* `hidden` has a bit for each action to leave out. Returns how far it can be scrolled. */
int32_t help_draw(const struct ui *ui, const struct bindings *bindings, uint32_t hidden,
                  int32_t scroll);

#endif
