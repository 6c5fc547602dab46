/* The one writer of colour sequences. They use semicolons, which every terminal reads. */
#ifndef WIRE_ANSI_H
#define WIRE_ANSI_H

#include "base/buffer.h"
#include "cub3d/screen.h"

enum {
    COLOR_UNKNOWN = 0x1000000,
    COLOR_INDEXED = 0x2000000, /* added to one of xterm's fixed colours, to send it by its index */
    ANSI_SGR_MAX_BYTES = 40,
};

/* The colours that a terminal draws with. */
struct sgr {
    uint32_t foreground;
    uint32_t background;
};

/* These write at `out` and return the end of what they wrote, but may scribble 2 bytes past it. */
char *ansi_put_number(char *out, uint32_t number); /* below 10,000 */

/* Changes those of `*sgr` that differ from `wanted`, bar any wanted as COLOR_UNKNOWN. */
char *ansi_put_sgr(char *out, enum cub3d_depth depth, struct sgr *sgr, struct sgr wanted);

/* A row of cells as colours and glyphs, ending in a reset but no newline. */
void ansi_add_cells(struct buffer *out, enum cub3d_depth depth, const struct cub3d_cell *cells,
                    size_t count);

#endif
