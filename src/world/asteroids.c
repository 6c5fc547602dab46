/* Asteroids drift, bounce off walls, pass through each other and kill players. */
#include "base/angle.h"
#include "base/random.h"
#include "world/rules.h"

enum { SLOWEST_PERCENT = 90, FASTEST_PERCENT = 110 }; /* of a cell a second */

static struct vec random_impulse(uint64_t *random)
{
    const struct vec direction = angle_direction((int32_t)random_below(random, ANGLE_FULL));
    const uint32_t percent =
        SLOWEST_PERCENT + random_below(random, FASTEST_PERCENT - SLOWEST_PERCENT + 1);
    return vec_scale(direction, ASTEROID_MATERIAL.mass * percent / 100);
}

void asteroids_launch(struct cub3d_game *game)
{
    const struct grid *const grid = &game->scene->grid;
    const uint32_t total = game->kind_tallies[TILE_ASTEROID].total;
    for (int32_t y = 0; y < grid->height && game->asteroid_count < total; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_kind(grid, x, y) == TILE_ASTEROID) {
                struct asteroid *const asteroid = &game->asteroids[game->asteroid_count++];
                *asteroid =
                    (struct asteroid){{.position = cell_center(x, y)}, grid_tile(grid, x, y)};
                body_add_impulse(&asteroid->body, &ASTEROID_MATERIAL,
                                 random_impulse(&game->random));
            }
        }
    }
}

static void strike(struct cub3d_game *game, struct player *player)
{
    const struct vec here = player->actor.body.position;
    for (size_t i = 0; i < game->asteroid_count; i++) {
        const struct asteroid *const asteroid = &game->asteroids[i];
        const struct vec there = asteroid->body.position;
        if (circles_touch(there, here, ASTEROID_MATERIAL.radius + ACTOR_RADIUS)) {
            damage_player(game, player, CUB3D_FULL_HEALTH, vec_sub(there, here), asteroid->tile);
        }
    }
}

void asteroids_step(struct cub3d_game *game)
{
    const struct obstacles obstacles = game_obstacles(game);
    for (size_t i = 0; i < game->asteroid_count; i++) {
        struct body *const body = &game->asteroids[i].body;
        body_accelerate(body, &ASTEROID_MATERIAL);
        body_move(body, &ASTEROID_MATERIAL, obstacles);
    }
    for (size_t i = 0; i < game->player_end; i++) {
        strike(game, &game->players[i]);
    }
}
