#include "room/daemon.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "room/relay.h"
#include "terminal/clock.h"

enum {
    ADMITTED_A_TICK = 4, /* which bounds what comings and goings can add to the log */
    MOST_BEHIND = 250 * MILLISECOND,
    SIGNAL_LIMIT = 32,
    DESCRIPTOR_LIMIT = 1 << 12,
};

/* Sleeps, but for feeding those who are catching up. */
static void wait_until(struct relay *relay, int64_t time)
{
    for (int64_t left = 0; (left = time - clock_now()) > 0;) {
        struct pollfd waits[MAX_CONNECTIONS];
        for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
            const struct connection *const each = &relay->connections[i];
            waits[i] = (struct pollfd){relay_owes(relay, each) ? each->socket : -1, POLLOUT, 0};
        }
        poll(waits, MAX_CONNECTIONS, (int)((left + MILLISECOND - 1) / MILLISECOND));
        for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
            if (waits[i].revents) {
                relay_send(relay, &relay->connections[i]);
            }
        }
    }
}

static void serve(struct relay *relay, int listener)
{
    int64_t epoch = clock_now();
    for (int64_t ticks = 1;; ticks++) {
        for (int i = 0, socket = 0;
             i < ADMITTED_A_TICK && (socket = accept(listener, NULL, NULL)) >= 0; i++) {
            fcntl(socket, F_SETFL, O_NONBLOCK);
            relay_admit(relay, socket);
        }
        relay_tick(relay);
        if (relay_is_done(relay)) {
            return;
        }
        const int64_t due = epoch + ticks * SECOND / CUB3D_TICKS_PER_SECOND;
        wait_until(relay, due);
        const int64_t late = clock_now() - due;
        epoch += late > MOST_BEHIND ? late : 0;
    }
}

/* It must hold nothing of the player's: sshd would wait for the terminal to be let go. */
static bool detach(int listener)
{
    for (int number = 1; number < SIGNAL_LIMIT; number++) {
        signal(number, number == SIGPIPE ? SIG_IGN : SIG_DFL);
    }
    for (int descriptor = 0; descriptor < DESCRIPTOR_LIMIT; descriptor++) {
        if (descriptor != listener) {
            close(descriptor);
        }
    }
    return setsid() >= 0 && chdir("/") == 0 && fork() == 0;
}

static void run(const struct address *address, int listener, const struct room_round *round,
                struct span log)
{
    struct relay *const relay = malloc(sizeof *relay);
    if (relay) {
        relay_init(relay, round, log);
        serve(relay, listener);
    }
    /* While it still listens, so that the socket can't yet be another relay's. */
    address_remove(address);
    if (relay) {
        relay_free(relay);
    }
    free(relay);
}

int daemon_start(const struct address *address, const struct room_round *round, struct span log)
{
    const int listener = address_listen(address);
    if (listener < 0) {
        return -1;
    }
    /* First, or the relay might find the room empty. */
    const int socket = address_connect(address);
    const pid_t child = socket >= 0 ? fork() : -1;
    const int error = errno;
    if (child == 0) {
        if (detach(listener)) {
            run(address, listener, round, log);
        }
        _exit(0);
    }
    if (child < 0) {
        address_remove(address);
    }
    if (child < 0 && socket >= 0) {
        close(socket);
    }
    close(listener);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
    errno = error;
    return child > 0 ? socket : -1;
}
