#include "terminal/link/pacer.h"

#include "base/util.h"
#include "terminal/clock.h"

enum {
    UNLIMITED_RATE = 1000000000,
    PROBE_EVERY = 500 * MILLISECOND,
    PROBE_LEAD = 2 * MILLISECOND, /* so that a probe doesn't share a packet with the next frame */
    LONGEST_ROUND_TRIP = 2 * SECOND,
    TIMER_SLACK = 3 * MILLISECOND,
};

/* The rest is left idle, so that a queue drains instead of standing. */
static const double LINK_SHARE = 0.9;

struct pacer pacer_start(struct pacer_limits limits)
{
    return (struct pacer){.limits = limits, .estimate = estimate_start()};
}

void pacer_restart(struct pacer *pacer)
{
    pacer->done = pacer->sent;
    pacer->probes = 0;
    pacer->lost_at = 0;
}

static const struct flight *flight(const struct pacer *pacer, uint64_t number)
{
    return &pacer->flights[number % PACER_MAX_FLIGHTS];
}

static int32_t most_fps(const struct pacer *pacer)
{
    return pacer->limits.fps ? pacer->limits.fps : USUAL_MOST_FPS;
}

static double sending_rate(const struct pacer *pacer, int64_t now)
{
    const double cap = pacer->limits.max_rate ? (double)pacer->limits.max_rate : UNLIMITED_RATE;
    const double safe =
        pacer->answers ? estimate_safe_rate(&pacer->estimate, now) * LINK_SHARE : cap;
    return MIN(cap, safe);
}

int64_t pacer_period(const struct pacer *pacer, int64_t now)
{
    const double rate = sending_rate(pacer, now);
    const double best = frames_a_second(rate);
    const bool is_free = best == USUAL_MOST_FPS || rate == (double)pacer->limits.max_rate;
    const double fps = is_free && pacer->limits.fps ? pacer->limits.fps : best;
    return (int64_t)(SECOND / MIN(fps, most_fps(pacer)));
}

size_t pacer_budget(const struct pacer *pacer, int64_t now)
{
    /* At the most frames a second, a small frame can't make up for a large one, so aim lower. */
    const int64_t period = pacer_period(pacer, now);
    const double share = period <= SECOND / most_fps(pacer) ? 0.9 : 1;
    return (size_t)(sending_rate(pacer, now) * share * (double)period / SECOND) + 1;
}

static int64_t crossing_time(const struct pacer *pacer, int64_t size)
{
    return (int64_t)((double)size * SECOND / pacer->estimate.rate);
}

/* When the flights before `end` should all have been acknowledged. */
static int64_t expected_at(const struct pacer *pacer, uint64_t end)
{
    int64_t at = pacer->acknowledged_at;
    for (uint64_t number = pacer->done; number < end; number++) {
        const struct flight *const next = flight(pacer, number);
        at = MAX(at, next->sent_at + pacer->estimate.round_trip) + crossing_time(pacer, next->size);
    }
    return at;
}

static bool is_waiting(const struct pacer *pacer)
{
    return pacer->answers && pacer->done < pacer->sent;
}

/* The link has slowed or stalled, or an answer was lost. */
static bool is_overdue(const struct pacer *pacer, int64_t now)
{
    if (!is_waiting(pacer)) {
        return false;
    }
    const int64_t crossing = crossing_time(pacer, flight(pacer, pacer->done)->size);
    return now >= expected_at(pacer, pacer->done + 1) + estimate_tolerance(&pacer->estimate) +
                      crossing / 4;
}

static int64_t due_at(const struct pacer *pacer, int64_t now)
{
    const int64_t pause = (int64_t)((double)pacer->last.size * SECOND / sending_rate(pacer, now));
    return pacer->last.sent_at + MAX(pause, SECOND / most_fps(pacer));
}

