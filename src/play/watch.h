/* --watch: notices when the map or one of its images is saved, by any editor on any file system. */
#ifndef PLAY_WATCH_H
#define PLAY_WATCH_H

#include "base/buffer.h"

/* Start from {0}. `sources` is always a scene's: paths, each ended by a NUL. */
struct watch {
    uint64_t loaded; /* the files' fingerprint when they were last read */
    uint64_t seen;   /* and at the last look */
    int64_t look_at;
    int64_t retry_at; /* while the map is broken; or 0 */
};

/* Takes the files as they are now to be the ones that are loaded. */
void watch_begin(struct watch *watch, const struct buffer *sources, int64_t now);

/* Looks if it is time to. True if they should be loaded again: then say how that went. */
bool watch_wants_reload(struct watch *watch, const struct buffer *sources, int64_t now);
void watch_reloaded(struct watch *watch, bool succeeded, int64_t now);

#endif
