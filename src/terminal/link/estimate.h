/*
 * What is known of the link: its round trip, its rate, and the worst that it has lately done.
 *
 * Pure: times, in microseconds of any monotonic clock, come in as arguments.
 */
#ifndef TERMINAL_LINK_ESTIMATE_H
#define TERMINAL_LINK_ESTIMATE_H

#include <stdbool.h>
#include <stdint.h>

enum { USUAL_MOST_FPS = 60 };

/* Rates are in bytes a second. */
struct estimate {
    int64_t round_trip; /* of an empty link; 0 until known */
    int64_t least_round_trip;
    int64_t jitter;   /* the round trip's mean deviation */
    bool needs_probe; /* the path may have changed, which only a probe of an empty link can tell */
    double rate;
    bool has_rate;      /* false while it is a guess */
    double former_rate; /* while one late frame may be a drop or only a stall; otherwise 0 */
    double fastest;
    double slowest;     /* of the last drop; or 0 */
    int64_t slowest_at; /* when the link was last about that slow */
};

struct estimate estimate_start(void);

/* How a rate is best divided between motion and detail: 18 at 0.25 Mbit/s, and 31 at 1. */
double frames_a_second(double rate);

/* How late an answer may be without meaning anything. */
int64_t estimate_tolerance(const struct estimate *estimate);

/* A lone query was answered after `took`. It is clean if nothing was in flight before it. */
void estimate_time_probe(struct estimate *estimate, int64_t took, bool is_clean);

/* A frame was, and `gap` after the frame before it. */
void estimate_time_frame(struct estimate *estimate, int64_t size, int64_t took, int64_t gap,
                         int64_t now);

/* The most that may be sent, so that a drop like the last would cost under a second. */
double estimate_safe_rate(const struct estimate *estimate, int64_t now);

#endif
