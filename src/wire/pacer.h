/*
 * Decides when a frame may go and how large it may be, so that none waits in the link's queue.
 *
 * Each frame ends with a query, and the terminal's answer says that it has arrived. From those
 * the pacer learns the link's rate and round trip. It is a pure state machine: times, in
 * microseconds of any monotonic clock, come in as arguments.
 */
#ifndef WIRE_PACER_H
#define WIRE_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PACER_MAX_FLIGHTS = 256,
    PACER_DEFAULT_FPS = 60,
    PACER_SAFE_RATE = 100000 /* bytes a second */
};

struct pacer_limits {
    int32_t fps;      /* 0 for PACER_DEFAULT_FPS */
    int64_t max_rate; /* in bytes a second; 0 for none, or PACER_SAFE_RATE while nothing answers */
};

/* A write that the terminal has not yet acknowledged. */
struct flight {
    int64_t sent_at;
    int64_t size;
};

struct pacer {
    struct pacer_limits limits;
    struct flight flights[PACER_MAX_FLIGHTS];
    uint32_t first;
    uint32_t count;     /* of queries unanswered */
    int64_t round_trip; /* of an empty link; 0 until known */
    int64_t rate;       /* in bytes a second */
    int64_t next_frame_at;
};

/* `round_trip` is a first measurement, or 0. */
struct pacer pacer_start(struct pacer_limits limits, int64_t round_trip);

/* The earliest time for the next frame; maybe past. Ask again after each acknowledgement. */
int64_t pacer_next_frame(const struct pacer *pacer);

/* The bytes that a frame sent now should keep to. */
size_t pacer_budget(const struct pacer *pacer, int64_t now);

/* `size` bytes were written, the last of them one query. A size of 0: the frame was empty. */
void pacer_sent(struct pacer *pacer, int64_t now, size_t size);

void pacer_acknowledged(struct pacer *pacer, int64_t now);

#endif
