/* bench-frame MAP: the CPU of each stage of an exact frame, by size, and by mode and depth. */

#include <stdio.h>

#include "baselines.h"
#include "cells/depth.h"
#include "cells/glyph.h"

static void by_size(const struct cub3d_scene *scene)
{
    static const struct cub3d_screen_options SIZES[] = {
        {.columns = 80, .rows = 24}, {.columns = 160, .rows = 48}, {.columns = 400, .rows = 120}};
    puts("us a frame        step  render   cells  encode   whole ncurses   ratio");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const struct timing timing = time_walk(scene, SIZES[i], CUB3D_QUALITY_EXACT, walk_on);
        const double ncurses = ncurses_cost(scene, SIZES[i], WALK_FRAMES).microseconds;
        printf("%3dx%-10d", SIZES[i].columns, SIZES[i].rows);
        timing_print(&timing);
        printf(" %7.0f %6.1fx\n", ncurses, ncurses / timing.microseconds[STAGE_WHOLE]);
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
            const struct timing timing = time_walk(scene, options, CUB3D_QUALITY_EXACT, walk_on);
            half = mode == CUB3D_MODE_HALF ? timing.microseconds[STAGE_WHOLE] : half;
            printf("%-9s %-4s", MODE_NAMES[mode], DEPTH_NAMES[depth]);
            timing_print(&timing);
            printf(" %7.0f %6.2fx\n", timing.bytes, timing.microseconds[STAGE_WHOLE] / half);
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
