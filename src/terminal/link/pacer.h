/*
 * Decides when a frame may go and how large it may be, so that none waits in the link's queue.
 *
 * Each frame ends with a query, and the terminal's answer says that it has arrived. While an answer
 * is overdue, no frame goes, however long that lasts. A probe is a query of another kind, sent
 * alone. It measures the round trip, and as answers keep their order, it shows which were lost.
 *
 * Pure: times, in microseconds of any monotonic clock, come in as arguments.
 */
#ifndef TERMINAL_LINK_PACER_H
#define TERMINAL_LINK_PACER_H

#include <stddef.h>

#include "terminal/link/estimate.h"

enum { PACER_MAX_FLIGHTS = 1024 };

struct pacer_limits {
    int32_t fps;      /* the most, and under a cap on the rate also the aim; 0 to choose */
    int64_t max_rate; /* in bytes a second; 0 for none */
};

/* A frame that the terminal has not yet acknowledged. */
struct flight {
    int64_t sent_at;
    int64_t size;
};

struct pacer {
    struct pacer_limits limits; /* may change at any time */
    struct estimate estimate;
    bool answers; /* a probe has been answered; until then only the limits hold */

    struct flight flights[PACER_MAX_FLIGHTS];
    uint64_t sent; /* so many flights in all, */
    uint64_t done; /* of which so many are acknowledged or lost */
    int64_t acknowledged_at;

    uint32_t probes;       /* unanswered */
    uint64_t probe_covers; /* the flights before the first of those */
    int64_t first_probed_at;
    int64_t probed_at;
    bool probe_is_clean; /* the last one found nothing in flight */
    int64_t
        lost_at; /* once one of several is answered, the others are lost if not answered by then */

    struct flight last; /* of the frames, with or without a query; `sent_at` is when it was due */
};

struct pacer pacer_start(struct pacer_limits limits);

/* Forgets what is in flight, but not what is known of the link. */
void pacer_restart(struct pacer *pacer);

/* The earliest time for the next frame; maybe past, or NEVER until an answer comes. */
int64_t pacer_next_frame(const struct pacer *pacer, int64_t now);

/* From then on, a probe should go before the next frame. */
int64_t pacer_next_probe(const struct pacer *pacer, int64_t now);

/* The time between frames that it aims at, and the bytes that each should keep to. */
int64_t pacer_period(const struct pacer *pacer, int64_t now);
size_t pacer_budget(const struct pacer *pacer, int64_t now);

/* A frame of that size, maybe 0, has had its turn. */
void pacer_sent(struct pacer *pacer, int64_t now, size_t size);

/* So many bytes, which end with a query, are being written. */
void pacer_asked(struct pacer *pacer, int64_t now, size_t size);
void pacer_acknowledged(struct pacer *pacer, int64_t now);

void pacer_probed(struct pacer *pacer, int64_t now);
void pacer_probe_answered(struct pacer *pacer, int64_t now);

/* Since when an answer to a frame has been awaited with none coming; or NEVER. */
int64_t pacer_waiting_since(const struct pacer *pacer);

#endif
