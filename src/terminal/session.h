/*
 * A conversation with the terminal, from the first query to the restored shell.
 *
 * It deals with answers, signals and a lone ESC, and hands on only what the player
 * does. However the program ends, the terminal is left as it was found.
 */
#ifndef TERMINAL_SESSION_H
#define TERMINAL_SESSION_H

#include "terminal/link/link.h"
#include "terminal/link/tmux.h"
#include "terminal/presence.h"
#include "terminal/terminal.h"

enum mouse_reports { MOUSE_REPORTS_NONE, MOUSE_REPORTS_DRAGS, MOUSE_REPORTS_MOTION };

struct session_options {
    struct pacer_limits limits;
    bool guest;       /* never suspends, has a smaller limit on the window, and may be dropped */
    bool knows_depth; /* the user has chosen it, so there is no need to ask */
};

struct session {
    struct terminal terminal;
    struct link link;
    struct tmux tmux;
    struct input input;
    struct clues clues;
    struct traits traits;

    /* The session sets these, and its user clears them. */
    bool needs_repaint; /* the size or the traits have changed, or the picture is lost */
    bool was_stopped;
    char advice[80]; /* for the player, about what the link is costing them */

    int other_input; /* its user's: a descriptor whose input also ends a wait; 0 for none */

    bool entered;
    bool guest;
    bool has_advised;
    bool has_pushed_keyboard;
    enum mouse_reports mouse_reports;
    int64_t started_at;
    int64_t woke_at;
    int64_t used_at;      /* by the player, last */
    int64_t escape_until; /* while a lone ESC is being asked about; or 0 */
};

/* Takes the terminal over, and asks it what it is. The session must not move until it is closed. */
bool session_open(struct session *session, struct session_options options,
                  struct cub3d_report *report);

void session_close(struct session *session);

/* Says why, if the session is over because a guest is to be dropped. */
void session_report_drop(const struct session *session, struct cub3d_report *report);

/* Sleeps until then, or until something happens. */
void session_wait(struct session *session, int64_t deadline);

/* The next key, mouse or focus event; false if there is none now. */
bool session_next_event(struct session *session, struct event *event);

/* Whether this key's release will be reported. */
bool session_promises_release(const struct session *session, const struct key_event *key);

/* The earliest time for the next frame; maybe past, or NEVER until something happens. */
int64_t session_next_frame(struct session *session, int64_t now);

/* The player is there though no key has come, as when watching a replay. */
void session_keep_awake(struct session *session, int64_t now);

/* The player has done nothing for so long that a game which is played alone should pause. */
bool session_is_away(const struct session *session, int64_t now);

void session_set_mouse(struct session *session, enum mouse_reports reports);

/* Gives the terminal back to the shell, and returns after `fg`. */
void session_suspend(struct session *session);

/* The terminal is gone, a guest is to be dropped, or a signal has asked the program to end. */
bool session_is_over(const struct session *session);

#endif
