/* The parts of a tick, in the order in which cub3d_game_step runs them. */
#ifndef WORLD_RULES_H
#define WORLD_RULES_H

#include "world/game.h"

static const double PLAYER_RADIUS = 0.25;
static const struct material ASTEROID_MATERIAL = {.radius = 0.35, .mass = 4, .bounce = 1};

/* Doors come first, so that one that starts to close already blocks when the bodies move. */
void doors_step(struct cub3d_game *game, bool use_held);
void player_step(struct cub3d_game *game, struct cub3d_command command);
void bursts_step(struct cub3d_game *game);
void lasers_step(struct cub3d_game *game);
void asteroids_step(struct cub3d_game *game);
void goals_step(struct cub3d_game *game);

/* What one part sets off in another. */
void lasers_fire(struct cub3d_game *game);
void bursts_add(struct cub3d_game *game, struct vec position, float size);
void player_hit(struct cub3d_game *game);

/* Sets one adrift from each of the grid's asteroid tiles, for which there must be room. */
void asteroids_launch(struct cub3d_game *game, uint64_t seed);

static inline struct obstacles game_obstacles(const struct cub3d_game *game)
{
    return (struct obstacles){&game->scene->grid, game->openings};
}

static inline bool player_is_alive(const struct player *player)
{
    return player->respawn_ticks == 0;
}

#endif
