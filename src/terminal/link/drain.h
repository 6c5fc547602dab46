/* On leaving, reads the answers that are still to come, or the shell would get them. */
#ifndef TERMINAL_LINK_DRAIN_H
#define TERMINAL_LINK_DRAIN_H

#include "terminal/link/link.h"

/* The answers to two probes in a row, which nothing else gives. They are the last by that route. */
struct end_mark {
    enum event_kind kind;
    uint32_t missing;
    int64_t until; /* it is given up then */
};

struct drain {
    struct input input;
    struct end_mark near;
    struct end_mark far; /* from beyond a multiplexer, whose own answers overtake those */
};

/*
 * Sends the last queries. `input` is the parser's state. If `is_patient`, a stall is waited out.
 * Safe in a signal handler.
 */
struct drain drain_begin(const struct link *link, const struct input *input, bool is_patient);

/* Returns when all is answered, or nothing comes for too long. Safe in a signal handler. */
void drain_finish(struct drain *drain);

#endif
