/*
 * A replay's file: a header, then a line for each entry of the log and for each run.
 * docs/snapshots.md gives the format.
 */
#ifndef REPLAY_FILE_H
#define REPLAY_FILE_H

#include "replay/replay.h"

/* Reads a file into an empty replay. Warns if it was made on another map, or by other rules. */
bool replay_load(struct replay *replay, const char *path, const struct cub3d_scene *scene,
                 struct cub3d_report *report);
bool replay_parse(struct replay *replay, const char *path, struct span text,
                  const struct cub3d_scene *scene, struct cub3d_report *report);

/* Adds the file's lines above the first step. */
void replay_write_header(struct buffer *out, const struct replay *replay);

/*
 * Adds the lines for entries of a log. Ticks are counted in `*ticks`, and written as one line when
 * something follows them; replay_write_ticks does it for the last.
 */
void replay_write_log(struct buffer *out, struct span log, uint32_t *ticks);
void replay_write_ticks(struct buffer *out, uint32_t ticks);

#endif
