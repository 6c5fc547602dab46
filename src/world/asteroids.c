/* Asteroids drift, bounce off walls, pass through each other and kill the player. */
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

void asteroids_launch(struct cub3d_game *game, uint64_t seed)
{
    const struct grid *const grid = &game->scene->grid;
    for (int32_t y = 0; y < grid->height && game->asteroid_count < game->asteroid_total; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_kind(grid, x, y) == TILE_ASTEROID) {
                struct asteroid *const asteroid = &game->asteroids[game->asteroid_count++];
                *asteroid =
                    (struct asteroid){{.position = cell_center(x, y)}, grid_tile(grid, x, y)};
                body_add_impulse(&asteroid->body, &ASTEROID_MATERIAL, random_impulse(&seed));
            }
        }
    }
}

void asteroids_step(struct cub3d_game *game)
{
    const struct obstacles obstacles = game_obstacles(game);
    const struct vec player = game->player.body.position;
    for (size_t i = 0; i < game->asteroid_count; i++) {
        struct body *const body = &game->asteroids[i].body;
        body_accelerate(body, &ASTEROID_MATERIAL);
        body_move(body, &ASTEROID_MATERIAL, obstacles);
        if (circles_touch(body->position, player, ASTEROID_MATERIAL.radius + PLAYER_RADIUS)) {
            player_hit(game);
        }
    }
}
