/* The relay as a process of its own, which outlives whoever starts it and ends with the room. */
#ifndef ROOM_DAEMON_H
#define ROOM_DAEMON_H

#include "room/address.h"
#include "room/protocol.h"

/*
 * Starts one that carries on from `log`, and returns a socket connected to it; or -1, with errno as
 * from address_listen. It is a fork, so it needs no path to the program.
 */
int daemon_start(const struct address *address, const struct room_round *round, struct span log);

#endif
