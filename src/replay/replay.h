/*
 * Input that was written down: a start, and the command of every tick, kept as runs. That of a
 * shared game has a log of all its players first, and any runs after it are of the one who is
 * watched.
 */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "base/report.h"
#include "replay/log.h"
#include "replay/name.h"

enum {
    REPLAY_MAX_HOURS = 100,
    REPLAY_MAX_TICKS = REPLAY_MAX_HOURS * 3600 * CUB3D_TICKS_PER_SECOND,
};

struct replay_run {
    struct cub3d_command command;
    uint32_t ticks;
};

/* {0} is empty, and starts at the spawn. */
struct replay {
    uint32_t ticks;
    bool is_shared;
    struct buffer log;
    struct name player; /* whose eyes it is seen through */
    struct buffer runs; /* of struct replay_run */
    struct cub3d_start start;
    uint64_t scene_hash;
};

/* Start from {.replay = ...}. The replay may grow meanwhile. */
struct replay_cursor {
    const struct replay *replay;
    size_t log_read;
    struct cub3d_command commands[MAX_PLAYERS];
    size_t run;
    uint32_t ticks_into_run;
};

static inline size_t replay_run_count(const struct replay *replay)
{
    return replay->runs.size / sizeof(struct replay_run);
}

static inline struct replay_run *replay_run_at(const struct replay *replay, size_t index)
{
    return (struct replay_run *)replay->runs.data + index;
}

bool same_command(struct cub3d_command a, struct cub3d_command b);

/* An empty replay. Start the game from its `start`, which is rounded to what a file can hold. */
struct replay replay_begin(const struct cub3d_scene *scene, struct cub3d_start start);
void replay_free(struct replay *replay);

/* It does nothing but wait. */
bool replay_is_idle(const struct replay *replay);

/* False, adding nothing, past REPLAY_MAX_TICKS or without memory. */
bool replay_append(struct replay *replay, struct cub3d_command command, uint32_t ticks);

/* The same for an entry of the log. */
bool replay_add_entry(struct replay *replay, const struct entry *entry);

/* Reports why adding failed, and returns false. */
bool replay_refusal(const struct replay *replay, struct place place, struct cub3d_report *report);

/* The game as it begins; or NULL. */
struct cub3d_game *replay_start(struct replay_cursor *cursor, const struct cub3d_scene *scene,
                                struct cub3d_report *report);

/* Does all that the log says up to its next tick, and that. False if no tick was left. */
bool replay_step_log(struct replay_cursor *cursor, struct cub3d_game *game);

/* The next tick's command from the runs. False at their end. */
bool replay_next(struct replay_cursor *cursor, struct cub3d_command *command);

/* The next tick, from the log or else from the runs. False at the end. */
bool replay_step(struct replay_cursor *cursor, struct cub3d_game *game);

#endif
