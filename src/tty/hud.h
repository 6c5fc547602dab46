/* What is written over the picture: the minimap's frame, the status line, prompts and dialogs. */
#ifndef TTY_HUD_H
#define TTY_HUD_H

#include "tty/bindings.h"
#include "tty/pane.h"

/* Adds an action's first key and what it does, set off from any text before; nothing if unbound. */
void hud_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                 const char *what);

void hud_draw_minimap(const struct easel *easel, struct box box, const struct cub3d_game *game);

/* Adds the status line: nothing on a map with no goal and no danger. */
void hud_add_status(struct buffer *out, const struct cub3d_game *game);

/* Offers the door that is in reach, if there is one. */
void hud_draw_prompt(const struct easel *easel, const struct cub3d_game *game,
                     const struct bindings *bindings);

void hud_draw_win(const struct easel *easel, const struct cub3d_game *game,
                  const struct bindings *bindings, bool has_next_map);

#endif
