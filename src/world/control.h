/* What the program may do to a game beyond the public calls: share it, and carry it over. */
#ifndef WORLD_CONTROL_H
#define WORLD_CONTROL_H

#include "world/view.h"

/*
 * Makes a new game one for several players, with no one in it yet. On a map with no exit it is a
 * match, in which they can hit each other and enemies come back. False without memory.
 */
bool game_share(struct cub3d_game *game);
bool scene_is_for_matches(const struct cub3d_scene *scene);

/*
 * A game starts with player 0 in it. Between ticks, others may join under any free number below
 * MAX_PLAYERS, at the start that is farthest from the rest, and any may leave.
 */
void game_join(struct cub3d_game *game, size_t player, const char *name);
void game_leave(struct cub3d_game *game, size_t player);

/* Advances one tick, with a command for each number. Never allocates. */
void game_step(struct cub3d_game *game, const struct cub3d_command commands[MAX_PLAYERS]);

/* Whom views, the status and cub3d_game_step are about. It changes nothing in the world. */
void game_follow(struct cub3d_game *game, size_t player);

/* Of all that bears on what happens next. Copies of a game agree on it, whomever they follow. */
uint64_t game_hash(const struct cub3d_game *game);

/*
 * Brings what has been done in `old` into a new game on an edited map: open doors, things taken and
 * enemies felled, wherever the cell is still of the same kind. False if there was nothing to bring.
 */
bool game_inherit(struct cub3d_game *game, const struct cub3d_game *old);

#endif
