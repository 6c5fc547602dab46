#include "terminal/link/link.h"

#include <string.h>

#include "terminal/clock.h"
#include "terminal/terminal.h"

enum {
    ACTIVE_AFTER_KEY = 700 * MILLISECOND, /* bridges the pause before a key repeats */
    TRIAL_TIME = 1500 * MILLISECOND,
    LOCAL_ROUND_TRIP = 5 * MILLISECOND,

    /* In bytes a second. */
    TRIAL_RATE = 8000,
    IDLE_RATE = 20000,

    IDLE_FPS = 4,
    LEAST_FPS = 14, /* of a link that is kept full, which leaves over ten */
};

#define STATUS "\033[5n"
#define CURSOR "\033[6n"
#define FOR_TMUX(query) "\033Ptmux;\033" query "\033\\"
#define FOR_SCREEN(query) "\033P" query "\033\\"

/* A multiplexer would keep the far terminal's attributes for itself. */
static const struct route DIRECT = {STATUS, "\033[c", EVENT_ATTRIBUTES};
static const struct route THROUGH_TMUX = {FOR_TMUX(STATUS), FOR_TMUX(CURSOR), EVENT_CURSOR};
static const struct route THROUGH_SCREEN = {FOR_SCREEN(STATUS), FOR_SCREEN(CURSOR), EVENT_CURSOR};

struct link link_start(struct pacer_limits limits, const struct clues *clues)
{
    const struct route *const routes[] = {
        [MULTIPLEXER_NONE] = &DIRECT,
        [MULTIPLEXER_TMUX] = &THROUGH_TMUX,
        [MULTIPLEXER_SCREEN] = &THROUGH_SCREEN,
        [MULTIPLEXER_ZELLIJ] = clues->remote ? NULL : &DIRECT,
    };
    return (struct link){.pacer = pacer_start(limits),
                         .limits = limits,
                         .multiplexer = clues->multiplexer,
                         .remote = clues->remote,
                         .route = routes[clues->multiplexer]};
}

void link_free(struct link *link)
{
    buffer_free(&link->queue);
}

bool link_is_wrapped(const struct link *link)
{
    return link->route && link->route != &DIRECT;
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
    link->written_at = written > 0 ? clock_now() : link->written_at;
    if (!link_is_blocked(link)) {
        buffer_truncate(&link->queue, 0);
        link->written = 0;
    }
}

void link_restart(struct link *link, bool is_active_pane, int64_t now)
{
    buffer_truncate(&link->queue, 0);
    link->written = 0;
    link->follows_probe = false;
    link->active_until = is_active_pane ? now + ACTIVE_AFTER_KEY : 0;
    link->trial_until = link->route ? now + TRIAL_TIME : now;
    pacer_restart(&link->pacer);
}

static void add(struct link *link, struct span bytes)
{
    link->written_at = link_is_blocked(link) ? link->written_at : clock_now();
    buffer_add(&link->queue, bytes.data, bytes.size);
}

void link_add(struct link *link, const char *text)
{
    add(link, span_of(text));
    link_flush(link);
}

static void probe(struct link *link, const struct route *route, int64_t now)
{
    add(link, span_of(route->probe));
    link_add(link, route->query);
    if (route == link->route) {
        pacer_probed(&link->pacer, now);
    }
}

void link_greet(struct link *link, int64_t now)
{
    probe(link, &DIRECT, now);
}

void link_ask(struct link *link, int64_t now)
{
    /* A multiplexer's acknowledgement would be taken for the far terminal's. */
    if (link->route == &DIRECT) {
        link_add(link, STATUS);
        pacer_asked(&link->pacer, now, strlen(STATUS));
    } else {
        link_add(link, "\033[>c");
    }
}

void link_hear(struct link *link, const struct event *event, int64_t now)
{
    const bool is_ours = link->route == &DIRECT || (link->route && link->answering);
    if (event->kind == EVENT_ACKNOWLEDGEMENT) {
        if (is_ours && !link->follows_probe) {
            pacer_acknowledged(&link->pacer, now);
        }
        link->follows_probe = false;
        link->answering = true;
    } else if (is_ours && event->kind == link->route->probe_answer) {
        /* The first answer shows that ours is the active pane, and the rate is yet to be timed. */
        link->active_until = link->pacer.answers ? link->active_until : now + ACTIVE_AFTER_KEY;
        link->follows_probe = true;
        pacer_probe_answered(&link->pacer, now);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        link->active_until = 0;
    } else if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE) {
        link->active_until = now + ACTIVE_AFTER_KEY;
    }
}

