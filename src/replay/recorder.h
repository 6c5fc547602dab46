/*
 * --save-replay. Each game is written as it goes, from its first move, so that no way of ending can
 * lose it, and a game without a move replaces nothing.
 *
 * A replay holds one game. The first replaces the file that was named, such as run.replay; later
 * ones get free names, from run-2.replay on. A device or a pipe gets each in turn.
 */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include <sys/types.h>

#include "replay/replay.h"

/* {0} records nothing. */
struct recorder {
    const char *path;
    struct cub3d_report *report; /* gets each later file's name, and why any can't be written */
    bool is_stream;
    int descriptor;  /* the stream's, or the game's file's; or -1 */
    uint32_t number; /* of the last file; 0 before the first */

    /* Of the game in hand. */
    enum { RECORDER_WAITING, RECORDER_WRITING, RECORDER_FAILED } state;
    size_t whole_runs; /* those that are written for good; the next may yet grow */
    size_t log_written;
    uint32_t last_ticks; /* those at the log's end, whose line may yet grow too */
    off_t whole_bytes;
    struct buffer text;
};

/* False, with the reason, if `path` can't be written. It changes no file yet. */
bool recorder_open(struct recorder *recorder, const char *path, struct cub3d_report *report);
void recorder_close(struct recorder *recorder);

/* Brings the file up to date with the game on `map`. False, once, if that fails. */
bool recorder_update(struct recorder *recorder, const struct replay *game, const char *map);

/* The same for the last time. The next update is of another game. */
void recorder_end_game(struct recorder *recorder, const struct replay *game, const char *map);

#endif
