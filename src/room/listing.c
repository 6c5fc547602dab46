#include "room/listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && strlen(entry->d_name) <= ROOM_NAME_BYTES;
}

static bool look(struct open_room *room, const char *name, struct cub3d_report *report)
{
    struct address address;
    if (report->errors || !address_of(&address, name, report)) {
        return false;
    }
    snprintf(room->name, sizeof room->name, "%.*s", ROOM_NAME_BYTES, name);
    const enum room_result result = client_look(&address, &room->state);
    const int listener = result == ROOM_FAILED ? address_listen(&address) : -1;
    if (listener >= 0) { /* the relay was killed, and no one was left to replace it */
        address_remove(&address);
        close(listener);
    }
    if (result == ROOM_OTHER_VERSION) {
        report_warning(report, place_in(NULL), "other-version",
                       "the room '%s' is run by another version of cub3d-tty", name);
    }
    return result == ROOM_OK && room->state.player_count;
}

struct open_room *list_rooms(size_t *count, struct cub3d_report *report)
{
    struct buffer folder = {0};
    struct dirent **entries = NULL;
    address_add_folder(&folder);
    const int found = scandir(buffer_text(&folder), &entries, is_visible, alphasort);
    struct open_room *const rooms = calloc((size_t)MAX(found, 1), sizeof *rooms);
    if (!rooms) {
        report_no_memory(report);
    }
    *count = 0;
    for (int i = 0; i < found; i++) {
        *count += rooms && look(&rooms[*count], entries[i]->d_name, report);
        free(entries[i]);
    }
    free(entries);
    buffer_free(&folder);
    return rooms;
}

bool refuse_room(const char *room, const struct client *client, enum room_result result,
                 struct cub3d_report *report)
{
    const struct place nowhere = place_in(NULL);
    if (result == ROOM_FULL) {
        report_error(report, nowhere, "full-room", "the room '%s' is full: it holds %d players",
                     room, MAX_PLAYERS);
    } else if (result == ROOM_OTHER_MAP) {
        report_error(report, nowhere, "other-map", "the room '%s' is on a different map: %s", room,
                     client->round.map);
        report_help(report, "name no map, to play the room's; or choose another room");
    } else if (result == ROOM_OTHER_VERSION) {
        report_error(report, nowhere, "other-version",
                     "the room '%s' is run by another version of cub3d-tty", room);
        report_help(report, "use the same version as its players, or choose another room");
    } else if (result == ROOM_SILENT) {
        report_error(report, nowhere, "no-room", "the room '%s' doesn't answer", room);
    } else {
        report_error(report, place_in(client->address.socket.sun_path), "no-room",
                     "can't join or open a room here: %s", strerror(errno));
    }
    return false;
}
