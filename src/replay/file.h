/* A replay's file: a header, and a STEP line for each run. docs/snapshots.md gives the format. */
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

#endif
