/* What the panes say about the players of a shared game. */
#ifndef UI_PLAYERS_H
#define UI_PLAYERS_H

#include "ui/pane.h"
#include "world/view.h"

/* Above the heads of those who are in the screen's last picture. */
void players_draw_names(const struct ui *ui, const struct cub3d_game *game,
                        const struct cub3d_screen *screen);

/* Joins, leaves and kills, for a few seconds each, under the top line. */
void players_draw_news(const struct ui *ui, const struct view *view);

/* The viewer's score and place, set off from any text before it. */
void players_add_standing(struct buffer *out, const struct cub3d_game *game, size_t viewer);

/* `footer` may be NULL. */
void players_draw_scores(const struct ui *ui, const struct cub3d_game *game,
                         const struct view *view, const char *footer);

/* `name` is as typed so far. */
void players_draw_question(const struct ui *ui, const char *name);

#endif
