/* Every pane that lies over the picture, from a plain description of what is open. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "ui/chooser.h"
#include "world/view.h"

/* A text may be NULL, and is a pane's. */
struct overlay {
    const struct cub3d_game *game;
    const struct cub3d_screen *screen; /* which has just drawn it */
    const struct view *view;
    const struct bindings *bindings;
    const struct chooser *chooser; /* if it is open, in place of the game's panes */
    enum cub3d_minimap minimap;
    struct box minimap_box;
    bool is_watched; /* the player gives no commands, so is offered none */
    bool is_finished;
    bool has_next_map;
    bool has_chooser;
    uint32_t best_ticks; /* the best time before this game; or 0 */
    bool is_best;        /* this game's has been kept in its place */
    const char *welcome; /* in a game's first seconds: the map's blurb, which may be empty */
    bool shows_scores;
    const char *next_round; /* in a room: when that begins */
    const char *statistics;
    const char *notice;
    const char *problem; /* why a map won't load */
};

void overlay_draw(const struct ui *ui, const struct overlay *overlay);

#endif
