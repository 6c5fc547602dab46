/*
 * A shared game's input, as bytes: who joins, who leaves, and each change of a player's command,
 * between ticks. A room's relay sends the same entries, and three more kinds of its own.
 *
 * An entry opens with a byte that holds its kind and a player's number. A command follows in six
 * bytes; a text, after two that give its length.
 */
#ifndef REPLAY_LOG_H
#define REPLAY_LOG_H

#include "base/buffer.h"
#include "world/view.h"

enum entry_kind {
    ENTRY_TICK,
    ENTRY_COMMAND, /* which holds until that player's next */
    ENTRY_LEAVE,
    ENTRY_JOIN, /* from here on, each has a text; this one, a name */

    ENTRY_HELLO,
    ENTRY_SEAT,
    ENTRY_ROUND,

    ENTRY_BROKEN,     /* bytes that are no entry */
    ENTRY_UNFINISHED, /* too few to tell */
};

enum { ENTRY_MAX_TEXT = 4200, ENTRY_MAX_BYTES = ENTRY_MAX_TEXT + 3 };

struct entry {
    enum entry_kind kind;
    uint8_t player;
    struct cub3d_command command;
    struct span text;
};

void log_add(struct buffer *log, const struct entry *entry);

/* Takes the next entry off any bytes, if it is whole and sound. Its text lies within them. */
struct entry log_take(struct span *rest);

/* Does what an entry says to a shared game. `commands` are those in force, at first all {0}. */
void log_apply(const struct entry *entry, struct cub3d_game *game,
               struct cub3d_command commands[MAX_PLAYERS]);

#endif
