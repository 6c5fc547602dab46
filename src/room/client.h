/* A player's end of a room. Its user keeps the round's log, and must ignore SIGPIPE. */
#ifndef ROOM_CLIENT_H
#define ROOM_CLIENT_H

#include "replay/name.h"
#include "room/address.h"
#include "room/protocol.h"

/* What a relay says of its room to anyone who connects. */
struct room_state {
    struct room_round round;
    struct name players[MAX_PLAYERS];
    size_t player_count;
};

enum room_result {
    ROOM_OK,
    ROOM_FULL,
    ROOM_OTHER_MAP,
    ROOM_OTHER_VERSION,
    ROOM_SILENT, /* no sound answer came in time */
    ROOM_FAILED, /* with errno */
};

/* {0} is in no room. */
struct client {
    struct room_round round;
    struct address address;
    struct name name; /* as the relay has it, which may be with a number */
    uint8_t player;

    bool is_connected;
    bool
        is_checking; /* after a return: the log is being sent again, and compared with the user's */
    bool is_holding; /* the last command that was sent did something */
    uint32_t unspoken_ticks; /* heard since then */
    int socket;

    struct buffer inbox;
    size_t taken;   /* of the inbox */
    size_t backlog; /* bytes still to come of what was logged before this player sat down */
    size_t checked; /* of the user's log */
};

/* Asks an open room how it stands, without joining. */
enum room_result client_look(const struct address *address, struct room_state *state);

/*
 * Joins the room, or opens it with `offer` as its first round. If `insists`, the room must be on
 * that map, or have been opened on it. After ROOM_OTHER_MAP, the client's `round` is the room's.
 */
enum room_result client_join(struct client *client, const struct address *address, const char *name,
                             const struct room_round *offer, bool insists);
void client_leave(struct client *client);

/*
 * The next entry for `log`, which holds all that this has returned since the last ENTRY_ROUND. It
 * waits only to catch up. ENTRY_UNFINISHED says that there is none yet.
 *
 * If the relay has gone, it starts or finds another, and the round goes on. ENTRY_BROKEN says that
 * this has failed too, and why.
 */
struct entry client_next(struct client *client, struct span log, enum room_result *failure);

/* Says what the player does in the next tick. Call it at least once for each batch of ticks. */
void client_command(struct client *client, struct cub3d_command command);

/* Says that the game is over, and which round should follow. Its seed doesn't count. */
void client_vote(struct client *client, struct room_round vote);

#endif
