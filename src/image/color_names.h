/* X11's colour names, which XPM files use. */
#ifndef IMAGE_COLOR_NAMES_H
#define IMAGE_COLOR_NAMES_H

#include "base/span.h"

/* Reads `red`, `Light Grey`, `gray40` or `SteelBlue3`, as 0xRRGGBB. */
bool color_from_name(struct span text, uint32_t *color);

#endif
