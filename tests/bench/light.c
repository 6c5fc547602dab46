/* bench-light: what a sky, lamps and fences add to the CPU and the bytes of a frame. */

#include <stdio.h>

#include "cells/glyph.h"
#include "scene/scene.h"
#include "timing.h"

#define YARD                                                                                       \
    "NO palace/wall.png\nSO palace/wall.png\nWE palace/wall.png\nEA palace/wall.png\nC "           \
    "84,178,250\n"                                                                                 \
    "TILE 3 wall palace/arch.png\nTILE t sprite palace/brazier-1.png\n"                            \
    "131313131313131313131\n"                                                                      \
    "1t00000001000000000t1\n"                                                                      \
    "300000000f00000000003\n"                                                                      \
    "100fff000f00010001001\n"                                                                      \
    "300ft000000000t000003\n"                                                                      \
    "100f00000000010001001\n"                                                                      \
    "300000001t10000000003\n"                                                                      \
    "10000000000000ffff111\n"                                                                      \
    "3001000000000000000t3\n"                                                                      \
    "100000t000N0000000001\n"                                                                      \
    "3001000000000000f0003\n"                                                                      \
    "10000000ffff0000f0001\n"                                                                      \
    "3t000000000t000010003\n"                                                                      \
    "131313131313131313131\n"

/* Walls stand where the fences would, so that the walk is much the same. */
#define PLAIN "TILE f wall palace/wall.png\n"
#define LIT "TILE f fence\nSKY dusk\nAMBIENT 0.3\nLIGHT t #ffaa55 4\n"

static const char *const FLOORS[][3] = {
    {"textured floor", "F palace/floor.png\n" PLAIN YARD, "F palace/floor.png\n" LIT YARD},
    {"floor of one colour", "F 170,90,60\n" PLAIN YARD, "F 170,90,60\n" LIT YARD},
};

static struct timing measure(const char *map, struct cub3d_screen_options options,
                             enum cub3d_quality quality)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene = or_exit(
        scene_parse(SOURCE_ROOT "/maps/textures/yard.cub", span_of(map), NULL, &report), &report);
    const struct timing timing = time_walk(scene, options, quality, walk_on);
    cub3d_scene_free(scene);
    return timing;
}

int main(void)
{
    static const enum cub3d_mode MODES[] = {CUB3D_MODE_HALF, CUB3D_MODE_FINE};
    static const char *const QUALITIES[] = {[CUB3D_QUALITY_EXACT] = "exact",
                                            [CUB3D_QUALITY_HIGH] = "high",
                                            [CUB3D_QUALITY_MEDIUM] = "medium"};
    for (size_t i = 0; i < COUNT_OF(FLOORS); i++) {
        printf("160x48, %s: plain, lit, and their ratio\n", FLOORS[i][0]);
        for (size_t mode = 0; mode < COUNT_OF(MODES); mode++) {
            for (enum cub3d_quality quality = CUB3D_QUALITY_EXACT; quality <= CUB3D_QUALITY_MEDIUM;
                 quality++) {
                const struct cub3d_screen_options options = {
                    .columns = 160, .rows = 48, .mode = MODES[mode]};
                const struct timing plain = measure(FLOORS[i][1], options, quality);
                const struct timing lit = measure(FLOORS[i][2], options, quality);
                printf("  %-4s %-6s %6.0f %6.0f us %5.2fx %8.0f %6.0f B %5.2fx\n",
                       MODE_NAMES[MODES[mode]], QUALITIES[quality], plain.microseconds[STAGE_WHOLE],
                       lit.microseconds[STAGE_WHOLE],
                       lit.microseconds[STAGE_WHOLE] / plain.microseconds[STAGE_WHOLE], plain.bytes,
                       lit.bytes, lit.bytes / plain.bytes);
            }
        }
    }
    return 0;
}
