/* Shots. Lasers strike asteroids, enemies and rivals in a match; enemies' bolts strike players. */
#include <string.h>

#include "world/rules.h"

enum { LASER_HARM = 40, BOLT_HARM = 12 };

static const struct material SHOT_MATERIAL = {.radius = 0.1, .mass = 0.25};
static const double LASER_SPEED = 12; /* cells a second */
static const double BOLT_SPEED = 4.5;
static const double GIRTH = 0.35; /* an actor's radius to a laser, as wide as its picture */

static const float WALL_BURST_SIZE = 0.3F;
static const float ENEMY_BURST_SIZE = 0.2F;
static const float ASTEROID_BURST_SIZE = 1;

enum target { TARGET_NONE, TARGET_ASTEROID, TARGET_ENEMY, TARGET_PLAYER };

/* One tick of a shot's path, and the first thing found on it so far. */
struct flight {
    struct ray path;
    double length;
    enum target target;
    size_t index;
    double along;
};

void shots_fire(struct cub3d_game *game, const struct actor *actor, uint32_t owner, bool is_bolt)
{
    struct shot *const shot = &game->shots[game->shot_count++];
    *shot = (struct shot){{.position = actor->body.position}, .owner = owner, .is_bolt = is_bolt};
    const double speed = is_bolt ? BOLT_SPEED : LASER_SPEED;
    body_add_impulse(&shot->body, &SHOT_MATERIAL,
                     vec_scale(actor->ahead, SHOT_MATERIAL.mass * speed));
}

static inline void try_circle(struct flight *flight, struct vec center, double radius,
                              enum target target, size_t index)
{
    const struct ray path = flight->path;
    const double touching = radius + SHOT_MATERIAL.radius;
    if (!circles_touch(center, path.origin, touching + flight->length)) {
        return;
    }
    const double along = vec_dot(vec_sub(center, path.origin), path.direction);
    const struct vec nearest =
        vec_add(path.origin, vec_scale(path.direction, CLAMP(along, 0, flight->length)));
    if (circles_touch(center, nearest, touching) && (!flight->target || along < flight->along)) {
        *flight = (struct flight){path, flight->length, target, index, along};
    }
}

/* Its girth may reach through a fence, or between two walls that meet at a corner. */
static void try_actor(const struct cub3d_game *game, struct flight *flight,
                      const struct actor *actor, enum target target, size_t index)
{
    const struct vec center = actor->body.position;
    if (circles_touch(center, flight->path.origin, GIRTH + SHOT_MATERIAL.radius + flight->length) &&
        obstacles_allow_shot(game_obstacles(game), flight->path.origin, center)) {
        try_circle(flight, center, GIRTH, target, index);
    }
}

static void find_for_laser(const struct cub3d_game *game, struct flight *flight, uint32_t owner)
{
    for (size_t i = 0; game_is_match(game) && i < game->player_end; i++) {
        if (i != owner && player_is_alive(&game->players[i])) {
            try_actor(game, flight, &game->players[i].actor, TARGET_PLAYER, i);
        }
    }
    for (size_t i = 0; i < game->asteroid_count; i++) {
        try_circle(flight, game->asteroids[i].body.position, ASTEROID_MATERIAL.radius,
                   TARGET_ASTEROID, i);
    }
    struct crowd_search search = crowd_search(&game->crowd, flight->path.origin,
                                              GIRTH + SHOT_MATERIAL.radius + flight->length);
    for (uint32_t i = 0; crowd_next(&search, &i);) {
        try_actor(game, flight, &game->enemies[i].actor, TARGET_ENEMY, i);
    }
}

static void find_for_bolt(const struct cub3d_game *game, struct flight *flight)
{
    for (size_t i = 0; i < game->player_end; i++) {
        if (player_is_alive(&game->players[i])) {
            try_circle(flight, game->players[i].actor.body.position,
                       ACTOR_RADIUS - SHOT_MATERIAL.radius, TARGET_PLAYER, i);
        }
    }
}

static void strike_rival(struct cub3d_game *game, struct player *owner, const struct flight *flight)
{
    struct player *const rival = &game->players[flight->index];
    bursts_add(game, flight->path.origin, ENEMY_BURST_SIZE);
    if (rival->shield_ticks) {
        return;
    }
    damage_player(game, rival, LASER_HARM, vec_scale(flight->path.direction, -1), 0);
    player_show(owner, FEEDBACK_HIT, 0, flight->path.direction);
    if (!player_is_alive(rival)) {
        owner->score++;
        memcpy(rival->killer, owner->name, sizeof rival->killer);
        bursts_add(game, rival->actor.body.position, ASTEROID_BURST_SIZE);
        news_add(game, NEWS_KILLED, owner, rival);
    }
}

static void strike(struct cub3d_game *game, const struct shot *shot, const struct flight *flight)
{
    const struct vec back = vec_scale(flight->path.direction, -1);
    if (flight->target == TARGET_PLAYER && !shot->is_bolt) {
        strike_rival(game, &game->players[shot->owner], flight);
    } else if (flight->target == TARGET_PLAYER) {
        damage_player(game, &game->players[flight->index], BOLT_HARM, back,
                      game->enemies[shot->owner].tile);
    } else if (flight->target == TARGET_ENEMY) {
        struct enemy *const enemy = &game->enemies[flight->index];
        bursts_add(game, flight->path.origin, ENEMY_BURST_SIZE);
        damage_enemy(game, enemy, LASER_HARM, back);
        player_show(&game->players[shot->owner], FEEDBACK_HIT, enemy->tile, flight->path.direction);
        game->players[shot->owner].score += !actor_is_alive(&enemy->actor);
    } else {
        struct asteroid *const struck = &game->asteroids[flight->index];
        bursts_add(game, struck->body.position, ASTEROID_BURST_SIZE);
        player_show(&game->players[shot->owner], FEEDBACK_HIT, struck->tile,
                    flight->path.direction);
        game_count_gone(game, struck->tile);
        game->asteroid_count--;
        memmove(struck, struck + 1, (game->asteroid_count - flight->index) * sizeof *struck);
    }
}

/* False if the shot is gone. */
static bool fly(struct cub3d_game *game, struct shot *shot)
{
    struct body *const body = &shot->body;
    body_accelerate(body, &SHOT_MATERIAL);
    const struct vec stride = body_stride(body);
    const struct ray path = {body->position, vec_normalize(stride)};
    const double length = vec_length(stride);

    struct hit hit;
    const bool stopped = grid_trace(&game->scene->grid, game->openings, path, length, &hit);
    struct flight flight = {path, .length = stopped ? hit.distance : length};
    if (shot->is_bolt) {
        find_for_bolt(game, &flight);
    } else {
        find_for_laser(game, &flight, shot->owner);
    }
    if (flight.target) {
        strike(game, shot, &flight);
        return false;
    }
    if (stopped) {
        /* Short of the wall, which would otherwise hide part of it. */
        const struct vec way = vec_scale(path.direction, hit.distance - WALL_BURST_SIZE / 2);
        bursts_add(game, vec_add(path.origin, way), WALL_BURST_SIZE);
        return false;
    }
    body->position = vec_add(body->position, stride);
    return ++shot->age_ticks < (shot->is_bolt ? BOLT_TICKS : LASER_TICKS);
}

void shots_step(struct cub3d_game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->shot_count; i++) {
        if (fly(game, &game->shots[i])) {
            game->shots[kept++] = game->shots[i];
        }
    }
    game->shot_count = kept;
}
