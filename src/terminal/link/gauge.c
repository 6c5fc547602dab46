#include "terminal/link/gauge.h"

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

struct gauge gauge_start(void)
{
    return (struct gauge){.rate = FIRST_RATE};
}

double frames_a_second(double rate)
{
    const double fps = 31 * pow(rate / 112500, 0.4);
    return MIN(fps, USUAL_MOST_FPS);
}

int64_t gauge_tolerance(const struct gauge *gauge)
{
    return ALLOWANCE + 3 * gauge->jitter;
}

/* More than the round trip varies by itself. */
static int64_t surprise(const struct gauge *gauge)
{
    return MOST_DRIFT + 4 * gauge->jitter;
}

/* An answer came that far from when the round trip said. */
static void note_deviation(struct gauge *gauge, int64_t took, int64_t deviation)
{
    const int64_t most = MIN(surprise(gauge), MOST_JITTER);
    gauge->is_in_doubt |= deviation > surprise(gauge);
    gauge->jitter += (MIN(deviation, most) - gauge->jitter) / 4;
    gauge->least_round_trip = CLAMP(took, 1, gauge->least_round_trip);
}

void gauge_time_probe(struct gauge *gauge, int64_t took, bool is_clean)
{
    const int64_t change = took - gauge->round_trip;
    note_deviation(gauge, took, gauge->round_trip ? llabs(change) : 0);
    if (!gauge->round_trip || (is_clean && gauge->is_in_doubt)) {
        gauge->round_trip = gauge->least_round_trip = MAX(took, 1);
        gauge->is_in_doubt = false;
        return;
    }
    /* It keeps near the least, or a queue that stands would pass for a longer path, and grow. */
    gauge->round_trip = CLAMP(gauge->round_trip + change / (change > 0 ? 5 : 2), 1,
                              gauge->least_round_trip + MOST_DRIFT + gauge->jitter / 2);
}

/* The rate of the last drop, which is forgotten by degrees. */
static double slowest_rate(const struct gauge *gauge, int64_t now)
{
    const double forgotten = (double)MAX(now - gauge->slowest_at - REMEMBER_FOR, 0);
    const double rate = gauge->slowest * exp2(forgotten / FORGET_HALF_EVERY);
    return gauge->slowest > 0 ? MIN(rate, MOST_RATE) : MOST_RATE;
}

static void remember_drop(struct gauge *gauge, int64_t now)
{
    const double slowest = slowest_rate(gauge, now);
    const double rate = MAX(gauge->rate, LEAST_DROP_RATE);
    if (rate < gauge->fastest / 3 && rate < 1.5 * slowest) {
        gauge->slowest = MIN(rate, slowest);
        gauge->slowest_at = now;
    }
}

/* Moves the time for a byte that part of the way to a frame's. */
static void follow(struct gauge *gauge, int64_t size, int64_t busy, double part)
{
    const double known = SECOND / gauge->rate;
    const double cost = known + part * ((double)busy / (double)size - known);
    gauge->rate = CLAMP(SECOND / MAX(cost, known / 2), LEAST_RATE, MOST_RATE);
    gauge->fastest = MAX(gauge->fastest, gauge->rate);
    gauge->has_rate = true;
}

void gauge_time_frame(struct gauge *gauge, int64_t size, int64_t took, int64_t gap, int64_t now)
{
    if (took <
        gauge->least_round_trip) { /* quicker than any probe, which says nothing of the rate */
        note_deviation(gauge, took, gauge->round_trip - took);
        gauge->round_trip = gauge->least_round_trip;
        return;
    }
    /* The link was busy with it from its sending, or from when the one before had crossed. */
    const int64_t busy = MIN(took - gauge->round_trip, gap);
    const int64_t at_most = MAX(MIN(took - gauge->least_round_trip, gap + 3 * gauge->jitter), 0) +
                            gauge->jitter + TIMER_NOISE;
    const double former = gauge->former_rate;
    const double expected = (double)size * SECOND / (former > 0 ? former : gauge->rate);
    const bool is_late = (double)(busy - gauge_tolerance(gauge)) > 2 * expected;
    const int64_t least_timed = (int64_t)(SECOND / frames_a_second(gauge->rate) / 3);

    gauge->former_rate = is_late && former == 0 ? gauge->rate : 0;
    if (is_late) {
        follow(gauge, size, busy, 1);
        if (former > 0 && busy > LEAST_DROP_TIME) {
            remember_drop(gauge, now);
        }
    } else if (former > 0) {
        gauge->rate = former;
    } else if (gauge->is_in_doubt) {
        return;
    } else if ((double)at_most < expected * 0.7) {
        follow(gauge, size, at_most, 0.5);
    } else if (expected > (double)least_timed) { /* a smaller one has timed only the noise */
        follow(gauge, size, MAX(busy, least_timed), 0.1);
        remember_drop(gauge, now);
    }
}

double gauge_safe_rate(const struct gauge *gauge, int64_t now)
{
    const double unseen = (double)(gauge->round_trip + gauge_tolerance(gauge) + DROP_SHOWS_AFTER);
    const double safe = slowest_rate(gauge, now) * MAX(DROP_BACKLOG / unseen, 1.5);
    return MIN(gauge->rate, safe);
}
