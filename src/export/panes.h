/* --hud: the panes that play would show, in a frame that no terminal has a say in. */
#ifndef EXPORT_PANES_H
#define EXPORT_PANES_H

#include "cub3d/screen.h"

/* As cub3d_screen_draw, for a screen that was made with `minimap`. */
struct cub3d_frame *panes_draw(struct cub3d_screen *screen, enum cub3d_minimap minimap,
                               const struct cub3d_game *game);

#endif
