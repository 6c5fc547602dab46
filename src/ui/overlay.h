/* Every pane that lies over the picture, from a plain description of what is open. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "ui/chooser.h"
#include "ui/hud.h"
#include "world/view.h"

/* A text may be NULL, and is a pane's. */
struct overlay {
    const struct cub3d_game *game;
    const struct cub3d_screen *screen; /* which has just drawn it */
    const struct view *view;
    const struct bindings *bindings;
    const struct chooser *chooser; /* if it is open, in place of the game's panes */
    bool is_watched; /* it is a replay, which offers no keys, and ends on its last frame alone */
    bool is_finished;
    struct outcome outcome;
    const char *welcome; /* in a game's first seconds: the map's blurb, which may be empty */
    bool shows_scores;
    const char *next_round; /* in a room: when that begins */
    const char *statistics;
    const char *notice;
    const char *problem; /* why a map won't load */
};

void overlay_draw(const struct ui *ui, const struct overlay *overlay);

#endif
