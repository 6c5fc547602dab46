/* What is picked up, the exit, and the waypoint that leads to them. */
#include "world/rules.h"

enum { HEALING = 40 };

static const double GOAL_RADIUS = 0.35;
static const double ANY_DISTANCE = 1e6; /* more than any grid's diagonal */

static bool touches(const struct cub3d_game *game, const struct player *player, enum tile_kind kind,
                    struct vec *center)
{
    return tile_index_nearest(&game->objects[kind], player->actor.body.position,
                              GOAL_RADIUS + ACTOR_RADIUS, center);
}

void goals_remove(struct cub3d_game *game, struct vec center)
{
    const uint8_t tile = grid_tile_at(&game->scene->grid, center);
    tile_index_remove(&game->objects[game->scene->grid.kinds[tile]], center);
    game_count_gone(game, tile);
}

static bool take(struct cub3d_game *game, struct player *player, enum tile_kind kind)
{
    struct vec center;
    if (!touches(game, player, kind, &center)) {
        return false;
    }
    goals_remove(game, center);
    player_show(player, FEEDBACK_TAKE, grid_tile_at(&game->scene->grid, center),
                vec_sub(center, player->actor.body.position));
    return true;
}

void goals_settle(struct cub3d_game *game)
{
    for (size_t i = 0; i < game->player_end; i++) {
        struct player *const player = &game->players[i];
        player->actor.body.velocity = (struct vec){0, 0};
        player->shield_ticks = 0;
        player->cooldown_ticks = 0;
        for (size_t kind = 0; kind < FEEDBACK_COUNT; kind++) {
            player->feedback[kind].ticks = 0;
        }
    }
    game->shot_count = 0;
    game->burst_count = 0;
}

static void gather(struct cub3d_game *game, struct player *player)
{
    int16_t *const health = &player->actor.health;
    while (take(game, player, TILE_PICKUP) || take(game, player, TILE_KEY)) {
    }
    while (*health < CUB3D_FULL_HEALTH && take(game, player, TILE_HEALTH)) {
        *health = (int16_t)MIN(*health + HEALING, CUB3D_FULL_HEALTH);
    }
}

void goals_step(struct cub3d_game *game)
{
    bool is_any_at_exit = false;
    for (size_t i = 0; i < game->player_end; i++) {
        struct player *const player = &game->players[i];
        struct vec center;
        player->is_at_exit = player_is_alive(player) && touches(game, player, TILE_EXIT, &center);
        is_any_at_exit |= player->is_at_exit;
        if (player_is_alive(player)) {
            gather(game, player);
        }
    }
    if (is_any_at_exit && game->objects[TILE_PICKUP].count == 0) {
        game->won = true;
        game->won_at_tick = game->tick;
    }
}

/* The first key, in an order in which they can be fetched, that a door still needs; or 0. */
static uint8_t next_key(const struct cub3d_game *game)
{
    const struct cub3d_scene *const scene = game->scene;
    for (const uint8_t *key = scene->key_order; *key; key++) {
        for (size_t door = 0; door < TILE_LIMIT && !holds_key(game->tallies, *key); door++) {
            if (scene->locks[door] == *key && game->tallies[door].total) {
                return *key;
            }
        }
    }
    return 0;
}

/* It looks at every key, as a map has few. */
static bool find_key(const struct cub3d_game *game, struct vec from, struct vec *waypoint)
{
    const struct tile_index *const keys = &game->objects[TILE_KEY];
    const uint8_t key = next_key(game);
    double nearest = ANY_DISTANCE;
    for (int32_t y = 0; key && y < keys->row_count; y++) {
        for (uint32_t i = 0; i < keys->rows[y].count; i++) {
            const struct vec center = cell_center(keys->rows[y].columns[i], y);
            if (grid_tile_at(&game->scene->grid, center) == key &&
                circles_touch(center, from, nearest)) {
                nearest = vec_distance(center, from);
                *waypoint = center;
            }
        }
    }
    return nearest < ANY_DISTANCE;
}

bool goals_waypoint(const struct cub3d_game *game, struct vec from, struct vec *waypoint)
{
    const enum tile_kind kind = game->objects[TILE_PICKUP].count ? TILE_PICKUP : TILE_EXIT;
    return !game->won && (find_key(game, from, waypoint) ||
                          tile_index_nearest(&game->objects[kind], from, ANY_DISTANCE, waypoint));
}
