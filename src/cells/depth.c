#include "cells/depth.h"

#include "base/color.h"
#include "base/util.h"
#include "cells/oklab.h"

const char *const DEPTH_NAMES[] = {"true", "256", "16", "mono", "8", NULL};

enum { CUBE_SIDE = 6, FIRST_GRAY = 232, GRAYS = 24 };

static uint32_t cube_level(uint32_t step)
{
    return step ? 55 + 40 * step : 0;
}

static uint32_t cube_step(uint32_t level)
{
    return level < 115 ? level >= 48 : (level - 35) / 40;
}

uint32_t xterm_color(uint32_t index)
{
    static const uint32_t THEMED[XTERM_FIRST_FIXED] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    if (index < XTERM_FIRST_FIXED) {
        return THEMED[index];
    }
    if (index >= FIRST_GRAY) {
        return (8 + 10 * (index - FIRST_GRAY)) * 0x010101;
    }
    const uint32_t cube = index - XTERM_FIRST_FIXED;
    return color_rgb(cube_level(cube / CUBE_SIDE / CUBE_SIDE),
                     cube_level(cube / CUBE_SIDE % CUBE_SIDE), cube_level(cube % CUBE_SIDE));
}

uint32_t xterm_nearest(uint32_t color)
{
    const uint32_t red = cube_step(color_red(color));
    const uint32_t green = cube_step(color_green(color));
    const uint32_t blue = cube_step(color_blue(color));
    const uint32_t sum = color_red(color) + color_green(color) + color_blue(color);
    const uint32_t gray = MIN((MAX(sum, 9) - 9) / 30, GRAYS - 1);
    const uint32_t in_cube = color_rgb(cube_level(red), cube_level(green), cube_level(blue));
    if (color_error(color, (8 + 10 * gray) * 0x010101) < color_error(color, in_cube)) {
        return FIRST_GRAY + gray;
    }
    return XTERM_FIRST_FIXED + (red * CUBE_SIDE + green) * CUBE_SIDE + blue;
}

size_t depth_colors(enum cub3d_depth depth, uint32_t colors[DEPTH_MAX_COLORS])
{
    static const struct {
        uint32_t first;
        uint32_t step;
        uint32_t count;
    } ENTRIES[] = {
        [CUB3D_DEPTH_TRUE] = {0, 0, 0},
        [CUB3D_DEPTH_256] = {XTERM_FIRST_FIXED, 1, DEPTH_MAX_COLORS - XTERM_FIRST_FIXED},
        [CUB3D_DEPTH_16] = {0, 1, XTERM_FIRST_FIXED},
        [CUB3D_DEPTH_8] = {0, 1, XTERM_FIRST_FIXED / 2},
        [CUB3D_DEPTH_MONO] = {0, XTERM_FIRST_FIXED - 1, 2},
    };
    for (uint32_t i = 0; i < ENTRIES[depth].count; i++) {
        colors[i] = xterm_color(ENTRIES[depth].first + i * ENTRIES[depth].step);
    }
    return ENTRIES[depth].count;
}

uint32_t depth_nearest(enum cub3d_depth depth, uint32_t color)
{
    uint32_t colors[DEPTH_MAX_COLORS];
    struct oklab points[DEPTH_MAX_COLORS];
    const size_t count = depth_colors(depth, colors);
    for (size_t i = 0; i < count; i++) {
        points[i] = oklab_of(colors[i]);
    }
    return count ? colors[oklab_nearest(points, count, oklab_of(color))] : color;
}
