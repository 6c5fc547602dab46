/*
 * The sending side. Every frame ends with one query and is accounted to the pacer; none blocks.
 *
 * tmux and screen answer queries themselves, which hides the link behind them. A query wrapped for
 * passthrough crosses it, but its answer is typed into whichever pane is active. So queries are
 * wrapped only just after a key, which shows that ours is. The rest of the time a cap holds.
 */
#ifndef TERMINAL_LINK_H
#define TERMINAL_LINK_H

#include "base/buffer.h"
#include "terminal/detect.h"
#include "terminal/pacer.h"

enum passthrough { PASSTHROUGH_UNTRIED, PASSTHROUGH_TRIED, PASSTHROUGH_WORKS };

struct link {
    struct buffer queue;
    size_t written; /* of the queue */
    bool broken;

    struct pacer pacer;
    struct pacer_limits limits; /* the user's */
    uint32_t owed;              /* acknowledgements */
    int64_t asked_at;
    bool answering; /* at least one has come */

    enum multiplexer multiplexer;
    bool remote;
    enum passthrough passthrough;
    bool wrapping;
    int64_t tried_at;
    int64_t key_at;
    struct pacer far_pacer; /* the wrapped queries', put by while they are not */
};

struct link link_start(struct pacer_limits limits, const struct clues *clues);
void link_free(struct link *link);

/* After the terminal has been given back and taken again: nothing is queued or owed. */
void link_restart(struct link *link);

/* Sends a few bytes that need no answer, such as a mode. */
void link_add(struct link *link, const char *text);

/* Sends `bytes`, which may be none, and a query. */
void link_send(struct link *link, struct span bytes, int64_t now);

/* While this is true, call link_flush whenever the terminal has room. */
bool link_is_blocked(const struct link *link);
struct span link_unwritten(const struct link *link);
void link_flush(struct link *link);

/* Tell it of every event: it takes acknowledgements, and notes keys. */
void link_hear(struct link *link, const struct event *event, int64_t now);

/* Inside a multiplexer, asks once whether passthrough works. The first key does this by itself. */
void link_try_passthrough(struct link *link, int64_t now);

/* The earliest time for the next frame; maybe past, or NEVER until something happens. */
int64_t link_next_frame(struct link *link, int64_t now);

#endif
