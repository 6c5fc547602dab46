/* The CPU time of each stage of a frame, on a walk. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include "walk.h"

enum stage { STAGE_STEP, STAGE_RENDER, STAGE_CELLS, STAGE_ENCODE, STAGE_WHOLE, STAGE_COUNT };

/* Means, for one frame. */
struct timing {
    double microseconds[STAGE_COUNT];
    double bytes;
};

/* The quickest of a few walks, each of which calls `step` before every frame. */
struct timing time_walk(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                        enum cub3d_quality quality, void (*step)(struct walk *walk));

/* Each stage's time, in a column. */
void timing_print(const struct timing *timing);

/* This thread's CPU time. */
double cpu_microseconds(void);

#endif
