#include "terminal/pacer.h"

#include "base/util.h"

enum {
    MS = 1000,
    SECOND = 1000 * MS,
    QUERY_MAX_BYTES = 20, /* even wrapped for a multiplexer; any frame is longer */
    FIRST_RATE = 60000,
    LEAST_RATE = 1000,
    MOST_RATE = 1000000000,
    PROBE_EVERY = 500 * MS,
    PROBE_LEAD = 2 * MS, /* so that a probe doesn't share a packet with the next frame */
    ALLOWANCE = 20 * MS, /* for the terminal's own unevenness */
    MOST_JITTER = 40 * MS,
    RETRY_AFTER = 150 * MS,
    MOST_BACKOFF = 500 * MS,
    MOST_GROWTH = 400 * MS, /* of the round trip, at a stroke */
    MOST_RETRIES_AT_ONCE = 32,
    GIVE_UP_AFTER = 15 * SECOND,
    LONGEST_SAMPLE = 1500 * MS, /* a longer wait was a stall, which says no more about the rate */
    MEMORY = 400 * MS,
    TIMER_SLACK = 3 * MS,
};

/* The rest is left idle, so that a queue drains instead of standing. */
static const double LINK_SHARE = 0.92;

struct pacer pacer_start(struct pacer_limits limits, int64_t round_trip)
{
    return (struct pacer){
        .limits = limits,
        .answers = round_trip > 0,
        .round_trip = round_trip,
        .least_round_trip = round_trip,
        .rate = FIRST_RATE,
    };
}

static const struct flight *flight(const struct pacer *pacer, uint32_t age)
{
    return &pacer->flights[(pacer->first + age) % PACER_MAX_FLIGHTS];
}

static const struct flight *newest(const struct pacer *pacer)
{
    return flight(pacer, pacer->count - 1);
}

static void drop_oldest(struct pacer *pacer)
{
    pacer->first = (pacer->first + 1) % PACER_MAX_FLIGHTS;
    pacer->count--;
}

static int32_t most_fps(const struct pacer *pacer)
{
    return pacer->limits.fps ? pacer->limits.fps : PACER_DEFAULT_FPS;
}

static double sending_rate(const struct pacer *pacer)
{
    const double cap = (double)pacer->limits.max_rate;
    if (!pacer->answers) {
        return cap > 0 ? cap : PACER_SAFE_RATE;
    }
    const double measured = (double)pacer->rate * LINK_SHARE;
    return cap > 0 ? MIN(cap, measured) : measured;
}

/* How a link's bytes are best divided between motion and detail. */
static double frames_a_second(const struct pacer *pacer)
{
    static const struct {
        double rate;
        double fps;
    } POINTS[] = {{0, 2},      {7e3, 7},     {29e3, 12.5}, {115e3, 21},
                  {400e3, 28}, {1150e3, 33}, {4e6, 60}};
    const double rate = sending_rate(pacer);
    const bool is_capped = !pacer->answers || rate == (double)pacer->limits.max_rate;
    if (is_capped && pacer->limits.fps) {
        return pacer->limits.fps;
    }
    for (size_t i = 1; i < COUNT_OF(POINTS); i++) {
        if (rate < POINTS[i].rate) {
            const double along =
                (rate - POINTS[i - 1].rate) / (POINTS[i].rate - POINTS[i - 1].rate);
            const double fps = POINTS[i - 1].fps + along * (POINTS[i].fps - POINTS[i - 1].fps);
            return MIN(fps, most_fps(pacer));
        }
    }
    return most_fps(pacer);
}

static int64_t crossing_time(const struct pacer *pacer, int64_t size)
{
    return size * SECOND / pacer->rate;
}

/* When the oldest `count` flights should all have been acknowledged. */
static int64_t expected_at(const struct pacer *pacer, uint32_t count)
{
    int64_t at = pacer->acknowledged_at;
    for (uint32_t age = 0; age < count; age++) {
        const struct flight *const next = flight(pacer, age);
        at = MAX(at, next->sent_at + pacer->round_trip) + crossing_time(pacer, next->size);
    }
    return at;
}

