/* Keyboard layouts without Latin letters, on which keys go by their place. */
#ifndef CONTROLS_LAYOUTS_H
#define CONTROLS_LAYOUTS_H

#include "terminal/input.h"

/* The key in that place on a US keyboard, if the key is of such a layout; otherwise its own code.
 */
uint32_t layout_latin_key(const struct key_event *key);

#endif