static bool may_ask(const struct link *link, int64_t now)
{
    return link->route == &DIRECT || (link->route && link->answering && now < link->active_until);
}

bool link_is_blind(const struct link *link, int64_t now)
{
    return !link->pacer.answers && !link->limits.max_rate && now >= link->trial_until &&
           (link->remote || !link_is_wrapped(link));
}

/* What keeps a link that can't be seen just now from filling up; 0 for nothing. */
static int64_t unseen_rate(const struct link *link, int64_t now)
{
    const struct estimate *const estimate = &link->pacer.estimate;
    if (link->pacer.answers) {
        if (may_ask(link, now) || (!link->remote && estimate->round_trip < LOCAL_ROUND_TRIP)) {
            return 0;
        }
        return estimate->has_rate ? (int64_t)estimate_safe_rate(estimate, now) / 2 : TRIAL_RATE;
    }
    if (link->limits.max_rate) {
        return 0;
    }
    if (link_is_wrapped(link)) { /* it adds about a quarter */
        return now < link->trial_until ? TRIAL_RATE : link->remote * LINK_BLIND_RATE * 4 / 5;
    }
    return LINK_BLIND_RATE;
}

static int64_t lesser_limit(int64_t a, int64_t b)
{
    return a && b ? MIN(a, b) : a + b;
}

static void set_limits(struct link *link, int64_t now)
{
    struct pacer_limits *const limits = &link->pacer.limits;
    limits->max_rate = lesser_limit(link->limits.max_rate, unseen_rate(link, now));
    limits->max_rate = lesser_limit(limits->max_rate, link->is_idle ? IDLE_RATE : 0);
    limits->fps = (int32_t)lesser_limit(link->limits.fps, link->is_idle ? IDLE_FPS : 0);
}

static int64_t next_probe(const struct link *link, int64_t now)
{
    const struct pacer *const pacer = &link->pacer;
    /* Out of turn, one may still tell a lost answer from an outage. */
    const bool is_needed = !pacer->probes && pacer_next_frame(pacer, now) == NEVER;
    const bool is_silent = link->route == &DIRECT && !link->answering;
    return (may_ask(link, now) && !is_silent) || is_needed ? pacer_next_probe(pacer, now) : NEVER;
}

int64_t link_next_write(struct link *link, int64_t now)
{
    if (link_is_blocked(link)) {
        return NEVER;
    }
    set_limits(link, now);
    /* A probe waits for a frame's turn, when the link is empty, unless it must come first. */
    const int64_t frame = pacer_next_frame(&link->pacer, now);
    const int64_t probe = frame == NEVER || !link->pacer.answers ? next_probe(link, now) : NEVER;
    return MIN(frame, probe);
}

size_t link_take_budget(struct link *link, int64_t now)
{
    if (next_probe(link, now) <= now) {
        probe(link, link->route, now);
        return 0;
    }
    return pacer_budget(&link->pacer, now);
}

void link_send(struct link *link, struct span frame, int64_t now)
{
    const bool asks =
        frame.size && may_ask(link, now) && (link->pacer.answers || !link_is_wrapped(link));
    const char *const query = asks ? link->route->query : "";
    const size_t size = frame.size + strlen(query);
    if (asks) {
        pacer_asked(&link->pacer, clock_now(), size); /* drawing it was none of the link's time */
    }
    if (frame.size) {
        add(link, frame);
        link_add(link, query);
    }
    pacer_sent(&link->pacer, now, size);
}

void link_charge(struct link *link, size_t bytes)
{
    link->pacer.last.size = MAX(link->pacer.last.size, (int64_t)bytes);
}

size_t link_most_bytes(const struct link *link, int64_t now)
{
    const struct estimate *const estimate = &link->pacer.estimate;
    int64_t rate = link->pacer.answers && estimate->has_rate ? (int64_t)estimate->rate : 0;
    rate = lesser_limit(link_is_blind(link, now) ? LINK_BLIND_RATE : rate, link->limits.max_rate);
    return rate ? (size_t)(rate / lesser_limit(link->limits.fps, LEAST_FPS)) : SIZE_MAX;
}

int64_t link_stalled_since(const struct link *link)
{
    const int64_t unanswered = pacer_waiting_since(&link->pacer);
    return link_is_blocked(link) ? MIN(unanswered, link->written_at) : unanswered;
}
