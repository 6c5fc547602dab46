/* One game on one map: its scene, the game, and every command that it has had. */
#ifndef PLAY_ROUND_H
#define PLAY_ROUND_H

#include "replay/source.h"

/* Where its commands come from. */
enum driver {
    DRIVER_PLAYER,
    DRIVER_SCRIPT,  /* or a replay */
    DRIVER_PREVIEW, /* a slow turn, behind the chooser */
    DRIVER_ROOM,
};

enum round_start {
    START_AT_SPAWN,
    START_AS_ASKED, /* where the source says */
    START_IN_PLACE, /* where the player is, and with what has been done, if the map allows */
    START_PREVIEW,
    START_IN_ROOM,
};

/* Start from {0}. */
struct round {
    char *map; /* its path */
    struct cub3d_scene *scene;
    struct cub3d_game *game;
    enum driver driver;
    struct replay history;
    struct replay input; /* the start that was asked for, and any steps to watch */
    struct replay_cursor cursor;
    bool is_inherited;   /* it began with progress from before an edit, which `history` lacks */
    bool is_continued;   /* it is the last round's game, on a map whose looks alone have changed */
    uint32_t best_ticks; /* once it is won: the best time before it, or 0 */
    bool is_best;
};

/*
 * Starts a game on `next->scene`, whose `map` is also set, to follow `last`. Both are freed if
 * that fails.
 */
bool round_begin(struct round *next, const struct round *last, const struct source *source,
                 enum round_start start, struct cub3d_report *report);

/* The same for a room's round, whose log is then to be added to its history. */
bool round_begin_shared(struct round *next, uint64_t seed, struct cub3d_report *report);
void round_free(struct round *round);

static inline bool round_is_played(const struct round *round)
{
    return round->driver == DRIVER_PLAYER || round->driver == DRIVER_ROOM;
}

/* Won, or at the end of its script: no more ticks are to come. */
bool round_is_finished(const struct round *round);

/* Steps the game if a shared replay is being watched, and its log has a tick left. */
bool round_step_log(struct round *round);

/* The next tick's command, which is the player's if the round is. It is added to the history. */
struct cub3d_command round_next_command(struct round *round, struct cub3d_command player);

#endif
