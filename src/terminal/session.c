#include "terminal/session.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "terminal/clock.h"
#include "terminal/link/drain.h"
#include "terminal/signals.h"
#include "terminal/wait.h"

enum {
    ANSWERS_WITHIN = 250 * MILLISECOND,     /* or the picture starts without them */
    SILENT_ESCAPE_WAIT = 250 * MILLISECOND, /* over a lone ESC, where nothing answers */
    LONGEST_ESCAPE_WAIT = 2 * SECOND,       /* where the answer is lost */
    MOST_BYTES_AT_ONCE = 1024,              /* so that a flood of input can't hold up the loop */
};

/* No margins, no cursor, reports of focus, and no wrapping, by which a stray byte could scroll. */
#define MODES_ON "\033[r\033[?25l\033[?1004h\033[?7l"
#define MODES_OFF "\033[?7h\033[?1004l\033[?25h\033[m"
#define FRAME_END "\033[?2026l"
#define MOUSE_OFF "\033[?1003l\033[?1002l\033[?1006l"
/* Releases, for every key; then what each key types with Shift; and which of those were taken. */
#define KEYBOARD_ON "\033[>11u\033[=4;2u" DETECT_KEYBOARD_QUERY
#define KEYBOARD_OFF "\033[<u"

static const char *const MOUSE_MODES[] = {
    [MOUSE_REPORTS_NONE] = MOUSE_OFF,
    [MOUSE_REPORTS_DRAGS] = "\033[?1003l\033[?1002h\033[?1006h",
    [MOUSE_REPORTS_MOTION] = "\033[?1002l\033[?1003h\033[?1006h",
};

/* Esc must work, so where the mouse would hold it back, only free look is worth that. */
static void send_mouse_mode(struct session *session)
{
    const enum mouse_reports reports = session->mouse_reports;
    const bool is_off = reports == MOUSE_REPORTS_DRAGS && session->traits.holds_escape;
    if (reports != MOUSE_REPORTS_NONE) {
        link_add(&session->link, MOUSE_MODES[is_off ? MOUSE_REPORTS_NONE : reports]);
    }
}

static void update_traits(struct session *session)
{
    session->clues.window_shape = session->terminal.cell_shape;
    const struct traits old = session->traits;
    const struct traits now = session->traits = detect(&session->clues);
    session->needs_repaint |= now.depth != old.depth || now.unicode != old.unicode ||
                              now.has_eighths != old.has_eighths ||
                              now.cell_shape != old.cell_shape ||
                              memcmp(&now.quirks, &old.quirks, sizeof now.quirks) != 0;
    if (now.holds_escape != old.holds_escape) {
        send_mouse_mode(session);
    }
}

static void push_keyboard(struct session *session)
{
    session->has_pushed_keyboard = true;
    session->clues.key_releases = false; /* until it says so */
    link_add(&session->link, KEYBOARD_ON);
}

static void enter(struct session *session)
{
    session->entered = true;
    session->needs_repaint = true;
    terminal_enter(&session->terminal);
    const bool is_active_pane =
        session->clues.multiplexer != MULTIPLEXER_TMUX || tmux_allow_passthrough(&session->tmux);
    session->used_at = clock_now();
    link_restart(&session->link, is_active_pane, session->used_at);
    update_traits(session);
    link_add(&session->link, MODES_ON);
    send_mouse_mode(session);
    if (session->clues.keyboard_answers) {
        push_keyboard(session);
    }
}

