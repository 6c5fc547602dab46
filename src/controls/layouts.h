/* Keyboard layouts without Latin letters, on which keys go by their place. */
#ifndef CONTROLS_LAYOUTS_H
#define CONTROLS_LAYOUTS_H

#include "terminal/input.h"

/* For a key of such a layout, the key in its place on a US keyboard; else its own code. */
uint32_t layout_latin_key(const struct key_event *key);

#endif