/* When the oldest flight will be late: the link has slowed or stalled, or an answer was lost. */
static int64_t late_at(const struct pacer *pacer)
{
    const int64_t crossing = crossing_time(pacer, flight(pacer, 0)->size);
    return expected_at(pacer, 1) + ALLOWANCE + 3 * pacer->jitter + crossing / 4;
}

/* By then the newest flight should be answered, even if the round trip has grown. */
static int64_t lost_at(const struct pacer *pacer)
{
    const int64_t late = late_at(pacer);
    return MAX(late, newest(pacer)->sent_at +
                         MIN(pacer->last_took, pacer->round_trip + MOST_GROWTH) + ALLOWANCE);
}

static uint32_t frames_in_flight(const struct pacer *pacer)
{
    uint32_t frames = 0;
    for (uint32_t age = 0; age < pacer->count; age++) {
        frames += flight(pacer, age)->size > QUERY_MAX_BYTES;
    }
    return frames;
}

/*
 * After a lost answer each one is taken for a write before. So when frames are late, a probe goes
 * for each. If the link is well, only probes are then left, though it has been heard from since.
 */
static bool answers_were_lost(const struct pacer *pacer, int64_t now)
{
    if (!pacer->count || frames_in_flight(pacer)) {
        return false;
    }
    return now >= lost_at(pacer) && pacer->acknowledged_at > newest(pacer)->sent_at;
}

/* Whether frames must wait for the terminal. */
static bool is_blocked(const struct pacer *pacer, int64_t now)
{
    return pacer->answers && pacer->count && (pacer->remeasuring || now >= late_at(pacer)) &&
           !answers_were_lost(pacer, now);
}

/* When all that has been sent should have left the link's queue. */
static int64_t drained_at(const struct pacer *pacer)
{
    return pacer->answers && pacer->count ? expected_at(pacer, pacer->count) - pacer->round_trip
                                          : 0;
}

static int64_t retry_at(const struct pacer *pacer)
{
    const int64_t last = newest(pacer)->sent_at;
    if (pacer->retries_left) {
        return last;
    }
    const int64_t late = late_at(pacer);
    const int64_t backoff = CLAMP((last - late) / 4, 0, MOST_BACKOFF);
    return MAX(late, last + pacer->round_trip + RETRY_AFTER + backoff);
}

int64_t pacer_next_frame(const struct pacer *pacer, int64_t now)
{
    if (is_blocked(pacer, now)) {
        return answers_were_lost(pacer, lost_at(pacer)) ? lost_at(pacer) : retry_at(pacer);
    }
    const int64_t drained = drained_at(pacer);
    return MAX(pacer->next_frame_at, drained);
}

size_t pacer_budget(const struct pacer *pacer, int64_t now)
{
    const bool probe_due = pacer->sent_since_probe && now - pacer->probed_at > PROBE_EVERY;
    if (is_blocked(pacer, now) || (pacer->answers && (probe_due || pacer->remeasuring))) {
        return 0;
    }
    return (size_t)(sending_rate(pacer) / frames_a_second(pacer)) + 1;
}

static void add_flight(struct pacer *pacer, struct flight added)
{
    if (pacer->count == PACER_MAX_FLIGHTS) {
        drop_oldest(pacer);
    }
    pacer->flights[(pacer->first + pacer->count++) % PACER_MAX_FLIGHTS] = added;
}

static void sent_probe(struct pacer *pacer, int64_t now, int64_t size)
{
    const bool blocked = is_blocked(pacer, now);
    enum flight_kind kind = !blocked && now >= drained_at(pacer) ? FLIGHT_PROBE : FLIGHT_PLAIN;
    if (pacer->remeasuring && !pacer->count) {
        kind = FLIGHT_CLEAN_PROBE;
    }
    const uint32_t frames = blocked ? frames_in_flight(pacer) : 0;
    const uint32_t retries =
        pacer->retries_left ? pacer->retries_left : MIN(frames, MOST_RETRIES_AT_ONCE);
    pacer->retries_left = blocked && retries ? retries - 1 : 0;
    add_flight(pacer, (struct flight){now, size, kind});
    pacer->probed_at = blocked && pacer->remeasuring ? pacer->probed_at : now;
    pacer->answers =
        pacer->answers && now - MAX(pacer->acknowledged_at, pacer->probed_at) < GIVE_UP_AFTER;
    pacer->remeasuring = blocked;
    pacer->sent_since_probe = false;
    pacer->next_frame_at = MAX(pacer->next_frame_at, now + PROBE_LEAD);
}

