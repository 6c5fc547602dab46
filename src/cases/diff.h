/* How two snapshots differ. */
#ifndef CASES_DIFF_H
#define CASES_DIFF_H

#include "base/box.h"
#include "cases/snapshot.h"
#include "options/settings.h"

struct diff {
    const struct snapshot *expected;
    const struct snapshot *actual;
    struct tolerance tolerance;
    bool same_shape; /* size, mode and depth */
    int32_t columns; /* of the two laid over each other */
    int32_t rows;
    uint32_t count;          /* of the cells that differ */
    struct cub3d_box bounds; /* around them */
    uint32_t levels;         /* the largest difference in a channel */
};

struct diff diff_snapshots(const struct snapshot *expected, const struct snapshot *actual,
                           struct tolerance tolerance);
bool diff_is_tolerable(const struct diff *diff);

/* NULL beyond the frame's edge. */
const struct cub3d_cell *diff_cell_at(const struct cub3d_frame *frame, int32_t x, int32_t y);

/* By cell_distance; and whether that, or the plain pictures, make it count as a difference. */
uint32_t diff_distance(const struct diff *diff, int32_t x, int32_t y);
bool diff_differs(const struct diff *diff, int32_t x, int32_t y);

/* One line, without its ending: how many cells differ, and where. */
void diff_add_summary(struct buffer *out, const struct diff *diff);

/* As in `columns 3-9 of row 2`. */
void diff_add_box(struct buffer *out, struct cub3d_box box);

#endif
