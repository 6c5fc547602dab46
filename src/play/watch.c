#include "play/watch.h"

#include <string.h>
#include <sys/stat.h>

#include "base/random.h"
#include "terminal/clock.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum {
    LOOK_EVERY = 150 * MILLISECOND,
    SETTLE_FOR = 50 * MILLISECOND, /* an editor may be half way through saving */
    RETRY_EVERY = SECOND,          /* what a broken map lacks may be a file that we don't know of */
};

static uint64_t fingerprint(const struct buffer *sources)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < sources->size; at += strlen(sources->data + at) + 1) {
        struct stat status;
        if (stat(sources->data + at, &status) == 0) {
            hash = hash_add(hash, status.st_ino);
            hash = hash_add(hash, (uint64_t)status.st_size);
            hash = hash_add(hash, (uint64_t)status.st_ctim.tv_sec);
            hash = hash_add(hash, (uint64_t)status.st_ctim.tv_nsec);
        }
    }
    return hash;
}

void watch_begin(struct watch *watch, const struct buffer *sources, int64_t now)
{
    const uint64_t hash = fingerprint(sources);
    *watch = (struct watch){.loaded = hash, .seen = hash, .look_at = now + LOOK_EVERY};
}

bool watch_wants_reload(struct watch *watch, const struct buffer *sources, int64_t now)
{
    if (now < watch->look_at) {
        return false;
    }
    const uint64_t hash = fingerprint(sources);
    const bool has_settled = hash == watch->seen;
    watch->seen = hash;
    watch->look_at = now + (has_settled ? LOOK_EVERY : SETTLE_FOR);
    return has_settled && (hash != watch->loaded || (watch->retry_at && now >= watch->retry_at));
}

void watch_reloaded(struct watch *watch, bool succeeded, int64_t now)
{
    /* As they were before the reading, so that a save during it isn't missed. */
    watch->loaded = watch->seen;
    watch->retry_at = succeeded ? 0 : now + RETRY_EVERY;
}
