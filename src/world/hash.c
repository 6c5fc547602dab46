/* One number for a game's whole state. It goes member by member, so that padding plays no part. */
#include <string.h>

#include "base/random.h"
#include "world/game.h"

static uint64_t add_all(uint64_t hash, const uint64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, values[i]);
    }
    return hash;
}

#define ADD(hash, ...)                                                                             \
    add_all(hash, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

static uint64_t add_vec(uint64_t hash, struct vec vec)
{
    uint64_t bits[2];
    memcpy(bits, &vec, sizeof bits);
    return add_all(hash, bits, COUNT_OF(bits));
}

static uint64_t add_body(uint64_t hash, const struct body *body)
{
    return add_vec(add_vec(hash, body->position), body->velocity);
}

static uint64_t add_actor(uint64_t hash, const struct actor *actor)
{
    return ADD(add_vec(add_body(hash, &actor->body), actor->wish), (uint64_t)actor->heading,
               (uint64_t)actor->health);
}

static uint64_t add_actors(uint64_t hash, const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        hash = ADD(add_actor(hash, &player->actor), player->is_present, player->use_held,
                   player->respawn_ticks, player->shield_ticks, player->cooldown_ticks,
                   player->deaths, player->shots, player->score);
        for (const char *letter = player->name; *letter; letter++) {
            hash = hash_add(hash, (uint8_t)*letter);
        }
    }
    for (size_t i = 0; i < game->enemy_count; i++) {
        const struct enemy *const enemy = &game->enemies[i];
        hash = ADD(add_actor(hash, &enemy->actor), enemy->state, enemy->state_tick,
                   enemy->ready_tick, enemy->heard_tick, enemy->target, enemy->side > 0);
    }
    return hash;
}

static uint64_t add_things(uint64_t hash, const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->asteroid_count; i++) {
        hash = add_body(hash, &game->asteroids[i].body);
    }
    for (size_t i = 0; i < game->shot_count; i++) {
        const struct shot *const shot = &game->shots[i];
        hash = ADD(add_body(hash, &shot->body), shot->age_ticks, shot->owner, shot->is_bolt);
    }
    for (size_t i = 0; i < game->scene->grid.door_count; i++) {
        hash = hash_add(hash, game->openings[i]);
    }
    for (size_t i = 0; i < game->moving_door_count; i++) {
        hash = ADD(hash, game->moving_doors[i].door, game->moving_doors[i].closing);
    }
    for (size_t kind = 0; kind < TILE_KIND_COUNT; kind++) {
        hash = hash_add(hash, game->objects[kind].removed_hash);
    }
    return hash;
}

uint64_t game_hash(const struct cub3d_game *game)
{
    const struct flow_field *const flow = &game->flow;
    const uint64_t hash =
        ADD(game->scene->hash, game->tick, game->random, game->won, game->won_at_tick,
            flow->top_mark, flow->head, flow->tail, game->flow_is_old);
    return add_things(add_actors(hash, game), game);
}
