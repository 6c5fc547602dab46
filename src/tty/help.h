/* The help pane, made from the action table and the keys as they are bound. */
#ifndef TTY_HELP_H
#define TTY_HELP_H

#include "tty/bindings.h"
#include "tty/pane.h"

/* `hidden` has a bit for each action to leave out. Returns how far it can be scrolled. */
int32_t help_draw(const struct easel *easel, const struct bindings *bindings, uint32_t hidden,
                  int32_t scroll);

#endif