/* The restoring bytes go out before the wait for answers, which saves a trip across the link. */
static void leave(struct session *session, bool crashed)
{
    if (!session->entered) {
        return;
    }
    session->entered = false;
    const char *const modes_off =
        session->has_pushed_keyboard ? KEYBOARD_OFF MOUSE_OFF MODES_OFF : MOUSE_OFF MODES_OFF;
    /* A frame that is half written is finished if it can be, and else cut off. */
    if (crashed || !terminal_write_or_drop(link_unwritten(&session->link))) {
        terminal_write_last(span_of(FRAME_END));
    }
    if (terminal_write_last(span_of(modes_off))) {
        const bool is_patient = !crashed && !session->guest && !signals_ending();
        struct drain drain = drain_begin(&session->link, &session->input, is_patient);
        terminal_leave_screen(&session->terminal, crashed);
        drain_finish(&drain);
    }
    terminal_restore_modes(&session->terminal);
    tmux_restore(&session->tmux);
}

static void rescue(void *context)
{
    leave(context, true);
}

bool session_open(struct session *session, struct session_options options,
                  struct cub3d_report *report)
{
    *session = (struct session){.clues = clues_from_environment(), .guest = options.guest};
    if (!signals_install(rescue, session)) {
        return report_error(report, place_in(NULL), "no-terminal", "can't watch for signals: %s",
                            strerror(errno));
    }
    if (!terminal_open(&session->terminal, options.guest, report)) {
        signals_uninstall();
        return false;
    }
    session->link = link_start(options.limits, &session->clues);
    session->clues.terminfo_colors = session->terminal.colors;
    enter(session);

    session->started_at = clock_now();
    link_add(&session->link, clues_allow_utf8(&session->clues) ? DETECT_ENCODING_QUERY : "");
    const bool asks_color = session->traits.depth_is_guessed && !options.knows_depth;
    link_add(&session->link, asks_color ? DETECT_COLOR_QUERY : "");
    link_add(&session->link, DETECT_QUERIES "\033[2J");
    link_greet(&session->link, session->started_at);
    return true;
}

static int64_t dropped_at(const struct session *session)
{
    const int64_t stalled_since = link_stalled_since(&session->link);
    return session->guest ? presence_dropped_at(session->used_at, stalled_since) : NEVER;
}

void session_report_drop(const struct session *session, struct cub3d_report *report)
{
    if (clock_now() >= dropped_at(session)) {
        presence_report_drop(session->used_at, clock_now(), report);
    }
}

void session_close(struct session *session)
{
    leave(session, false);
    link_free(&session->link);
    terminal_close(&session->terminal);
    signals_uninstall();
}

static void stop(struct session *session, bool whole_job)
{
    if (session->guest) {
        return;
    }
    leave(session, false);
    signals_stop(whole_job);
    session->input = (struct input){0};
    session->escape_until = 0;
    session->was_stopped = true;
    if (!signals_ending()) {
        enter(session);
    }
}

void session_suspend(struct session *session)
{
    stop(session, true);
}

static void heed_signals(struct session *session)
{
    signals_clear_descriptor();
    if (signals_take(SIGTSTP)) {
        stop(session, false);
    }
    /* After a SIGSTOP, which we can't see coming, the shell has had the terminal. */
    if (signals_take(SIGCONT) && !signals_ending()) {
        terminal_reclaim();
        session->was_stopped = true;
        session->needs_repaint = true;
    }
    if (signals_take(SIGWINCH)) {
        terminal_measure(&session->terminal);
        update_traits(session);
        session->needs_repaint = true;
    }
}

/* The first time after `now` at which the session changes by itself; or NEVER. */
static int64_t next_change(const struct session *session, int64_t now)
{
    const int64_t times[] = {
        session->link.pacer.answers ? NEVER : session->link.trial_until,
        presence_begins(PRESENCE_AWAY, session->used_at),
        dropped_at(session),
    };
    int64_t next = session->escape_until ? session->escape_until : NEVER;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        next = times[i] > now ? MIN(next, times[i]) : next;
    }
    return next;
}

static void advise(struct session *session)
{
    if (!session->has_advised && link_is_blind(&session->link, clock_now())) {
        session->has_advised = true;
        snprintf(session->advice, sizeof session->advice,
                 "Link unknown, so %d kB/s: --max-rate lifts that", LINK_BLIND_RATE / 1000);
    }
}

