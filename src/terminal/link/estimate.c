#include "terminal/link/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "base/util.h"
#include "terminal/clock.h"

enum {
    FIRST_RATE = 25000,
    LEAST_RATE = 1000,
    MOST_RATE = 1000000000,

    ALLOWANCE = 20 * MILLISECOND, /* for the terminal's own unevenness */
    MOST_JITTER = 40 * MILLISECOND,
    MOST_DRIFT = 10 * MILLISECOND,
    TIMER_NOISE = MILLISECOND / 4,

    LEAST_DROP_RATE = 10000,
    LEAST_DROP_TIME = 200 * MILLISECOND,
    REMEMBER_FOR = 45 * SECOND,
    FORGET_HALF_EVERY = 5 * SECOND,
    DROP_BACKLOG = 650 * MILLISECOND,    /* what may be in flight, as time at the slowest rate */
    DROP_SHOWS_AFTER = 20 * MILLISECOND, /* beyond a round trip and the tolerance: about a frame */
};

struct estimate estimate_start(void)
{
    return (struct estimate){.rate = FIRST_RATE};
}

double frames_a_second(double rate)
{
    const double fps = 31 * pow(rate / 112500, 0.4);
    return MIN(fps, USUAL_MOST_FPS);
}

int64_t estimate_tolerance(const struct estimate *estimate)
{
    return ALLOWANCE + 3 * estimate->jitter;
}

/* More than the round trip varies by itself. */
static int64_t surprise(const struct estimate *estimate)
{
    return MOST_DRIFT + 4 * estimate->jitter;
}

/* An answer came that far from when the round trip said. */
static void note_deviation(struct estimate *estimate, int64_t took, int64_t deviation)
{
    const int64_t most = MIN(surprise(estimate), MOST_JITTER);
    estimate->needs_probe |= deviation > surprise(estimate);
    estimate->jitter += (MIN(deviation, most) - estimate->jitter) / 4;
    estimate->least_round_trip = CLAMP(took, 1, estimate->least_round_trip);
}

void estimate_time_probe(struct estimate *estimate, int64_t took, bool is_clean)
{
    const int64_t change = took - estimate->round_trip;
    note_deviation(estimate, took, estimate->round_trip ? llabs(change) : 0);
    if (!estimate->round_trip || (is_clean && estimate->needs_probe)) {
        estimate->round_trip = estimate->least_round_trip = MAX(took, 1);
        estimate->needs_probe = false;
        return;
    }
    /* It keeps near the least, or a queue that stands would pass for a longer path, and grow. */
    estimate->round_trip = CLAMP(estimate->round_trip + change / (change > 0 ? 5 : 2), 1,
                                 estimate->least_round_trip + MOST_DRIFT + estimate->jitter / 2);
}

/* The rate of the last drop, which is forgotten by degrees. */
static double slowest_rate(const struct estimate *estimate, int64_t now)
{
    const double forgotten = (double)MAX(now - estimate->slowest_at - REMEMBER_FOR, 0);
    const double rate = estimate->slowest * exp2(forgotten / FORGET_HALF_EVERY);
    return estimate->slowest > 0 ? MIN(rate, MOST_RATE) : MOST_RATE;
}

static void remember_drop(struct estimate *estimate, int64_t now)
{
    const double slowest = slowest_rate(estimate, now);
    const double rate = MAX(estimate->rate, LEAST_DROP_RATE);
    if (rate < estimate->fastest / 3 && rate < 1.5 * slowest) {
        estimate->slowest = MIN(rate, slowest);
        estimate->slowest_at = now;
    }
}

/* Moves the time for a byte that part of the way to a frame's. */
static void follow(struct estimate *estimate, int64_t size, int64_t busy, double part)
{
    const double known = SECOND / estimate->rate;
    const double cost = known + part * ((double)busy / (double)size - known);
    estimate->rate = CLAMP(SECOND / MAX(cost, known / 2), LEAST_RATE, MOST_RATE);
    estimate->fastest = MAX(estimate->fastest, estimate->rate);
    estimate->has_rate = true;
}

void estimate_time_frame(struct estimate *estimate, int64_t size, int64_t took, int64_t gap,
                         int64_t now)
{
    if (took <
        estimate->least_round_trip) { /* quicker than any probe, which says nothing of the rate */
        note_deviation(estimate, took, estimate->round_trip - took);
        estimate->round_trip = estimate->least_round_trip;
        return;
    }
    /* The link was busy with it from its sending, or from when the one before had crossed. */
    const int64_t busy = MIN(took - estimate->round_trip, gap);
    const int64_t at_most =
        MAX(MIN(took - estimate->least_round_trip, gap + 3 * estimate->jitter), 0) +
        estimate->jitter + TIMER_NOISE;
    const double former = estimate->former_rate;
    const double expected = (double)size * SECOND / (former > 0 ? former : estimate->rate);
    const bool is_late = (double)(busy - estimate_tolerance(estimate)) > 2 * expected;
    const int64_t least_timed = (int64_t)(SECOND / frames_a_second(estimate->rate) / 3);

    estimate->former_rate = is_late && former == 0 ? estimate->rate : 0;
    if (is_late) {
        follow(estimate, size, busy, 1);
        if (former > 0 && busy > LEAST_DROP_TIME) {
            remember_drop(estimate, now);
        }
    } else if (former > 0) {
        estimate->rate = former;
    } else if (estimate->needs_probe) {
        return;
    } else if ((double)at_most < expected * 0.7) {
        follow(estimate, size, at_most, 0.5);
    } else if (expected > (double)least_timed) { /* a smaller one has timed only the noise */
        follow(estimate, size, MAX(busy, least_timed), 0.1);
        remember_drop(estimate, now);
    }
}

double estimate_safe_rate(const struct estimate *estimate, int64_t now)
{
    const double unseen =
        (double)(estimate->round_trip + estimate_tolerance(estimate) + DROP_SHOWS_AFTER);
    const double safe = slowest_rate(estimate, now) * MAX(DROP_BACKLOG / unseen, 1.5);
    return MIN(estimate->rate, safe);
}
