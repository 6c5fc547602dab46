/* What play needs of a screen, beyond the public calls. */
#ifndef CELLS_SCREEN_H
#define CELLS_SCREEN_H

#include "base/box.h"
#include "cub3d/screen.h"
#include "world/view.h"

enum { FOV_MIN = 1 * CUB3D_DEGREE, FOV_MAX = 179 * CUB3D_DEGREE, FOV_DEFAULT = 80 * CUB3D_DEGREE };

/* The two halves of cub3d_screen_draw, for benchmarks. */
void screen_render(struct cub3d_screen *screen, const struct view *view);
struct cub3d_frame *screen_fit(struct cub3d_screen *screen);

void screen_set_minimap(struct cub3d_screen *screen, enum cub3d_minimap minimap);
enum cub3d_minimap screen_minimap(const struct cub3d_screen *screen);

/* The last frame's cell for a point so high above the floor. False if it is not ahead. */
bool screen_locate(const struct cub3d_screen *screen, struct vec position, double height,
                   int32_t *column, int32_t *row);

/* How soon the last frame would change by itself. */
enum motion screen_motion(const struct cub3d_screen *screen);

#endif