int64_t pacer_next_frame(const struct pacer *pacer, int64_t now)
{
    const bool must_empty =
        pacer->estimate.needs_probe && (pacer->probes ? !pacer->probe_is_clean : is_waiting(pacer));
    if (is_overdue(pacer, now) || must_empty) {
        return NEVER;
    }
    /* By then all that has been sent should have left the link's queue. */
    const int64_t drained =
        is_waiting(pacer) ? expected_at(pacer, pacer->sent) - pacer->estimate.round_trip : 0;
    const int64_t due = due_at(pacer, now);
    return MAX(MAX(due, drained), pacer->probed_at + PROBE_LEAD);
}

int64_t pacer_next_probe(const struct pacer *pacer, int64_t now)
{
    if (pacer->lost_at) {
        return pacer->lost_at;
    }
    if (pacer->probes) {
        /* Ever more seldom, so that not even probes pile up in an outage. */
        const int64_t waited = pacer->probed_at - pacer->first_probed_at;
        const int64_t least = pacer->estimate.needs_probe ? LONGEST_ROUND_TRIP : PROBE_EVERY;
        return pacer->probed_at + pacer->estimate.round_trip + MAX(waited / 4, least);
    }
    if (pacer->estimate.needs_probe) { /* once the link is empty, unless those answers are lost */
        return is_waiting(pacer) ? expected_at(pacer, pacer->sent) + LONGEST_ROUND_TRIP : now;
    }
    if (is_overdue(pacer, now) || !pacer->answers) {
        return now;
    }
    return pacer->sent > pacer->probe_covers ? pacer->probed_at + PROBE_EVERY : NEVER;
}

void pacer_asked(struct pacer *pacer, int64_t now, size_t size)
{
    pacer->flights[pacer->sent++ % PACER_MAX_FLIGHTS] = (struct flight){now, (int64_t)size};
    pacer->done += pacer->sent - pacer->done > PACER_MAX_FLIGHTS;
}

void pacer_sent(struct pacer *pacer, int64_t now, size_t size)
{
    /* Counting from when the frame was due keeps a late timer from lowering the frame rate. */
    const int64_t due = due_at(pacer, now);
    pacer->last = (struct flight){CLAMP(due, now - TIMER_SLACK, now), (int64_t)size};
}

void pacer_acknowledged(struct pacer *pacer, int64_t now)
{
    if (pacer->done == pacer->sent) {
        return;
    }
    const struct flight *const arrived = flight(pacer, pacer->done++);
    estimate_time_frame(&pacer->estimate, arrived->size, now - arrived->sent_at,
                        now - pacer->acknowledged_at, now);
    pacer->acknowledged_at = now;
}

void pacer_probed(struct pacer *pacer, int64_t now)
{
    if (!pacer->probes || pacer->lost_at) {
        pacer->probes = 0;
        pacer->lost_at = 0;
        pacer->probe_covers = pacer->sent;
        pacer->first_probed_at = now;
    }
    pacer->probes++;
    pacer->probe_is_clean = !is_waiting(pacer);
    pacer->probed_at = now;
}

void pacer_probe_answered(struct pacer *pacer, int64_t now)
{
    if (!pacer->probes) {
        return;
    }
    /* With others unanswered, there is no telling which one this is for. */
    if (--pacer->probes == 0 || !pacer->answers) {
        estimate_time_probe(&pacer->estimate, now - pacer->probed_at, pacer->probe_is_clean);
    }
    const int64_t at_most = MIN(now - pacer->first_probed_at, LONGEST_ROUND_TRIP);
    pacer->lost_at = pacer->probes ? MAX(pacer->probed_at + at_most, now) + PROBE_EVERY : 0;
    pacer->done = MAX(pacer->done, pacer->probe_covers);
    pacer->answers = true;
}

int64_t pacer_waiting_since(const struct pacer *pacer)
{
    return is_waiting(pacer) ? MAX(flight(pacer, pacer->done)->sent_at, pacer->acknowledged_at)
                             : NEVER;
}
