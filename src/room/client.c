#include "room/client.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "replay/replay.h"
#include "room/daemon.h"
#include "terminal/clock.h"

enum { PATIENCE = 3 * SECOND, RETRY_MILLISECONDS = 10, READ_BYTES = 1 << 16 };

static struct span unread(const struct client *client)
{
    return span_skip(buffer_span(&client->inbox), client->taken);
}

/* ENTRY_UNFINISHED if none has come by the deadline; ENTRY_BROKEN too if the relay has gone. */
static struct entry receive(struct client *client, int64_t deadline)
{
    for (;;) {
        struct span rest = unread(client);
        const size_t before = rest.size;
        const struct entry entry = log_take(&rest);
        if (entry.kind != ENTRY_UNFINISHED) {
            client->taken += before - rest.size;
            client->backlog -= MIN(client->backlog, before - rest.size);
            return entry;
        }
        char bytes[READ_BYTES];
        memcpy(bytes, rest.data, rest.size);
        const ssize_t size = read(client->socket, bytes + rest.size, sizeof bytes - rest.size);
        if (size > 0) {
            buffer_truncate(&client->inbox, 0);
            buffer_add(&client->inbox, bytes, rest.size + (size_t)size);
            client->taken = 0;
        } else if (size == 0 || errno != EAGAIN) {
            return (struct entry){.kind = ENTRY_BROKEN};
        } else if (deadline && clock_now() < deadline) {
            poll(&(struct pollfd){client->socket, POLLIN, 0}, 1, RETRY_MILLISECONDS);
        } else {
            return entry;
        }
    }
}

static void connect_by(struct client *client, int socket)
{
    client->is_connected = socket >= 0;
    client->socket = socket;
}

void client_leave(struct client *client)
{
    if (client->is_connected) {
        close(client->socket);
    }
    client->is_connected = false;
    client->taken = 0;
    client->backlog = 0;
    buffer_free(&client->inbox);
}

static enum room_result hear_greeting(struct client *client, struct room_state *state,
                                      int64_t deadline)
{
    struct entry entry = receive(client, deadline);
    if (!entry_is_hello(&entry)) {
        return entry.kind == ENTRY_HELLO ? ROOM_OTHER_VERSION : ROOM_SILENT;
    }
    entry = receive(client, deadline);
    if (!room_round_read(&state->round, &entry)) {
        return ROOM_SILENT;
    }
    state->player_count = 0;
    while ((entry = receive(client, deadline)).kind == ENTRY_JOIN &&
           state->player_count < MAX_PLAYERS) {
        state->players[state->player_count++] = name_of(entry.text);
    }
    return entry.kind == ENTRY_TICK ? ROOM_OK : ROOM_SILENT;
}

enum room_result client_look(const struct address *address, struct room_state *state)
{
    struct client client = {0};
    connect_by(&client, address_connect(address));
    const enum room_result result =
        client.is_connected ? hear_greeting(&client, state, clock_now() + SECOND) : ROOM_FAILED;
    client_leave(&client);
    return result;
}

static enum room_result ask_for_seat(struct client *client, enum entry_kind how, int64_t deadline)
{
    struct buffer request = {0};
    log_add(&request, &HELLO);
    log_add(&request, &(struct entry){how, client->player, .text = span_of(client->name.text)});
    send_all(client->socket, &request);
    struct entry answer = receive(client, deadline);
    uint64_t backlog = 0;
    if (answer.kind != ENTRY_SEAT ||
        !span_to_unsigned(span_take_until(&answer.text, ' '), SIZE_MAX, &backlog)) {
        return answer.kind == ENTRY_LEAVE ? ROOM_FULL : ROOM_SILENT;
    }
    client->player = answer.player;
    client->name = name_of(answer.text);
    client->backlog = (size_t)backlog;
    return ROOM_OK;
}

static enum room_result try_to_enter(struct client *client, enum entry_kind how, struct span log,
                                     bool insists, int64_t deadline)
{
    connect_by(client, address_connect(&client->address));
    if (!client->is_connected && (errno == ENOENT || errno == ECONNREFUSED)) {
        connect_by(client, daemon_start(&client->address, &client->round, log));
    }
    if (!client->is_connected) {
        return errno == EAGAIN ? ROOM_SILENT : ROOM_FAILED;
    }
    struct room_state state;
    const enum room_result result = hear_greeting(client, &state, deadline);
    if (result != ROOM_OK) {
        return result;
    }
    const uint64_t wanted = client->round.scene_hash;
    if (insists && wanted != state.round.scene_hash && wanted != state.round.first_hash) {
        client->round = state.round;
        return ROOM_OTHER_MAP;
    }
    return ask_for_seat(client, how, deadline);
}

