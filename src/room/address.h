/* Where a room's socket lies: in a folder that only this account can enter, or at a given path. */
#ifndef ROOM_ADDRESS_H
#define ROOM_ADDRESS_H

#include <sys/socket.h>
#include <sys/un.h>

#include "base/report.h"

enum { ROOM_NAME_BYTES = 32 };

struct address {
    struct sockaddr_un socket; /* its path is absolute */
    bool is_private;           /* it is in the account's own folder */
};

void address_add_folder(struct buffer *path);

/* False, with the reason, if no room can have that name, or the folder is not to be trusted. */
bool address_of(struct address *address, const char *room, struct cub3d_report *report);

/* Each returns a socket that never blocks; or -1, with errno. */
int address_connect(const struct address *address);

/* Takes the place of a dead relay's socket. The error is EAGAIN if another has been quicker. */
int address_listen(const struct address *address);

/* Removes the socket, and the account's folder if that leaves it empty. */
void address_remove(const struct address *address);

#endif
