#include "replay/log.h"

#include <stdlib.h>

#include "base/angle.h"
#include "replay/name.h"
#include "world/control.h"

enum { PLAYER_BITS = 5, COMMAND_BYTES = 7, TEXT_START = 3 };

_Static_assert(MAX_PLAYERS == 1 << PLAYER_BITS, "any five bits are a player's number");

static void add_command(struct buffer *log, struct cub3d_command command)
{
    const uint32_t turn = (uint32_t)angle_wrap(command.turn);
    const uint8_t bytes[COMMAND_BYTES - 1] = {
        (uint8_t)CLAMP(command.forward, -CUB3D_FULL_THRUST, CUB3D_FULL_THRUST),
        (uint8_t)CLAMP(command.right, -CUB3D_FULL_THRUST, CUB3D_FULL_THRUST),
        (uint8_t)(command.run | command.use << 1 | command.fire << 2),
        (uint8_t)(turn >> 16),
        (uint8_t)(turn >> 8),
        (uint8_t)turn,
    };
    buffer_add(log, bytes, sizeof bytes);
}

static bool read_command(const uint8_t *bytes, struct cub3d_command *command)
{
    const int32_t turn = bytes[3] << 16 | bytes[4] << 8 | bytes[5];
    *command = (struct cub3d_command){
        .turn = turn > ANGLE_HALF ? turn - ANGLE_FULL : turn,
        .forward = (int8_t)bytes[0],
        .right = (int8_t)bytes[1],
        .run = bytes[2] & 1,
        .use = bytes[2] & 2,
        .fire = bytes[2] & 4,
    };
    return turn < ANGLE_FULL && bytes[2] < 8 && abs(command->forward) <= CUB3D_FULL_THRUST &&
           abs(command->right) <= CUB3D_FULL_THRUST;
}

void log_add(struct buffer *log, const struct entry *entry)
{
    const size_t size = MIN(entry->text.size, ENTRY_MAX_TEXT);
    const uint8_t head[TEXT_START] = {(uint8_t)(entry->kind << PLAYER_BITS | entry->player),
                                      (uint8_t)(size >> 8), (uint8_t)size};
    buffer_add(log, head, entry->kind >= ENTRY_JOIN ? TEXT_START : 1);
    if (entry->kind == ENTRY_COMMAND) {
        add_command(log, entry->command);
    } else if (size) {
        buffer_add(log, entry->text.data, size);
    }
}

struct entry log_take(struct span *rest)
{
    const uint8_t *const bytes = (const uint8_t *)rest->data;
    if (!rest->size) {
        return (struct entry){.kind = ENTRY_UNFINISHED};
    }
    struct entry entry = {bytes[0] >> PLAYER_BITS, .player = bytes[0] % MAX_PLAYERS};
    size_t size = entry.kind == ENTRY_COMMAND ? COMMAND_BYTES : 1;
    if (entry.kind >= ENTRY_JOIN) {
        size = TEXT_START + (rest->size < TEXT_START ? 0 : (size_t)(bytes[1] << 8 | bytes[2]));
    }
    if (entry.kind == ENTRY_BROKEN || size > ENTRY_MAX_BYTES) {
        return (struct entry){.kind = ENTRY_BROKEN};
    }
    if (size > rest->size) {
        return (struct entry){.kind = ENTRY_UNFINISHED};
    }
    if (entry.kind == ENTRY_COMMAND && !read_command(bytes + 1, &entry.command)) {
        return (struct entry){.kind = ENTRY_BROKEN};
    }
    if (entry.kind >= ENTRY_JOIN) {
        entry.text = (struct span){rest->data + TEXT_START, size - TEXT_START};
    }
    *rest = (struct span){rest->data + size, rest->size - size};
    return entry;
}

void log_apply(const struct entry *entry, struct cub3d_game *game,
               struct cub3d_command commands[MAX_PLAYERS])
{
    if (entry->kind == ENTRY_TICK) {
        game_step(game, commands);
        return;
    }
    commands[entry->player] = entry->command;
    if (entry->kind == ENTRY_JOIN) {
        game_join(game, entry->player, name_of(entry->text).text);
    } else if (entry->kind == ENTRY_LEAVE) {
        game_leave(game, entry->player);
    }
}
