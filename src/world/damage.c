/* What harm does to players and to enemies. */
#include "world/rules.h"

static const float DEATH_BURST_SIZE = 0.25F;
static const double KNOCK_BACK = 5; /* an impulse */

/* False if it dies of it. */
static bool survives(struct actor *actor, int16_t harm)
{
    actor->health = (int16_t)MAX(actor->health - harm, 0);
    actor->body.velocity = actor->health ? actor->body.velocity : (struct vec){0, 0};
    return actor_is_alive(actor);
}

void damage_player(struct cub3d_game *game, struct player *player, int16_t harm, struct vec from,
                   uint8_t tile)
{
    struct actor *const actor = &player->actor;
    if (!player_is_alive(player) || player->shield_ticks > 0) {
        return;
    }
    player_show(player, FEEDBACK_HARM, tile, from);
    if (!survives(actor, harm)) {
        player->deaths++;
        if (tile) {
            news_add(game, NEWS_DIED, player, NULL);
        }
        player->respawn_ticks = RESPAWN_TICKS;
        game->flow_is_old = true;
        /* Just ahead, where the player can see it. */
        bursts_add(game, vec_add(actor->body.position, vec_scale(actor->ahead, ACTOR_RADIUS * 0.9)),
                   DEATH_BURST_SIZE);
    }
}

void damage_enemy(struct cub3d_game *game, struct enemy *enemy, int16_t harm, struct vec from)
{
    struct actor *const actor = &enemy->actor;
    actor_obey(actor, (struct cub3d_command){0});
    if (survives(actor, harm)) {
        enemy_enter(game, enemy, ENEMY_FLINCHING);
        enemy->heard_tick = game->tick;
        actor->body.velocity = vec_scale(from, -KNOCK_BACK);
    } else {
        enemy_enter(game, enemy, ENEMY_FALLEN);
        crowd_remove(&game->crowd, (uint32_t)(enemy - game->enemies), actor->body.position);
        game_count_gone(game, enemy->tile);
    }
}
