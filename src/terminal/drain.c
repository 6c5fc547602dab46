#include "terminal/drain.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "terminal/clock.h"
#include "terminal/signals.h"
#include "terminal/terminal.h"

enum {
    PATIENCE = 2 * SECOND,               /* for a terminal that has answered before */
    LONGEST_STALL = 12 * SECOND,         /* that is waited out; nothing shows meanwhile anyway */
    SILENT_PATIENCE = 100 * MILLISECOND, /* for a terminal that never has answered, */
    FIRST_ANSWER_WITHIN = SECOND,        /* and has had this long to */
    FAR_ANSWER_WITHIN = 3 * SECOND,
};

static int64_t patience_with(const struct link *link, int64_t started_at)
{
    if (link->answering) {
        const bool stalled = link->pacer.answers && link->pacer.remeasuring && !signals_ending();
        const int64_t left = link->pacer.acknowledged_at + LONGEST_STALL - clock_now();
        return stalled ? MAX(left, PATIENCE) : PATIENCE;
    }
    const int64_t due = started_at + (link->remote ? FAR_ANSWER_WITHIN : FIRST_ANSWER_WITHIN);
    const int64_t left = due - clock_now();
    return MAX(left, SILENT_PATIENCE);
}

struct drain drain_begin(const struct link *link, const struct input *input, bool attributes_owed,
                         int64_t started_at)
{
    /* A multiplexer's own answers overtake those from beyond it, so there only the count tells. */
    const struct drain drain = {
        .input = *input,
        .acknowledgements = link->owed + 1,
        .attributes = link->wrapping && link->owed ? UINT32_MAX : 1U + attributes_owed,
        .trial_until =
            link->passthrough == PASSTHROUGH_TRIED ? link->tried_at + FIRST_ANSWER_WITHIN : 0,
        .patience = patience_with(link, started_at),
    };
    terminal_write_last(span_of("\033[c\033[5n"));
    return drain;
}

static void hear(struct drain *drain, enum event_kind kind)
{
    if (kind == EVENT_ACKNOWLEDGEMENT && drain->acknowledgements) {
        drain->acknowledgements = drain->attributes ? drain->acknowledgements - 1 : 0;
    } else if (kind == EVENT_ATTRIBUTES && drain->attributes) {
        drain->attributes--;
    } else if (kind == EVENT_CURSOR) {
        drain->trial_until = 0;
    }
}

void drain_finish(struct drain *drain)
{
    int64_t until = clock_now() + drain->patience;
    for (;;) {
        const int64_t left = (drain->acknowledgements ? until : drain->trial_until) - clock_now();
        if (left <= 0) {
            return;
        }
        /* A byte at a time: what the user types after the last answer is the shell's. */
        const int ready =
            poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)(left / MILLISECOND));
        uint8_t byte = 0;
        if (ready < 0 && errno == EINTR) {
            continue;
        }
        if (ready <= 0 || read(STDIN_FILENO, &byte, 1) != 1) {
            return;
        }
        const struct event event = input_feed(&drain->input, byte);
        hear(drain, event.kind);
        if (event.kind == EVENT_ACKNOWLEDGEMENT) {
            until = clock_now() + PATIENCE;
        } else if (event.kind == EVENT_KEY && event.key.ctrl && event.key.code == 'c') {
            until = MIN(until, clock_now() + PATIENCE);
        }
    }
}
