/* What the tests of rooms and their benchmark share. */
#ifndef ROOM_FIXTURE_H
#define ROOM_FIXTURE_H

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "replay/replay.h"
#include "room/client.h"

/* A copy of a room's world, as play keeps one. Start from {0}; it points into itself. */
struct copy {
    struct replay history;
    struct replay_cursor cursor;
    struct cub3d_game *game;
};

static inline void copy_free(struct copy *copy)
{
    replay_free(&copy->history);
    cub3d_game_free(copy->game);
    *copy = (struct copy){0};
}

static inline void copy_take(struct copy *copy, const struct entry *entry,
                             const struct cub3d_scene *scene)
{
    struct room_round round;
    if (room_round_read(&round, entry)) {
        copy_free(copy);
        copy->history = replay_begin(scene, (struct cub3d_start){.seed = round.seed});
        copy->history.is_shared = true;
        copy->cursor.replay = &copy->history;
        copy->game = replay_start(&copy->cursor, scene, &(struct cub3d_report){0});
    } else {
        replay_add_entry(&copy->history, entry);
        replay_step_log(&copy->cursor, copy->game);
    }
}

/* The process that answers at that address, by the credentials that come with its greeting. */
static inline pid_t relay_process(const struct address *address)
{
    const int socket = address_connect(address);
    setsockopt(socket, SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int));
    poll(&(struct pollfd){socket, POLLIN, 0}, 1, 5000);
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof(struct ucred))];
    } control = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){&(char){0}, 1},
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    const bool heard = recvmsg(socket, &message, 0) > 0 && message.msg_controllen;
    const pid_t process = heard ? ((const struct ucred *)CMSG_DATA(&control.header))->pid : 0;
    close(socket);
    if (process <= 1) {
        abort(); /* kill() would take it for a whole group */
    }
    return process;
}

/* Keeps rooms in the working directory, and returns the address of one. */
static inline struct address room_here(const char *room)
{
    signal(SIGPIPE, SIG_IGN);
    struct address address;
    if (!address_of(&address, room, &(struct cub3d_report){0})) {
        abort();
    }
    return address;
}

#endif
