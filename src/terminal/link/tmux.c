#include "terminal/link/tmux.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "terminal/clock.h"
#include "terminal/wait.h"

enum { PATIENCE = 2 * SECOND };

static const char SCRIPT[] =
    "exec 2>/dev/null; trap '' HUP INT TERM\n"
    "pane=${TMUX_PANE:?}\n"
    "was=$(tmux show -pqv -t \"$pane\" allow-passthrough)\n"
    "tmux set -pq -t \"$pane\" allow-passthrough on \\; "
    "display -p -t \"$pane\" '#{&&:#{pane_active},#{window_active}}' </dev/null || echo\n"
    "read -r nothing\n"
    "if [ -n \"$was\" ]; then tmux set -pq -t \"$pane\" allow-passthrough \"$was\"\n"
    "else tmux set -pqu -t \"$pane\" allow-passthrough; fi </dev/null >/dev/null\n";

/* The size of what the shell says next: 0 if it has ended, and -1 if it says nothing. */
static ssize_t listen_to(const struct tmux *tmux, char *text, size_t size)
{
    const struct wait_entry wait = {.descriptor = tmux->socket};
    return wait_for_one(wait, clock_now() + PATIENCE) ? read(tmux->socket, text, size) : -1;
}

bool tmux_allow_passthrough(struct tmux *tmux)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return true;
    }
    const pid_t shell = fork();
    if (shell == 0) {
        setsid(); /* out of reach of Ctrl-Z and of the job's other signals */
        close(ends[0]);
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", SCRIPT, (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    if (shell < 0) {
        close(ends[0]);
        return true;
    }
    *tmux = (struct tmux){shell, ends[0]};
    char active[8];
    return listen_to(tmux, active, sizeof active) <= 0 || active[0] != '0';
}

void tmux_restore(struct tmux *tmux)
{
    if (!tmux->shell) {
        return;
    }
    shutdown(tmux->socket, SHUT_WR);
    char rest[8];
    ssize_t size = 0;
    do {
        size = listen_to(tmux, rest, sizeof rest);
    } while (size > 0);
    waitpid(tmux->shell, NULL, size == 0 ? 0 : WNOHANG);
    close(tmux->socket);
    tmux->shell = 0;
}
