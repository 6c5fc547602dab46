/* What the encoder is measured against, each on the walk's frames in half blocks. */
#ifndef BENCH_BASELINES_H
#define BENCH_BASELINES_H

#include "walk.h"

/* Means, for one frame. */
struct cost {
    double bytes;
    double microseconds;
};

/*
 * A plain exact differ: changed cells only, an absolute move at each row and gap, a 38;2 or 48;2
 * sequence whenever that pen differs, and a space where both halves agree.
 */
double baseline_bytes(const struct cub3d_scene *scene, struct cub3d_screen_options options);

/* ncurses under xterm-direct, with alloc_pair. Only its drawing is timed. */
struct cost ncurses_cost(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                         int frames);

#endif