void pacer_sent(struct pacer *pacer, int64_t now, size_t size)
{
    if (answers_were_lost(pacer, now)) {
        /* What was learned from the wrong answers goes with them. */
        pacer->count = 0;
        pacer->rate = MAX(pacer->rate, pacer->timely_rate);
        pacer->recent_bytes = pacer->recent_busy = 0;
    }
    if (size > QUERY_MAX_BYTES) {
        add_flight(pacer, (struct flight){now, (int64_t)size, FLIGHT_PLAIN});
        pacer->sent_since_probe = true;
    } else if (size > 0) {
        sent_probe(pacer, now, (int64_t)size);
        return;
    }
    /* Counting from when the frame was due keeps a late timer from lowering the frame rate. */
    const int64_t due = CLAMP(pacer->next_frame_at, now - TIMER_SLACK, now);
    const int64_t crossing = (int64_t)((double)size * SECOND / sending_rate(pacer));
    pacer->next_frame_at = due + MAX(crossing, SECOND / most_fps(pacer));
}

/* A slow probe may have met a longer path, or our own queue. Only an empty link can tell. */
static void learn_round_trip(struct pacer *pacer, enum flight_kind kind, int64_t took)
{
    const int64_t change = took - pacer->round_trip;
    if (kind == FLIGHT_PROBE) {
        pacer->remeasuring |= took > pacer->least_round_trip + ALLOWANCE + 3 * pacer->jitter;
        pacer->jitter += (MIN(MAX(change, -change), MOST_JITTER) - pacer->jitter) / 4;
    }
    if (kind == FLIGHT_CLEAN_PROBE || !pacer->round_trip || change < -3 * pacer->jitter - MS) {
        pacer->round_trip = pacer->least_round_trip = MAX(took, 1);
    } else if (kind == FLIGHT_PROBE && !pacer->remeasuring) {
        pacer->round_trip += change > 0 ? change / 4 : change * 3 / 4;
    }
    pacer->least_round_trip = MIN(pacer->least_round_trip, took);
    pacer->round_trip = MIN(pacer->round_trip, pacer->least_round_trip + 2 * pacer->jitter + MS);
}

static void learn_rate(struct pacer *pacer, int64_t size, int64_t busy)
{
    /* A small frame that came quickly has timed only the noise. */
    const double period = SECOND / frames_a_second(pacer);
    if (size <= QUERY_MAX_BYTES || (double)MAX(crossing_time(pacer, size), busy) < period / 3) {
        return;
    }
    const int64_t sample = CLAMP(busy, crossing_time(pacer, size) / 8 + 1, LONGEST_SAMPLE);
    const double kept = CLAMP(1 - (double)sample / MEMORY, 0, 1 - period / (period + MEMORY / 4.0));
    pacer->recent_bytes = pacer->recent_bytes * kept + (double)size;
    pacer->recent_busy = pacer->recent_busy * kept + (double)sample;
    const double rate = pacer->recent_bytes * SECOND / pacer->recent_busy;
    pacer->rate = (int64_t)CLAMP(rate, LEAST_RATE, MOST_RATE);
}

void pacer_acknowledged(struct pacer *pacer, int64_t now)
{
    if (pacer->count) {
        const struct flight arrived = *flight(pacer, 0);
        pacer->timely_rate = is_blocked(pacer, now) ? pacer->timely_rate : pacer->rate;
        drop_oldest(pacer);
        pacer->last_took = now - arrived.sent_at;
        learn_round_trip(pacer, arrived.kind, pacer->last_took);
        const int64_t began = MAX(arrived.sent_at + pacer->round_trip, pacer->acknowledged_at);
        learn_rate(pacer, arrived.size, now - began);
    }
    pacer->answers = true;
    pacer->acknowledged_at = now;
}
