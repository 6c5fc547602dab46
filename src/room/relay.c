#include "room/relay.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/angle.h"
#include "base/random.h"
#include "replay/replay.h"

enum { AWAKE_TICKS = 4 * HEARTBEAT_TICKS }; /* one who is silent for longer has no say in a vote */

static struct entry entry_about(const struct relay *relay, const struct seat *seat,
                                enum entry_kind kind)
{
    return (struct entry){kind, (uint8_t)(seat - relay->seats), seat->logged,
                          kind == ENTRY_JOIN ? span_of(seat->name.text) : (struct span){0}};
}

static void note(struct relay *relay, const struct seat *seat, enum entry_kind kind)
{
    const struct entry entry = entry_about(relay, seat, kind);
    log_add(&relay->log, &entry);
}

static void add_round_and_players(struct buffer *out, const struct relay *relay)
{
    room_round_add(out, &relay->round);
    for (const struct seat *seat = relay->seats; seat < relay->seats + MAX_PLAYERS; seat++) {
        if (seat->is_taken) {
            const struct entry entry = entry_about(relay, seat, ENTRY_JOIN);
            log_add(out, &entry);
        }
    }
}

void relay_init(struct relay *relay, const struct room_round *round, struct span log)
{
    *relay = (struct relay){.round = *round};
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        relay->connections[i].socket = -1;
    }
    room_round_add(&relay->log, round);
    buffer_add(&relay->log, log.data, log.size);
    for (struct entry entry; (entry = log_take(&log)).kind <= ENTRY_JOIN;) {
        struct seat *const seat = &relay->seats[entry.player];
        if (entry.kind == ENTRY_TICK) {
            relay->ticks++;
        } else if (entry.kind == ENTRY_COMMAND) {
            seat->logged = entry.command;
        } else {
            *seat = (struct seat){entry.kind == ENTRY_JOIN, .name = name_of(entry.text)};
        }
    }
}

/* Any seat is kept for a while. */
static void disconnect(struct connection *connection)
{
    if (connection->seat) {
        connection->seat->connection = NULL;
        connection->seat->silent_ticks = 0;
    }
    close(connection->socket);
    *connection = (struct connection){.socket = -1};
}

static void vacate(struct relay *relay, struct seat *seat)
{
    note(relay, seat, ENTRY_LEAVE);
    *seat = (struct seat){0};
}

static void dismiss(struct relay *relay, struct connection *connection)
{
    struct seat *const seat = connection->seat;
    disconnect(connection);
    if (seat) {
        vacate(relay, seat);
    }
}

void relay_free(struct relay *relay)
{
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        if (relay->connections[i].socket >= 0) {
            disconnect(&relay->connections[i]);
        }
    }
    buffer_free(&relay->log);
}

/* Strangers can't keep others out: if need be, the one who has waited longest makes way. */
static struct connection *make_room(struct relay *relay)
{
    struct connection *oldest = relay->connections;
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        struct connection *const each = &relay->connections[i];
        if (each->socket < 0) {
            return each;
        }
        oldest =
            !each->seat && (oldest->seat || each->age_ticks > oldest->age_ticks) ? each : oldest;
    }
    disconnect(oldest);
    return oldest;
}

void relay_admit(struct relay *relay, int socket)
{
    struct buffer greeting = {0};
    log_add(&greeting, &HELLO);
    add_round_and_players(&greeting, relay);
    log_add(&greeting, &(struct entry){.kind = ENTRY_TICK});
    if (send_all(socket, &greeting)) {
        make_room(relay)->socket = socket;
    } else {
        close(socket);
    }
}

static bool is_in_use(const struct relay *relay, const struct name *name)
{
    bool found = false;
    for (const struct seat *seat = relay->seats; seat < relay->seats + MAX_PLAYERS; seat++) {
        found |= seat->is_taken && span_is(span_of(seat->name.text), name->text);
    }
    return found;
}

/* NULL if the room is full. */
static struct seat *find_seat(struct relay *relay, const struct entry *request)
{
    struct seat *seat = &relay->seats[request->player];
    if (request->kind == ENTRY_SEAT && seat->is_taken && !seat->connection &&
        span_is(request->text, seat->name.text)) {
        return seat;
    }
    struct name name = name_of(request->text);
    for (unsigned number = 2; is_in_use(relay, &name); number++) {
        name = name_numbered(request->text, number);
    }
    for (seat = relay->seats; seat < relay->seats + MAX_PLAYERS; seat++) {
        if (!seat->is_taken) {
            *seat = (struct seat){true, .name = name};
            note(relay, seat, ENTRY_JOIN);
            return seat;
        }
    }
    return NULL;
}

/* The answer's text is the size of the log to catch up on, and the name that was given. */
static bool seat_stranger(struct relay *relay, struct connection *connection,
                          const struct entry *request)
{
    struct seat *const seat = find_seat(relay, request);
    struct entry answer = {.kind = ENTRY_LEAVE};
    char text[sizeof(struct name) + 24];
    if (seat) {
        connection->seat = seat;
        seat->connection = connection;
        snprintf(text, sizeof text, "%zu %s", relay->log.size, seat->name.text);
        answer = entry_about(relay, seat, ENTRY_SEAT);
        answer.text = span_of(text);
    }
    struct buffer bytes = {0};
    log_add(&bytes, &answer);
    return send_all(connection->socket, &bytes) && seat;
}