void session_wait(struct session *session, int64_t deadline)
{
    struct wait_entry waits[] = {
        {.descriptor = STDIN_FILENO},
        {link_is_blocked(&session->link) ? STDOUT_FILENO : -1, .writing = true},
        {.descriptor = signals_descriptor()},
        {.descriptor = session->other_input ? session->other_input : -1},
    };
    const int64_t change = next_change(session, session->woke_at);
    const bool is_interrupted = !wait_for_any(waits, COUNT_OF(waits), MIN(deadline, change));
    session->woke_at = clock_now();
    advise(session);

    session->link.broken |= waits[0].ready && !isatty(STDIN_FILENO); /* it has hung up */
    if (waits[1].ready) {
        link_flush(&session->link);
    }
    if (is_interrupted || waits[2].ready) {
        heed_signals(session);
    }
}

/* Input keeps its order: if an answer comes straight after the ESC, no sequence was under way. */
static struct event resolve_escape(struct session *session, int64_t now)
{
    if (!input_has_lone_escape(&session->input)) {
        return (struct event){.kind = EVENT_NONE};
    }
    if (!session->escape_until) {
        link_ask(&session->link, now);
        session->escape_until =
            now + (session->link.answering ? LONGEST_ESCAPE_WAIT : SILENT_ESCAPE_WAIT);
    }
    if (now < session->escape_until) {
        return (struct event){.kind = EVENT_NONE};
    }
    session->escape_until = 0;
    return input_settle(&session->input);
}

static void hear(struct session *session, const struct event *event)
{
    const int64_t now = clock_now();
    link_hear(&session->link, event, now);
    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE || event->follows_escape) {
        session->used_at = now;
    }
    if (clues_hear(&session->clues, event)) {
        update_traits(session);
    }
    if (session->clues.keyboard_answers && !session->has_pushed_keyboard) {
        push_keyboard(session);
    }
}

bool session_next_event(struct session *session, struct event *event)
{
    for (size_t i = 0; i < MOST_BYTES_AT_ONCE && session->entered; i++) {
        const int byte = terminal_read(&session->terminal);
        if (byte < 0) {
            *event = resolve_escape(session, clock_now());
            return event->kind != EVENT_NONE;
        }
        session->escape_until = 0;
        *event = input_feed(&session->input, (uint8_t)byte);
        hear(session, event);
        if (event->follows_escape && !(event->kind == EVENT_KEY && event->key.ctrl)) {
            *event = (struct event){EVENT_KEY, .key = {.code = KEYCODE_ESCAPE}};
        }
        if (event->kind != EVENT_NONE && event->kind < EVENT_ACKNOWLEDGEMENT) {
            return true;
        }
    }
    return false;
}

bool session_promises_release(const struct session *session, const struct key_event *key)
{
    return key->sequence && session->clues.key_releases;
}

int64_t session_next_frame(struct session *session, int64_t now)
{
    if (session->escape_until || !session->entered) {
        return NEVER; /* the answer that settles the ESC would queue behind them */
    }
    if (!session->link.answering && now < session->started_at + ANSWERS_WITHIN) {
        return session->started_at + ANSWERS_WITHIN;
    }
    session->link.is_idle = now >= presence_begins(PRESENCE_IDLE, session->used_at);
    return link_next_write(&session->link, now);
}

void session_keep_awake(struct session *session, int64_t now)
{
    session->used_at = now;
}

bool session_is_away(const struct session *session, int64_t now)
{
    return now >= presence_begins(PRESENCE_AWAY, session->used_at);
}

void session_set_mouse(struct session *session, enum mouse_reports reports)
{
    session->mouse_reports = reports;
    send_mouse_mode(session);
}

bool session_is_over(const struct session *session)
{
    return session->link.broken || signals_ending() || clock_now() >= dropped_at(session);
}
