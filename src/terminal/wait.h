/* Waiting by select, for poll refuses terminals on macOS. Safe in a signal handler. */
#ifndef TERMINAL_WAIT_H
#define TERMINAL_WAIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct wait_entry {
    int descriptor; /* ignored if negative */
    bool writing;
    bool ready;
};

/* Until one is ready, or that time, which may be NEVER. False on neither: a signal came first. */
bool wait_for_any(struct wait_entry *waits, size_t count, int64_t deadline);

/* The same for one, through any signals. True if it is ready. */
bool wait_for_one(struct wait_entry wait, int64_t deadline);

#endif
