/* Games on little maps written in the test. The arena frees each when it makes the next. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/test.h"
#include "world/game.h"

#define COMMAND(...) ((struct cub3d_command){__VA_ARGS__})
#define WAIT COMMAND(0)
#define FORWARD COMMAND(.forward = CUB3D_FULL_THRUST)
#define USE COMMAND(.use = true)
#define FIRE COMMAND(.fire = true)

#define assert_near(value, expected) ck_assert_double_eq_tol(value, expected, 1e-6)

/*
 * A grid, after any keys. Besides the usual tiles, it may have: * pickup, > exit, o asteroid,
 * c chaser, s shooter, + health, k key, L a door that needs it, = fence, and p spawn. Its own TILE
 * lines come first.
 */
const struct cub3d_scene *arena_scene(const char *map);

/* A walled square of any friction, filled from `tiles`, with the spawn in the middle. */
const struct cub3d_scene *arena_random_scene(uint64_t *random, int side, const char *tiles);

/* Like a player, it keeps to a course for a while, and now and then lets go of everything. */
void vary_command(struct cub3d_command *command, uint64_t *random);

/* A game in the last scene. */
struct cub3d_game *arena_start(struct cub3d_start start);
struct cub3d_game *arena_start_at(double x, double y, double degrees);

/* Both at once, from the spawn. */
struct cub3d_game *arena(const char *map);

/* The same on an empty square of floor, with the player in the middle, facing east. */
struct cub3d_game *arena_field(int side, double friction);

static inline bool game_is_still(const struct cub3d_game *game)
{
    return game_view(game, NULL).motion == MOTION_NONE;
}

/* With its sprites, until the next call. */
struct view arena_view(const struct cub3d_game *game);

void hold(struct cub3d_game *game, struct cub3d_command command, int ticks);

/* Overrides the seeded impulse. */
void steer_asteroid(struct cub3d_game *game, size_t index, double vx, double vy);

#endif
