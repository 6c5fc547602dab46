/* How the things round the viewer look. */
#ifndef WORLD_SPRITES_H
#define WORLD_SPRITES_H

#include "world/view.h"

/* Writes at most VIEW_MAX_SPRITES, and returns their count. */
size_t list_sprites(struct sprite *room, const struct cub3d_game *game);

#endif