/* Commands that come together lose no turn, no step and no press. */
static void merge(struct seat *seat, struct cub3d_command command)
{
    struct cub3d_command *const next = &seat->next;
    next->turn = (next->turn + command.turn) % ANGLE_FULL;
    if (command.forward || command.right) {
        next->forward = command.forward;
        next->right = command.right;
    }
    next->run |= command.run;
    next->use |= command.use;
    next->fire |= command.fire;
    seat->held = command;
    seat->silent_ticks = 0;
}

/* False if it is out of place. */
static bool hear(struct relay *relay, struct connection *connection, const struct entry *entry)
{
    struct seat *const seat = connection->seat;
    if (!connection->has_greeted) {
        connection->has_greeted = true;
        return entry_is_hello(entry);
    }
    if (!seat) {
        return (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_SEAT) &&
               seat_stranger(relay, connection, entry);
    }
    if (entry->kind == ENTRY_COMMAND) {
        merge(seat, entry->command);
        return true;
    }
    struct room_round vote;
    if (!room_round_read(&vote, entry)) {
        return false;
    }
    if (vote.seed == relay->round.seed && !seat->has_voted) {
        relay->proposal = vote;
        seat->has_voted = true;
        seat->vote = vote.scene_hash;
    }
    return true;
}

/* One read a tick, so that a flood costs only its sender. False if the connection is to end. */
static bool listen_to(struct relay *relay, struct connection *connection)
{
    const ssize_t size = read(connection->socket, connection->inbox + connection->inbox_size,
                              sizeof connection->inbox - connection->inbox_size);
    if (size <= 0) {
        return size < 0 && errno == EAGAIN;
    }
    struct span rest = {connection->inbox, connection->inbox_size + (size_t)size};
    for (struct entry entry; (entry = log_take(&rest)).kind != ENTRY_UNFINISHED;) {
        if (!hear(relay, connection, &entry)) {
            return false;
        }
    }
    memmove(connection->inbox, rest.data, rest.size);
    connection->inbox_size = rest.size;
    return true;
}

/* A player whose command is late walks on, but doesn't turn: the late command will do that. */
static void log_command(struct relay *relay, struct seat *seat)
{
    struct cub3d_command command = seat->next;
    if (seat->silent_ticks > 0 && seat->silent_ticks <= LET_GO_TICKS) {
        command = seat->held;
        command.turn = 0;
    }
    seat->next = (struct cub3d_command){0};
    seat->silent_ticks++;
    if (!same_command(command, seat->logged)) {
        seat->logged = command;
        note(relay, seat, ENTRY_COMMAND);
    }
}

/* Only the players know when a game is over and what follows it, and no one of them decides. */
static bool proposal_is_carried(const struct relay *relay)
{
    int lead = 0;
    for (const struct seat *seat = relay->seats; seat < relay->seats + MAX_PLAYERS; seat++) {
        if (seat->is_taken && seat->silent_ticks <= AWAKE_TICKS) {
            lead += seat->has_voted && seat->vote == relay->proposal.scene_hash ? 1 : -1;
        }
    }
    return lead > 0;
}

static void begin_round(struct relay *relay, struct room_round round)
{
    round.seed = hash_add(relay->round.seed, 0);
    round.first_hash = relay->round.first_hash;
    relay->round = round;
    relay->ticks = 0;
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        /* One who is behind may be in the middle of an entry, and must come in afresh. */
        if (relay_owes(relay, &relay->connections[i])) {
            disconnect(&relay->connections[i]);
        }
        relay->connections[i].sent = 0;
    }
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        relay->seats[i].logged = (struct cub3d_command){0};
        relay->seats[i].has_voted = false;
    }
    buffer_truncate(&relay->log, 0);
    add_round_and_players(&relay->log, relay);
}

void relay_tick(struct relay *relay)
{
    if (proposal_is_carried(relay)) {
        begin_round(relay, relay->proposal);
    } else if (relay->ticks >=
               (relay->round.is_match ? MATCH_TICKS : LEVEL_TICKS) + OVERTIME_TICKS) {
        begin_round(relay, relay->round);
    }
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        struct connection *const each = &relay->connections[i];
        if (each->socket >= 0 &&
            (!listen_to(relay, each) || (!each->seat && ++each->age_ticks > PATIENCE_TICKS))) {
            dismiss(relay, each);
        }
    }
    bool has_players = false;
    for (struct seat *seat = relay->seats; seat < relay->seats + MAX_PLAYERS; seat++) {
        has_players |= seat->is_taken;
        if (seat->is_taken && !seat->connection && seat->silent_ticks > PATIENCE_TICKS) {
            vacate(relay, seat);
        } else if (seat->is_taken) {
            log_command(relay, seat);
        }
    }
    if (has_players) {
        log_add(&relay->log, &(struct entry){.kind = ENTRY_TICK});
        relay->ticks++;
    }
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        relay_send(relay, &relay->connections[i]);
    }
}

bool relay_owes(const struct relay *relay, const struct connection *connection)
{
    return connection->seat && connection->sent < relay->log.size;
}

void relay_send(struct relay *relay, struct connection *connection)
{
    if (!relay_owes(relay, connection)) {
        return;
    }
    const ssize_t size = write(connection->socket, relay->log.data + connection->sent,
                               relay->log.size - connection->sent);
    if (size >= 0 || errno == EAGAIN) {
        connection->sent += (size_t)MAX(size, 0);
    } else {
        connection->sent = relay->log.size; /* the next read will find that it has gone */
        shutdown(connection->socket, SHUT_RDWR);
    }
}

bool relay_is_done(const struct relay *relay)
{
    bool is_used = false;
    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        is_used |= relay->connections[i].socket >= 0 || relay->seats[i % MAX_PLAYERS].is_taken;
    }
    return !is_used || relay->log.failed;
}
