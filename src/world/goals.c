/* Pickups, the exit, and the waypoint that leads to them. */
#include "base/angle.h"
#include "world/rules.h"

static const double GOAL_RADIUS = 0.35;
static const double ANY_DISTANCE = 1e6; /* more than any grid's diagonal */

static bool touches(const struct cub3d_game *game, const struct tile_index *goals,
                    struct vec *center)
{
    return tile_index_nearest(goals, game->player.body.position, GOAL_RADIUS + PLAYER_RADIUS,
                              center);
}

static void win(struct cub3d_game *game)
{
    game->won = true;
    game->won_at_tick = game->tick;
    /* The world stops here, so leave nothing hanging in the air. */
    game->player.body.velocity = (struct vec){0, 0};
    game->player.shield_ticks = 0;
    game->player.cooldown_ticks = 0;
    game->laser_count = 0;
    game->burst_count = 0;
}

void goals_step(struct cub3d_game *game)
{
    if (!player_is_alive(&game->player)) {
        return;
    }
    struct vec center;
    while (touches(game, &game->pickups, &center)) {
        tile_index_remove(&game->pickups, center);
    }
    if (game->pickups.count == 0 && touches(game, &game->exits, &center)) {
        win(game);
    }
}

bool game_waypoint(const struct cub3d_game *game, struct waypoint *waypoint)
{
    const struct tile_index *const goals = game->pickups.count > 0 ? &game->pickups : &game->exits;
    const struct vec position = game->player.body.position;
    struct vec center;
    if (game->won || !tile_index_nearest(goals, position, ANY_DISTANCE, &center)) {
        return false;
    }
    const struct vec ahead = angle_direction(game->player.heading);
    *waypoint = (struct waypoint){center, angle_turn(ahead, vec_sub(center, position))};
    return true;
}
