/* The map being played: its scene, the game on it, and every command that the game has had. */
#ifndef PLAY_ROUND_H
#define PLAY_ROUND_H

#include "options/settings.h"

/* Start from {0}. */
struct round {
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
 * On failure the round is as it was. The round must not move afterwards.
 */
bool round_load(struct round *round, const char *map, const struct settings *settings,
                bool keep_pose, struct buffer *takes, struct cub3d_report *report);
void round_free(struct round *round);

/* The commands come from a replay or a script, not from the player. */
bool round_is_scripted(const struct round *round);

/* Won, or at the end of its script: no more ticks are to come. */
bool round_is_finished(const struct round *round);

/* One tick, by the script's command if there is one, or else by this. */
void round_step(struct round *round, struct cub3d_command command);

#endif