/*
 * Relays come and go at any moment, so silence is worth another try. So is any failure of a return:
 * a player with another account may be able to start the relay.
 */
static enum room_result enter(struct client *client, enum entry_kind how, struct span log,
                              bool insists)
{
    const int64_t deadline = clock_now() + PATIENCE;
    for (;;) {
        const enum room_result result = try_to_enter(client, how, log, insists, deadline);
        if (result != ROOM_OK && client->is_connected) {
            client_leave(client);
        }
        const bool may_pass = result == ROOM_SILENT || (result == ROOM_FAILED && how == ENTRY_SEAT);
        if (!may_pass || clock_now() > deadline) {
            return result;
        }
        poll(NULL, 0, RETRY_MILLISECONDS);
    }
}

enum room_result client_join(struct client *client, const struct address *address, const char *name,
                             const struct room_round *offer, bool insists)
{
    *client = (struct client){.address = *address, .round = *offer, .name = name_of(span_of(name))};
    return enter(client, ENTRY_JOIN, span_of(""), insists);
}

/* Puts the round and the first part of its log back in the inbox, and `entry` after them. */
static void start_over(struct client *client, struct span part, const struct entry *entry)
{
    struct buffer inbox = {0};
    room_round_add(&inbox, &client->round);
    buffer_add(&inbox, part.data, part.size);
    log_add(&inbox, entry);
    client->backlog += inbox.size;
    buffer_add(&inbox, unread(client).data, unread(client).size);
    buffer_free(&client->inbox);
    client->inbox = inbox;
    client->taken = 0;
    client->is_checking = false;
}

/* A new relay has the log of whoever started it, which may be longer or shorter than this one. */
static bool is_news(struct client *client, struct span log, const struct entry *entry)
{
    if (entry->kind == ENTRY_ROUND) {
        const uint64_t seed = client->round.seed;
        const uint64_t scene_hash = client->round.scene_hash;
        const bool is_sound = room_round_read(&client->round, entry);
        client->is_checking &= client->round.seed == seed && client->round.scene_hash == scene_hash;
        client->checked = 0;
        return is_sound && !client->is_checking;
    }
    struct span rest = span_skip(log, client->is_checking ? client->checked : log.size);
    if (!rest.size) {
        client->is_checking = false;
        return true;
    }
    const struct entry known = log_take(&rest);
    if (known.kind == entry->kind && known.player == entry->player &&
        same_command(known.command, entry->command) && known.text.size == entry->text.size &&
        (!known.text.size || memcmp(known.text.data, entry->text.data, known.text.size) == 0)) {
        client->checked = log.size - rest.size;
    } else {
        start_over(client, (struct span){log.data, client->checked}, entry);
    }
    return false;
}

struct entry client_next(struct client *client, struct span log, enum room_result *failure)
{
    for (int returns = 0;;) {
        struct entry entry = receive(client, 0);
        if (entry.kind == ENTRY_UNFINISHED && client->backlog) {
            entry = receive(client, clock_now() + PATIENCE);
        }
        if (entry.kind == ENTRY_UNFINISHED) {
            return entry;
        }
        if (entry.kind > ENTRY_JOIN && entry.kind != ENTRY_ROUND) {
            client_leave(client);
            *failure = ++returns > 3 ? ROOM_SILENT : enter(client, ENTRY_SEAT, log, false);
            client->is_checking = log.size > 0;
            if (*failure != ROOM_OK) {
                return (struct entry){.kind = ENTRY_BROKEN};
            }
        } else if (is_news(client, log, &entry)) {
            client->unspoken_ticks += entry.kind == ENTRY_TICK;
            return entry;
        }
    }
}

/* A failure shows at the next read. */
void client_command(struct client *client, struct cub3d_command command)
{
    const bool acts = !same_command(command, (struct cub3d_command){0});
    if (acts || client->is_holding || client->unspoken_ticks >= HEARTBEAT_TICKS) {
        struct buffer bytes = {0};
        log_add(&bytes, &(struct entry){ENTRY_COMMAND, .command = command});
        send_all(client->socket, &bytes);
        client->is_holding = acts;
        client->unspoken_ticks = 0;
    }
}

void client_vote(struct client *client, struct room_round vote)
{
    vote.seed = client->round.seed;
    struct buffer bytes = {0};
    room_round_add(&bytes, &vote);
    send_all(client->socket, &bytes);
}
