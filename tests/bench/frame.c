/* bench-frame MAP: the CPU of each stage of an exact frame, by size, and by mode and depth. */

#include <stdio.h>

#include "baselines.h"
#include "cells/depth.h"
#include "cells/glyph.h"
#include "cells/screen.h"

enum stage { STEP, RENDER, CELLS, ENCODE, WHOLE, STAGE_COUNT };

struct timing {
    double microseconds[STAGE_COUNT];
    double bytes;
};

static void lap(struct timing *timing, enum stage stage, double *start)
{
    const double now = cpu_microseconds();
    timing->microseconds[stage] += (now - *start) / WALK_FRAMES;
    timing->microseconds[WHOLE] += (now - *start) / WALK_FRAMES;
    *start = now;
}

static struct timing time_walk(const struct cub3d_scene *scene, struct cub3d_screen_options options)
{
    struct walk walk = walk_begin(scene, options, CUB3D_QUALITY_EXACT);
    struct timing timing = {0};
    double start = cpu_microseconds();
    for (int i = 0; i < WALK_FRAMES; i++) {
        walk_on(&walk);
        lap(&timing, STEP, &start);
        const struct view view = walk_view(&walk);
        screen_render(walk.screen, &view);
        lap(&timing, RENDER, &start);
        const struct cub3d_frame *const frame = screen_fit(walk.screen);
        lap(&timing, CELLS, &start);
        timing.bytes +=
            (double)cub3d_encoder_encode(walk.encoder, frame, SIZE_MAX).size / WALK_FRAMES;
        lap(&timing, ENCODE, &start);
    }
    walk_end(&walk);
    return timing;
}

static void print_stages(const struct timing *timing)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        printf(" %7.0f", timing->microseconds[stage]);
    }
}

static void by_size(const struct cub3d_scene *scene)
{
    static const struct cub3d_screen_options SIZES[] = {
        {.columns = 80, .rows = 24}, {.columns = 160, .rows = 48}, {.columns = 400, .rows = 120}};
    puts("us a frame        step  render   cells  encode   whole ncurses   ratio");
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        const struct timing timing = time_walk(scene, SIZES[i]);
        const double ncurses = ncurses_cost(scene, SIZES[i], WALK_FRAMES).microseconds;
        printf("%3dx%-10d", SIZES[i].columns, SIZES[i].rows);
        print_stages(&timing);
        printf(" %7.0f %6.1fx\n", ncurses, ncurses / timing.microseconds[WHOLE]);
    }
}

static void by_mode_and_depth(const struct cub3d_scene *scene)
{
    puts("\n160x48            step  render   cells  encode   whole   bytes of half");
    for (enum cub3d_depth depth = 0; depth <= CUB3D_DEPTH_MONO; depth++) {
        double half = 0;
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            const struct cub3d_screen_options options = {
                .columns = 160, .rows = 48, .mode = mode, .depth = depth};
            const struct timing timing = time_walk(scene, options);
            half = mode == CUB3D_MODE_HALF ? timing.microseconds[WHOLE] : half;
            printf("%-9s %-4s", MODE_NAMES[mode], DEPTH_NAMES[depth]);
            print_stages(&timing);
            printf(" %7.0f %6.2fx\n", timing.bytes, timing.microseconds[WHOLE] / half);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: bench-frame MAP\n", stderr);
        return 2;
    }
    struct cub3d_scene *const scene = walk_load(argv[1]);
    by_size(scene);
    by_mode_and_depth(scene);
    cub3d_scene_free(scene);
    return 0;
}
