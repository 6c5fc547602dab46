/* How two snapshots differ, told so that a person can see where. */
#ifndef CASES_DIFF_H
#define CASES_DIFF_H

#include "cases/snapshot.h"
#include "options/settings.h"
#include "render/box.h"

struct diff {
    const struct snapshot *expected;
    const struct snapshot *actual;
    struct tolerance tolerance;
    bool same_shape; /* size, mode and depth */
    int32_t columns; /* of the two laid over each other */
    int32_t rows;
    uint32_t count;    /* of the cells that differ */
    struct box bounds; /* around them */
    uint32_t levels;   /* the largest difference in a channel */
};

struct diff diff_snapshots(const struct snapshot *expected, const struct snapshot *actual,
                           struct tolerance tolerance);
bool diff_is_tolerable(const struct diff *diff);

/* One line, without its ending: how many cells differ, and where. */
void diff_add_summary(struct buffer *out, const struct diff *diff);

/* Expected, actual and the difference side by side, in bands that fit `width` columns. */
void diff_add_pictures(struct buffer *out, const struct diff *diff, int32_t width, bool colored);

/* The same three in their colours, as a PNG. */
bool diff_write_png(struct buffer *out, const struct diff *diff, struct cub3d_report *report);

#endif
