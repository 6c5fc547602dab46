/*
 * The games of one sitting, as --save-replay keeps them. A replay holds one game on one map, so
 * each take is a file. They wait in a buffer, as the files' texts with a NUL after each.
 */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "replay/replay.h"

void takes_add(struct buffer *takes, const struct replay *replay, const char *map);

/*
 * The first take replaces `path`, such as run.replay. The others get names that no file has yet,
 * from run-2.replay on, and a warning that tells them. A device or a pipe gets each in turn.
 */
void takes_save(const struct buffer *takes, const char *path, struct cub3d_report *report);

#endif
