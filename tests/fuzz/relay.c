/*
 * Any bytes sent to a relay, in pieces whose size is the first. Another player, who stays, must get
 * every tick, and nothing that is unsound.
 */
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "room/relay.h"

enum { MOST_TICKS = 40 };

static struct relay relay;

static int connect_to_relay(void)
{
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    relay_admit(&relay, ends[0]);
    return ends[1];
}

static void require_one_tick(int socket)
{
    static char bytes[1 << 16];
    const ssize_t size = read(socket, bytes, sizeof bytes);
    require(size > 0);
    int ticks = 0;
    for (struct span rest = {bytes, (size_t)size}; rest.size;) {
        const struct entry entry = log_take(&rest);
        require(entry.kind < ENTRY_BROKEN);
        ticks += entry.kind == ENTRY_TICK;
        if (entry.kind == ENTRY_JOIN) {
            require_plain(entry.text);
            require(entry.text.size && entry.text.size < sizeof(struct name));
        }
        require(entry.kind != ENTRY_LEAVE || entry.player != 0);
    }
    require(ticks > 0 && relay.round.seed == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    signal(SIGPIPE, SIG_IGN);
    struct buffer bytes = {0};
    log_add(&bytes, &(struct entry){ENTRY_JOIN, 1, .text = span_of("kept")});
    relay_init(&relay, &(struct room_round){0}, buffer_span(&bytes));
    buffer_truncate(&bytes, 0);
    const int player = connect_to_relay();
    log_add(&bytes, &HELLO);
    log_add(&bytes, &(struct entry){ENTRY_JOIN, .text = span_of("ann")});
    require(send_all(player, &bytes));

    const int sender = connect_to_relay();
    struct span rest = span_skip((struct span){(const char *)data, size}, size > 0);
    for (int tick = 0; tick < MOST_TICKS && rest.size; tick++) {
        const size_t piece = MIN(data[0] ? data[0] : rest.size, rest.size);
        const ssize_t sent = write(sender, rest.data, piece);
        rest = span_skip(rest, sent > 0 ? (size_t)sent : rest.size);
        relay_tick(&relay);
        require_one_tick(player);
    }
    close(sender);
    close(player);
    relay_free(&relay);
    return 0;
}
