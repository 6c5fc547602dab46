/*
 * Lets wrapped queries through tmux, for our pane alone and only while we have it.
 *
 * A small shell sets the pane's option and waits. It puts the option back when its socket closes,
 * so that happens however the game ends, even by SIGKILL.
 */
#ifndef TERMINAL_LINK_TMUX_H
#define TERMINAL_LINK_TMUX_H

#include <stdbool.h>
#include <sys/types.h>

/* Start from {0}. */
struct tmux {
    pid_t shell; /* or 0 */
    int socket;
};

/* False if tmux says that another pane is the active one. */
bool tmux_allow_passthrough(struct tmux *tmux);

/* Safe in a signal handler. */
void tmux_restore(struct tmux *tmux);

#endif
