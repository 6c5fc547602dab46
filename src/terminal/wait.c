#include "terminal/wait.h"

#include <errno.h>
#include <sys/select.h>

#include "base/util.h"
#include "terminal/clock.h"

bool wait_for_any(struct wait_entry *waits, size_t count, int64_t deadline)
{
    fd_set sets[2]; /* by `writing` */
    FD_ZERO(&sets[false]);
    FD_ZERO(&sets[true]);
    int last = -1;
    for (size_t i = 0; i < count; i++) {
        if (waits[i].descriptor >= 0 && waits[i].descriptor < FD_SETSIZE) {
            FD_SET(waits[i].descriptor, &sets[waits[i].writing]);
            last = MAX(last, waits[i].descriptor);
        }
    }
    const int64_t now = clock_now(), left = MAX(deadline - now, 0);
    const struct timespec timeout = {left / SECOND, left % SECOND * 1000};
    const int ready = pselect(last + 1, &sets[false], &sets[true], NULL,
                              deadline == NEVER ? NULL : &timeout, NULL);
    for (size_t i = 0; i < count; i++) {
        const int descriptor = waits[i].descriptor;
        waits[i].ready = ready > 0 && descriptor >= 0 && descriptor <= last &&
                         FD_ISSET(descriptor, &sets[waits[i].writing]);
    }
    return ready >= 0 || errno != EINTR;
}

bool wait_for_one(struct wait_entry wait, int64_t deadline)
{
    while (!wait_for_any(&wait, 1, deadline)) {
    }
    return wait.ready;
}
