/*
 * What is said on a room's socket, in the entries of replay/log.h.
 *
 *     Relay                                     Client
 *     HELLO, ROUND, a JOIN for each player, TICK
 *                                               HELLO, and JOIN; or SEAT, to have one back
 *     SEAT; or LEAVE, if the room is full
 *     ROUND, and its log from the start         COMMAND; and ROUND, as a vote for the next
 *
 * One who only looks hangs up after the first line.
 */
#ifndef ROOM_PROTOCOL_H
#define ROOM_PROTOCOL_H

#include "replay/log.h"

enum {
    BREAK_TICKS = 8 * CUB3D_TICKS_PER_SECOND, /* between the end of a game and the vote */
    OVERTIME_TICKS = 2 * BREAK_TICKS, /* past a game's longest, before the relay ends its round */
    HEARTBEAT_TICKS = CUB3D_TICKS_PER_SECOND / 2, /* a client speaks at least this often */
    LOG_MAX_BYTES = 32 << 20, /* more than any relay of ours can put in a round */
    MAP_PATH_SIZE = 4096,
};

/* Its text names the version of the protocol and of the rules, and must match to the byte. */
extern const struct entry HELLO;

bool entry_is_hello(const struct entry *entry);

struct room_round {
    uint64_t seed; /* no two rounds of a room have the same */
    uint64_t scene_hash;
    uint64_t first_hash; /* of the map that the room was opened on */
    bool is_match;       /* so the relay can end it in time, even if no one votes */
    char map[MAP_PATH_SIZE];
};

void room_round_add(struct buffer *out, const struct room_round *round);
bool room_round_read(struct room_round *round, const struct entry *entry);

/* Sends without waiting, and empties `bytes`. False unless all of them went. */
bool send_all(int socket, struct buffer *bytes);

#endif
