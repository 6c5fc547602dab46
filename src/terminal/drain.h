/* On leaving, reads the answers that are still on their way, so that none is typed into the shell.
 */
#ifndef TERMINAL_DRAIN_H
#define TERMINAL_DRAIN_H

#include "terminal/link.h"

struct drain {
    struct input input;
    uint32_t acknowledgements; /* owed, but some may be lost */
    uint32_t attributes;       /* owed; the acknowledgement after the last of them is the last */
    int64_t trial_until;       /* while the passthrough trial's answer may yet come; or 0 */
    int64_t patience;          /* with silence */
};

/* Sends the last queries. `input` is the parser's state. Safe in a signal handler. */
struct drain drain_begin(const struct link *link, const struct input *input, bool attributes_owed,
                         int64_t started_at);

/* Returns when all is answered, or nothing comes for too long. Safe in a signal handler. */
void drain_finish(struct drain *drain);

#endif
