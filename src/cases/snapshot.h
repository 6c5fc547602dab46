/*
 * A frame as a snapshot case keeps it: a picture for people, and every cell, losslessly.
 * docs/snapshots.md gives the format.
 */
#ifndef CASES_SNAPSHOT_H
#define CASES_SNAPSHOT_H

#include "base/lines.h"
#include "cub3d/screen.h"

enum { SNAPSHOT_VERSION = 1 };

struct snapshot {
    struct cub3d_frame frame;
    struct cub3d_frame picture; /* the same view by text_options; only its glyphs count */
};

void snapshot_write(struct buffer *out, const struct snapshot *snapshot);

/* Adds size, mode and depth, as in `80x24 half true`. */
void snapshot_add_shape(struct buffer *out, const struct cub3d_frame *frame);
bool snapshot_read_shape(struct span text, struct cub3d_frame *frame);

/* Reads all that is left of `lines` into a snapshot that is {0}. Free it even if this fails. */
bool snapshot_read(struct snapshot *snapshot, struct lines lines, struct cub3d_report *report);

/* Only for a snapshot that was read. */
void snapshot_free(struct snapshot *snapshot);

#endif
