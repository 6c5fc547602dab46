/* A frame that no terminal has a say in. --hud adds the panes that play would show. */
#ifndef EXPORT_DRAW_H
#define EXPORT_DRAW_H

#include "cub3d/screen.h"

/* As cub3d_screen_draw, and with the panes if `hud`. */
struct cub3d_frame *draw_headless(struct cub3d_screen *screen, const struct cub3d_game *game,
                                  bool hud);

#endif
