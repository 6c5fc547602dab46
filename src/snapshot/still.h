/*
 * A frame as a snapshot case keeps it: a picture for people, and every cell, losslessly.
 * docs/snapshots.md gives the format.
 */
#ifndef SNAPSHOT_STILL_H
#define SNAPSHOT_STILL_H

#include "base/lines.h"
#include "cub3d/screen.h"

struct still {
    struct cub3d_frame frame;
    struct cub3d_frame picture; /* the same view by text_options; only its glyphs count */
};

void still_write(struct buffer *out, const struct still *still);

/* Adds size, mode and depth, as in `80x24 half true`. */
void still_add_shape(struct buffer *out, const struct cub3d_frame *frame);

/* Reads all that is left of `lines` into a still that is {0}. Free it even if this fails. */
bool still_read(struct still *still, struct lines lines, struct cub3d_report *report);

/* Only for a still that was read. */
void still_free(struct still *still);

#endif
