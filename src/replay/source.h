/* The input that was asked for: a start, a replay's file and a script, each optional. */
#ifndef REPLAY_SOURCE_H
#define REPLAY_SOURCE_H

#include "replay/replay.h"

/* {0} starts at the spawn, and does nothing. */
struct source {
    struct cub3d_start start;
    bool has_seed;
    const char *path;   /* of a replay */
    const char *player; /* through whose eyes to see it, if it is of a shared game */
    struct replay script;
};

/*
 * Fills an empty replay with the file's steps, then the script's. Its start is the file's, but for
 * what the source's own sets.
 */
bool source_load(const struct source *source, const struct cub3d_scene *scene, struct replay *input,
                 struct cub3d_report *report);

/* A new game, after all of that input; or NULL. */
struct cub3d_game *source_play(const struct source *source, const struct cub3d_scene *scene,
                               struct cub3d_report *report);

#endif
