#include "timing.h"

#include <stdio.h>

#include "cells/screen.h"
#include "terminal/clock.h"

enum { RUNS = 3 };

double cpu_microseconds(void)
{
    return (double)clock_read(CLOCK_THREAD_CPUTIME_ID) * 1000 / MILLISECOND;
}

static void lap(struct timing *timing, enum stage stage, double *start)
{
    const double now = cpu_microseconds();
    timing->microseconds[stage] += (now - *start) / WALK_FRAMES;
    timing->microseconds[STAGE_WHOLE] += (now - *start) / WALK_FRAMES;
    *start = now;
}

static struct timing time_once(struct walk walk, void (*step)(struct walk *walk))
{
    struct timing timing = {0};
    double start = cpu_microseconds();
    for (int i = 0; i < WALK_FRAMES; i++) {
        step(&walk);
        lap(&timing, STAGE_STEP, &start);
        const struct view view = walk_view(&walk);
        screen_render(walk.screen, &view);
        lap(&timing, STAGE_RENDER, &start);
        const struct cub3d_frame *const frame = screen_fit(walk.screen);
        lap(&timing, STAGE_CELLS, &start);
        timing.bytes +=
            (double)cub3d_encoder_encode(walk.encoder, frame, SIZE_MAX).size / WALK_FRAMES;
        lap(&timing, STAGE_ENCODE, &start);
    }
    walk_end(&walk);
    return timing;
}

struct timing time_walk(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                        enum cub3d_quality quality, void (*step)(struct walk *walk))
{
    struct timing best = {0};
    for (int run = 0; run < RUNS; run++) {
        const struct timing timing = time_once(walk_begin(scene, options, quality), step);
        if (run == 0 || timing.microseconds[STAGE_WHOLE] < best.microseconds[STAGE_WHOLE]) {
            best = timing;
        }
    }
    return best;
}

void timing_print(const struct timing *timing)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        printf(" %7.0f", timing->microseconds[stage]);
    }
}
