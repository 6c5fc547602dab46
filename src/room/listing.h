/* This account's open rooms. */
#ifndef ROOM_LISTING_H
#define ROOM_LISTING_H

#include "room/client.h"

struct open_room {
    char name[ROOM_NAME_BYTES + 1];
    struct room_state state;
};

/* For free(), sorted by name. Those of another version are left out, with a warning. */
struct open_room *list_rooms(size_t *count, struct cub3d_report *report);

/* Says why a room can't be joined, and returns false. Call it while errno still holds. */
bool refuse_room(const char *room, const struct client *client, enum room_result result,
                 struct cub3d_report *report);

#endif
