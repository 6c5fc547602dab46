/* A small bitmap font, for pictures of frames that hold characters. */
#ifndef EXPORT_FONT_H
#define EXPORT_FONT_H

#include <stdint.h>

enum { FONT_WIDTH = 6, FONT_HEIGHT = 12 };

/* A byte for each row, with bit 0 leftmost. Beyond ASCII and a few symbols, a hollow box. */
void font_dots(uint32_t glyph, uint8_t dots[FONT_HEIGHT]);

#endif
