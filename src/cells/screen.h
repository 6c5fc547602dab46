/* What play needs of a screen, beyond the public calls. */
#ifndef CELLS_SCREEN_H
#define CELLS_SCREEN_H

#include "base/embedded.h"
#include "cub3d/screen.h"
#include "render/box.h"

enum { FOV_MIN = 1 * CUB3D_DEGREE, FOV_MAX = 179 * CUB3D_DEGREE, FOV_DEFAULT = 80 * CUB3D_DEGREE };

/* The files of palettes/, "default" first. */
extern const struct embedded bundled_palettes[];

/* The two halves of cub3d_screen_draw, so that a benchmark can time them apart. */
void screen_render(struct cub3d_screen *screen, const struct cub3d_game *game);
struct cub3d_frame *screen_fit(struct cub3d_screen *screen);

void screen_set_minimap(struct cub3d_screen *screen, enum cub3d_minimap minimap);

/* The cells that the last frame's minimap covers, with one free on every side; or an empty box. */
struct box screen_minimap_box(const struct cub3d_screen *screen);

/* Whether the last frame showed something that moves or animates by itself. */
bool screen_is_lively(const struct cub3d_screen *screen);

#endif
