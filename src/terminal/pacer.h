/*
 * Decides when a frame may go and how large it may be, so that none waits in the link's queue.
 *
 * Each frame ends with a query, and the terminal's answer says that it has arrived. A query sent
 * alone measures the round trip; what a frame takes beyond that measures the rate. It is a pure
 * state machine: times, in microseconds of any monotonic clock, come in as arguments.
 */
#ifndef TERMINAL_PACER_H
#define TERMINAL_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PACER_MAX_FLIGHTS = 1024,
    PACER_DEFAULT_FPS = 60,
    PACER_SAFE_RATE = 100000, /* bytes a second */
};

struct pacer_limits {
    int32_t fps;      /* the most, and under a cap on the rate also the aim; 0 to choose */
    int64_t max_rate; /* in bytes a second; 0 for none, or PACER_SAFE_RATE while nothing answers */
};

enum flight_kind {
    FLIGHT_PLAIN,
    FLIGHT_PROBE,       /* a lone query, which should meet no queue */
    FLIGHT_CLEAN_PROBE, /* one that can't, for all before it had been answered */
};

/* A write that the terminal has not yet acknowledged. */
struct flight {
    int64_t sent_at;
    int64_t size;
    enum flight_kind kind;
};

struct pacer {
    struct pacer_limits limits;
    struct flight flights[PACER_MAX_FLIGHTS];
    uint32_t first;
    uint32_t count;   /* of queries unanswered */
    bool answers;     /* false until the terminal has, and after it has long ceased to */
    bool remeasuring; /* the link surprised us: let it empty, and measure it afresh */

    int64_t round_trip;       /* of an empty link; 0 until known */
    int64_t least_round_trip; /* since the last clean probe */
    int64_t jitter;
    int64_t
        rate; /* in bytes a second: the recent bytes over the time that they kept the link busy */
    int64_t timely_rate; /* as it was when an answer last came on time */
    double recent_bytes;
    double recent_busy;

    int64_t acknowledged_at;
    int64_t last_took; /* from that write to its answer */
    int64_t probed_at;
    bool sent_since_probe;
    uint32_t retries_left; /* of a burst */
    int64_t next_frame_at;
};

/* `round_trip` is a first measurement, or 0. */
struct pacer pacer_start(struct pacer_limits limits, int64_t round_trip);

/* The earliest time for the next write; maybe past. Ask again then, and after an acknowledgement.
 */
int64_t pacer_next_frame(const struct pacer *pacer, int64_t now);

/* The bytes that a frame sent now should keep to. 0 asks for a query alone, and no frame yet. */
size_t pacer_budget(const struct pacer *pacer, int64_t now);

/* `size` bytes were written, the last of them one query. A size of 0: the frame was empty. */
void pacer_sent(struct pacer *pacer, int64_t now, size_t size);

void pacer_acknowledged(struct pacer *pacer, int64_t now);

#endif
