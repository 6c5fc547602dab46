#include "terminal/link.h"

#include "terminal/clock.h"
#include "terminal/terminal.h"

enum {
    ACTIVE_AFTER_KEY = 700 * MILLISECOND, /* bridges the pause before a key repeats */
    GIVE_UP_AFTER = SECOND,
};

#define STATUS_QUERY "\033[5n"
#define CURSOR_QUERY "\033[6n"
#define FOR_TMUX(query) "\033Ptmux;\033" query "\033\\"
#define FOR_SCREEN(query) "\033P" query "\033\\"

/* The trial asks something else, so that its answer can't be taken for the multiplexer's own. */
static const struct {
    const char *query;
    const char *trial;
} ROUTES[] = {
    [MULTIPLEXER_NONE] = {STATUS_QUERY, NULL},
    [MULTIPLEXER_TMUX] = {FOR_TMUX(STATUS_QUERY), FOR_TMUX(CURSOR_QUERY)},
    [MULTIPLEXER_SCREEN] = {FOR_SCREEN(STATUS_QUERY), FOR_SCREEN(CURSOR_QUERY)},
};

/* For queries that a multiplexer may answer, which say nothing of the link. */
static struct pacer_limits near_limits(const struct link *link)
{
    struct pacer_limits limits = link->limits;
    if (!limits.max_rate && link->remote && link->multiplexer != MULTIPLEXER_NONE) {
        limits.max_rate = link->far_pacer.rate ? link->far_pacer.rate * 3 / 4 : PACER_SAFE_RATE;
    }
    return limits;
}

struct link link_start(struct pacer_limits limits, const struct clues *clues)
{
    struct link link = {
        .limits = limits, .multiplexer = clues->multiplexer, .remote = clues->remote};
    link.pacer = pacer_start(near_limits(&link), 0);
    return link;
}

void link_free(struct link *link)
{
    buffer_free(&link->queue);
}

bool link_is_blocked(const struct link *link)
{
    return link->written < link->queue.size;
}

struct span link_unwritten(const struct link *link)
{
    return span_skip(buffer_span(&link->queue), link->written);
}

void link_flush(struct link *link)
{
    const ptrdiff_t written = terminal_write(link_unwritten(link));
    link->broken = link->broken || written < 0 || link->queue.failed;
    link->written += (size_t)MAX(written, 0);
    if (!link_is_blocked(link)) {
        buffer_truncate(&link->queue, 0);
        link->written = 0;
    }
}

void link_restart(struct link *link)
{
    buffer_truncate(&link->queue, 0);
    link->written = 0;
    link->owed = 0;
    link->pacer = pacer_start(link->pacer.limits, link->pacer.round_trip);
}

void link_add(struct link *link, const char *text)
{
    buffer_add_text(&link->queue, text);
    link_flush(link);
}

void link_send(struct link *link, struct span bytes, int64_t now)
{
    const size_t before = link->queue.size;
    buffer_add(&link->queue, bytes.data, bytes.size);
    buffer_add_text(&link->queue,
                    ROUTES[link->wrapping ? link->multiplexer : MULTIPLEXER_NONE].query);
    pacer_sent(&link->pacer, now, link->queue.size - before);
    link->owed++;
    link->asked_at = now;
    link_flush(link);
}

static void acknowledge(struct link *link, int64_t now)
{
    link->owed--;
    if (!link->answering && !link->owed) {
        link->pacer = pacer_start(near_limits(link), MAX(now - link->asked_at, 1));
    } else {
        pacer_acknowledged(&link->pacer, now);
    }
    link->answering = true;
}

void link_hear(struct link *link, const struct event *event, int64_t now)
{
    if (event->kind == EVENT_ACKNOWLEDGEMENT && link->owed) {
        acknowledge(link, now);
    } else if (event->kind == EVENT_CURSOR && link->passthrough == PASSTHROUGH_TRIED) {
        link->passthrough = PASSTHROUGH_WORKS;
        link->far_pacer = pacer_start(link->limits, MAX(now - link->tried_at, 1));
    } else if (event->kind == EVENT_FOCUS_LOST) {
        link->key_at = 0;
    } else if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE) {
        link->key_at = now;
    }
}

void link_try_passthrough(struct link *link, int64_t now)
{
    if (link->answering && link->multiplexer != MULTIPLEXER_NONE &&
        link->passthrough == PASSTHROUGH_UNTRIED) {
        link->passthrough = PASSTHROUGH_TRIED;
        link->tried_at = now;
        link_add(link, ROUTES[link->multiplexer].trial);
    }
}

static void switch_route(struct link *link)
{
    link->wrapping = !link->wrapping;
    if (link->wrapping) {
        link->pacer = link->far_pacer;
    } else {
        link->far_pacer = link->pacer;
        link->pacer = pacer_start(near_limits(link), 0);
    }
    link->owed = 0;
}

int64_t link_next_frame(struct link *link, int64_t now)
{
    const bool is_active = link->key_at && now - link->key_at < ACTIVE_AFTER_KEY;
    if (is_active) {
        link_try_passthrough(link, now);
    }
    if (link->wrapping != (is_active && link->passthrough == PASSTHROUGH_WORKS)) {
        /* Answers by either route look alike, so the old one must empty first. */
        if (link->owed && now < link->asked_at + GIVE_UP_AFTER) {
            return link->asked_at + GIVE_UP_AFTER;
        }
        switch_route(link);
    }
    return link_is_blocked(link) ? NEVER : pacer_next_frame(&link->pacer, now);
}
