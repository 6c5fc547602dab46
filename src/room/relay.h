/*
 * A room's relay. It holds no world: each tick it adds what the players have sent to the round's
 * log, and sends each as much of that as they will take. It waits for no one, and has no clock.
 */
#ifndef ROOM_RELAY_H
#define ROOM_RELAY_H

#include "replay/name.h"
#include "room/protocol.h"

enum {
    MAX_CONNECTIONS = 2 * MAX_PLAYERS,
    LET_GO_TICKS = CUB3D_TICKS_PER_SECOND / 4,  /* of silence, before a player's keys are let go */
    PATIENCE_TICKS = 3 * CUB3D_TICKS_PER_SECOND /* for a stranger to join, or a player to return */
};

struct seat {
    bool is_taken;
    struct name name;
    struct connection *connection; /* NULL while it is kept for a player to return to */
    uint32_t silent_ticks;
    struct cub3d_command held;   /* the last that was sent */
    struct cub3d_command next;   /* all that were sent since the last tick, as one */
    struct cub3d_command logged; /* the one in force */
    bool has_voted;
    uint64_t vote; /* the hash of the map for the next round */
};

struct connection {
    int socket; /* -1 if it is not in use */
    bool has_greeted;
    struct seat *seat; /* NULL for a stranger */
    uint32_t age_ticks;
    size_t sent; /* of the log */
    size_t inbox_size;
    char inbox[ENTRY_MAX_BYTES];
};

struct relay {
    struct room_round round;
    struct room_round proposal; /* the last that was voted for */
    struct buffer log;          /* opens with the round */
    uint32_t ticks;
    struct seat seats[MAX_PLAYERS];
    struct connection connections[MAX_CONNECTIONS];
};

/* Carries on with a round whose log is `log` so far. Its players' seats are kept for them. */
void relay_init(struct relay *relay, const struct room_round *round, struct span log);
void relay_free(struct relay *relay);

/* Takes over a socket that never blocks. */
void relay_admit(struct relay *relay, int socket);

void relay_tick(struct relay *relay);

/* Whether there is more of the log for it, and a try at sending that. */
bool relay_owes(const struct relay *relay, const struct connection *connection);
void relay_send(struct relay *relay, struct connection *connection);

/* No one is there or expected; or memory has run out. */
bool relay_is_done(const struct relay *relay);

#endif
