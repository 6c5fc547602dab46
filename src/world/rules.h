/* The parts of a tick, in the order in which game_step runs them, and what they share. */
#ifndef WORLD_RULES_H
#define WORLD_RULES_H

#include "world/game.h"

static const struct material ASTEROID_MATERIAL = {.radius = 0.35, .mass = 4, .bounce = 1};

/* Doors come first, so that one that starts to close already blocks when the bodies move. */
void doors_step(struct cub3d_game *game, const struct cub3d_command *commands);
void players_step(struct cub3d_game *game, const struct cub3d_command *commands);
void enemies_step(struct cub3d_game *game);
void bursts_step(struct cub3d_game *game);
void shots_step(struct cub3d_game *game);
void asteroids_step(struct cub3d_game *game);
void goals_step(struct cub3d_game *game);
void explore_step(struct cub3d_game *game);

/* Each starts one from every tile of its kind, for which there must be room. */
void asteroids_launch(struct cub3d_game *game);
void enemies_place(struct cub3d_game *game);

/* What one part sets off in another. */
void shots_fire(struct cub3d_game *game, const struct actor *actor, uint32_t owner, bool is_bolt);
void bursts_add(struct cub3d_game *game, struct vec position, float size);

/* damage.c. `from` is the way to whatever did the harm, and `tile` its tile. */
void damage_player(struct cub3d_game *game, struct player *player, int16_t harm, struct vec from,
                   uint8_t tile);
void damage_enemy(struct cub3d_game *game, struct enemy *enemy, int16_t harm, struct vec from);

/* `other` may be NULL. It does nothing unless the game is shared. */
void news_add(struct cub3d_game *game, enum news_kind kind, const struct player *player,
              const struct player *other);

/* The world stops, so this leaves nothing hanging in the air. */
void goals_settle(struct cub3d_game *game);

/* ai.c: an enemy's next command. It may also wake, give up, or begin to attack. */
struct cub3d_command ai_decide(struct cub3d_game *game, struct enemy *enemy);

/* players.c: the distance to the nearest living player. */
double players_distance(const struct cub3d_game *game, struct vec point);

/* Takes the pickup, health or key whose cell has that centre off the map. */
void goals_remove(struct cub3d_game *game, struct vec center);

/* What a press of `use` would do to a door that is ahead, and the key that a locked one needs. */
enum door_action doors_offer(const struct cub3d_game *game, const struct player *player,
                             uint8_t *key);

/* The next key that is needed, or the nearest pickup or exit. False with none, or once won. */
bool goals_waypoint(const struct cub3d_game *game, struct vec from, struct vec *waypoint);

static inline struct obstacles game_obstacles(const struct cub3d_game *game)
{
    return (struct obstacles){&game->scene->grid, game->openings};
}

static inline bool game_is_match(const struct cub3d_game *game)
{
    return game->sharing && game->sharing->is_match;
}

static inline bool game_is_over(const struct cub3d_game *game)
{
    return game->won || (game->sharing && game->tick >= game->sharing->last_tick);
}

static inline const struct player *game_viewer(const struct cub3d_game *game)
{
    return &game->players[game->viewer];
}

/* Counts one thing of that tile as taken or destroyed. */
static inline void game_count_gone(struct cub3d_game *game, uint8_t tile)
{
    game->tallies[tile].left--;
    game->kind_tallies[game->scene->grid.kinds[tile]].left--;
}

/* A place that no one has taken holds a dead player. */
static inline bool player_is_alive(const struct player *player)
{
    return actor_is_alive(&player->actor);
}

static inline void player_show(struct player *player, enum feedback_kind kind, uint8_t tile,
                               struct vec from)
{
    player->feedback[kind] = (struct feedback){FEEDBACK_TICKS, tile, from};
}

static inline bool enemy_shoots(const struct cub3d_game *game, const struct enemy *enemy)
{
    return game->scene->grid.kinds[enemy->tile] == TILE_SHOOTER;
}

static inline void enemy_enter(const struct cub3d_game *game, struct enemy *enemy,
                               enum enemy_state state)
{
    enemy->state = (uint8_t)state;
    enemy->state_tick = game->tick;
}

static inline bool share_cell(struct vec a, struct vec b)
{
    return (int32_t)a.x == (int32_t)b.x && (int32_t)a.y == (int32_t)b.y;
}

#endif
