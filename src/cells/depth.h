/* The colours that each depth can show. */
#ifndef CELLS_DEPTH_H
#define CELLS_DEPTH_H

#include "cub3d/screen.h"

enum { DEPTH_COUNT = CUB3D_DEPTH_8 + 1, DEPTH_MAX_COLORS = 256, XTERM_FIRST_FIXED = 16 };

/* By enum cub3d_depth, and ended by NULL. */
extern const char *const DEPTH_NAMES[];

/* An entry of xterm's table. Themes change the first 16, so 256-colour output avoids them. */
uint32_t xterm_color(uint32_t index);

/* The fixed entry, 16 to 255, with the least squared error. */
uint32_t xterm_nearest(uint32_t color);

/* Lists a depth's colours and returns how many; none for CUB3D_DEPTH_TRUE. */
size_t depth_colors(enum cub3d_depth depth, uint32_t colors[DEPTH_MAX_COLORS]);

/* The colour of that depth that looks most like `color`. Too slow for every cell. */
uint32_t depth_nearest(enum cub3d_depth depth, uint32_t color);

#endif
