/* What the encoder is measured against, each on the walk's frames in half blocks. */
#ifndef BENCH_BASELINES_H
#define BENCH_BASELINES_H

#define ZLIB_CONST
#include <zlib.h>

#include "base/buffer.h"
#include "timing.h"

/* Means, for one frame. */
struct cost {
    double bytes;
    double deflated; /* as ssh -C sends them */
    double microseconds;
};

/* Adds up frames, for their mean cost. Start from {0}. */
struct totals {
    struct cost total;
    int frames;
    z_stream stream;
};

void totals_add(struct totals *totals, struct span frame, double microseconds);
struct cost totals_mean(struct totals *totals);

/*
 * A plain exact differ: changed cells only, an absolute move at each row and gap, a 38;2 or 48;2
 * sequence whenever that colour differs, and a space where both halves agree.
 */
struct cost baseline_cost(const struct cub3d_scene *scene, struct cub3d_screen_options options);

/* ncurses under xterm-direct, with alloc_pair. Only its drawing is timed. */
struct cost ncurses_cost(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                         int frames);

#endif
