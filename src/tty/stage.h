/* The map being played: its scene, the game on it, and every command that the game has had. */
#ifndef TTY_STAGE_H
#define TTY_STAGE_H

#include "snapshot/settings.h"

/* Start from {0}. */
struct stage {
    const char *map; /* its path, borrowed */
    struct cub3d_scene *scene;
    struct cub3d_game *game;
    struct replay history;
    struct replay input; /* the start that was asked for, and any steps to watch */
    struct replay_cursor cursor;
};

/*
 * Starts a game on that map. With `keep_pose`, the player stays in place if the map allows.
 * The game that it replaces is added to `takes`, unless that is NULL.
 * On failure the stage is as it was. The stage must not move afterwards.
 */
bool stage_load(struct stage *stage, const char *map, const struct settings *settings,
                bool keep_pose, struct buffer *takes, struct cub3d_report *report);
void stage_free(struct stage *stage);

/* The commands come from a replay or a script, not from the player. */
bool stage_is_scripted(const struct stage *stage);

/* Won, or at the end of its script: no more ticks are to come. */
bool stage_is_finished(const struct stage *stage);

/* One tick, by the script's command if there is one, or else by this. */
void stage_step(struct stage *stage, struct cub3d_command command);

#endif
