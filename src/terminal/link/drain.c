#include "terminal/link/drain.h"

#include <unistd.h>

#include "terminal/clock.h"
#include "terminal/signals.h"
#include "terminal/terminal.h"
#include "terminal/wait.h"

enum {
    PATIENCE = 2 * SECOND,                 /* with a link that is known to be up */
    LONGEST_STALL = 300 * SECOND,          /* that is waited out: no prompt could show meanwhile */
    LONGEST_WRAPPED_STALL = 30 * SECOND,   /* for a multiplexer may also drop a query */
    SILENT_PATIENCE = 100 * MILLISECOND,   /* with a terminal that never has answered, */
    FAR_FIRST_ANSWER = 1500 * MILLISECOND, /* once its trial is over by this much, if remote */
    MARK_SIZE = 2,
};

static int64_t give_up_at(const struct link *link, bool has_answered, int64_t longest)
{
    const int64_t now = clock_now();
    if (has_answered) {
        return now + MAX(longest, PATIENCE);
    }
    const bool is_far = link->remote && !link->answering;
    return MAX(link->trial_until + (is_far ? FAR_FIRST_ANSWER : 0), now + SILENT_PATIENCE);
}

struct drain drain_begin(const struct link *link, const struct input *input, bool is_patient)
{
    struct drain drain = {
        .input = *input,
        .near = {EVENT_ATTRIBUTES, MARK_SIZE,
                 give_up_at(link, link->answering, is_patient ? LONGEST_STALL : 0)},
    };
    const struct pacer *const pacer = &link->pacer;
    if (link_is_wrapped(link) && (pacer->probes || pacer->done < pacer->sent)) {
        drain.far = (struct end_mark){
            link->route->probe_answer, MARK_SIZE,
            give_up_at(link, pacer->answers, is_patient ? LONGEST_WRAPPED_STALL : 0)};
        terminal_write_last(span_of(link->route->probe));
        terminal_write_last(span_of(link->route->probe));
    }
    terminal_write_last(span_of("\033[c\033[c"));
    return drain;
}

static void hear(struct end_mark *mark, const struct event *event)
{
    const int64_t soon = clock_now() + PATIENCE;
    if (!mark->missing || event->kind == EVENT_NONE) {
        return;
    }
    if (event->kind == mark->kind) {
        mark->missing--;
        mark->until = MAX(mark->until, soon);
    } else if (event->kind == EVENT_ACKNOWLEDGEMENT) {
        mark->missing = MARK_SIZE;
        mark->until = MAX(mark->until, soon);
    } else if (event->kind == EVENT_KEY && event->key.ctrl && event->key.code == 'c' &&
               event->key.stroke == STROKE_PRESS) {
        mark->until = MIN(mark->until, soon);
    }
}

static int64_t awaited_until(const struct end_mark *mark)
{
    return mark->missing ? mark->until : 0;
}

void drain_finish(struct drain *drain)
{
    const bool was_ending = signals_ending();
    for (;;) {
        const int64_t until = MAX(awaited_until(&drain->near), awaited_until(&drain->far));
        if (until <= clock_now() || (signals_ending() && !was_ending)) {
            return;
        }
        struct wait_entry input = {.descriptor = STDIN_FILENO};
        if (!wait_for_any(&input, 1, until)) {
            continue;
        }
        /* A byte at a time: what the user types after the last answer is the shell's. */
        uint8_t byte = 0;
        if (!input.ready || read(STDIN_FILENO, &byte, 1) != 1) {
            return;
        }
        const struct event event = input_feed(&drain->input, byte);
        /* Acknowledgements from the far end may split the near mark, and must not reset it. */
        if (!drain->far.missing || event.kind != EVENT_ACKNOWLEDGEMENT) {
            hear(&drain->near, &event);
        }
        hear(&drain->far, &event);
    }
}
