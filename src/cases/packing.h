/*
 * A row of cells as one line of text. Stored files hold these, so the format must not change.
 *
 *     cell    = [glyph] color color ["(" repeats ")"]    foreground, then background
 *     glyph   = ":" digit | "'" character                a block's mask, or a character
 *     color   = digit digit digit digit | "." | "="      24 bits in base 64
 *
 * A glyph that is left out, and a "." for a colour, are those of the cell before.
 * A background of "=" is the cell's own foreground.
 */
#ifndef CASES_PACKING_H
#define CASES_PACKING_H

#include "base/escape.h"
#include "cub3d/screen.h"

/* A stored frame is shown in terminals, so one with a control character counts as damaged. */
static inline bool glyph_is_storable(uint32_t glyph)
{
    return (glyph >= ' ' && glyph <= '~') || !escape_is_harmful(glyph);
}

void pack_row(struct buffer *out, const struct cub3d_frame *frame, int32_t row);

/* False unless the text is exactly one row. Every character comes back as a CUB3D_CELL_LETTER. */
bool unpack_row(struct span text, struct cub3d_frame *frame, int32_t row);

#endif
