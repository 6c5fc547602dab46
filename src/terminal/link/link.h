/*
 * The sending side. It ends frames with queries, accounts them to the pacer, and never blocks.
 *
 * A multiplexer answers queries itself, which hides the link behind it. tmux and screen pass a
 * wrapped query on, but its answer is typed into whichever pane is active. So those go only just
 * after the start or a key, which show that ours is. Whenever the link can't be seen, a cap holds.
 */
#ifndef TERMINAL_LINK_LINK_H
#define TERMINAL_LINK_LINK_H

#include "base/buffer.h"
#include "terminal/detect.h"
#include "terminal/link/pacer.h"

enum { LINK_BLIND_RATE = 50000 }; /* bytes a second, which 0.5 Mbit/s carries */

/* How to put queries to the terminal at the far end. */
struct route {
    const char *query; /* ends a frame */
    const char *probe; /* is always followed by `query`, so that two in a row can mark the end */
    enum event_kind probe_answer;
};

struct link {
    struct buffer queue;
    size_t written;     /* of the queue */
    int64_t written_at; /* when it was last empty, or the terminal took some */
    bool broken;

    struct pacer pacer;
    struct pacer_limits limits; /* the user's */
    bool is_idle;               /* the player is, so little is sent */

    enum multiplexer multiplexer;
    bool remote;
    const struct route *route; /* NULL if there is none */
    bool answering;            /* the nearest terminal has, which may be the multiplexer */
    bool follows_probe;        /* the next acknowledgement is a probe's */
    int64_t trial_until;       /* the first answer from the far end is awaited */
    int64_t active_until;      /* wrapped queries may go */
};

struct link link_start(struct pacer_limits limits, const struct clues *clues);
void link_free(struct link *link);

/* Whenever the terminal has been taken over: nothing is queued or owed. */
void link_restart(struct link *link, bool is_active_pane, int64_t now);

/* Sends a few bytes that need no answer, such as a mode. */
void link_add(struct link *link, const char *text);

/* Follows the first queries, whose answers will then all have come when `answering` is set. */
void link_greet(struct link *link, int64_t now);

/* Makes the nearest terminal answer something. */
void link_ask(struct link *link, int64_t now);

/* While this is true, call link_flush whenever the terminal has room. */
bool link_is_blocked(const struct link *link);
struct span link_unwritten(const struct link *link);
void link_flush(struct link *link);

/* Tell it of every event: it takes answers, and notes keys. */
void link_hear(struct link *link, const struct event *event, int64_t now);

/* The earliest time for the next write; maybe past, or NEVER until something happens. */
int64_t link_next_write(struct link *link, int64_t now);

/* At that time: the bytes that a frame should keep to; or 0, if a probe has gone instead. */
size_t link_take_budget(struct link *link, int64_t now);

/* Sends a frame, maybe empty. */
void link_send(struct link *link, struct span frame, int64_t now);

/* A multiplexer will make that many bytes of the frame that was just sent. */
void link_charge(struct link *link, size_t bytes);

/* Whether its queries are wrapped for a multiplexer. */
bool link_is_wrapped(const struct link *link);

/* It can't be seen, so the rate is capped, and the user has not said at what. */
bool link_is_blind(const struct link *link, int64_t now);

/* The most that a frame can take and still show motion; SIZE_MAX if that isn't known. */
size_t link_most_bytes(const struct link *link, int64_t now);

/* Since when the terminal has taken nothing of what it was sent; or NEVER. */
int64_t link_stalled_since(const struct link *link);

#endif
