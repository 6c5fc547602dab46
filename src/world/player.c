/* The player: from a command to forces, and death and respawn. */
#include "base/angle.h"
#include "world/rules.h"

/* In cells a second. */
static const double WALK_SPEED = 3;
static const double RUN_SPEED = 5;
static const double REST_SPEED = 0.05; /* friction alone would never quite stop anything */

/* Keys push as hard as friction pulls at top speed, but no less than they would against this. */
static const double LEAST_GRIP = 2.5;

static const float DEATH_BURST_SIZE = 0.25F;

static void count_down(uint32_t *ticks)
{
    *ticks -= *ticks > 0;
}

/* The velocity that the keys ask for. */
static struct vec wished_velocity(int32_t heading, struct cub3d_command command)
{
    const struct vec ahead = angle_direction(heading);
    const struct vec wish =
        vec_add(vec_scale(ahead, command.forward), vec_scale(vec_right(ahead), command.right));
    const double whole = MAX(vec_length(wish), CUB3D_FULL_THRUST);
    return vec_scale(wish, (command.run ? RUN_SPEED : WALK_SPEED) / whole);
}

static void walk(struct player *player, struct cub3d_command command, struct obstacles obstacles)
{
    struct body *const body = &player->body;
    const double friction = player->material.friction;
    const struct vec wish = wished_velocity(player->heading, command);
    const double coasting_speed = vec_length(body->velocity) * (1 - friction * TICK_SECONDS);
    if (command.forward == 0 && command.right == 0 && coasting_speed < REST_SPEED) {
        body->velocity = (struct vec){0, 0};
        return;
    }
    body->force = vec_scale(wish, MAX(friction, LEAST_GRIP));
    body_accelerate(body, &player->material);

    /* On a slippery floor nothing else would cap the speed. The cap itself never brakes. */
    const double cap = MAX(vec_length(wish), coasting_speed);
    const double speed = vec_length(body->velocity);
    if (speed > cap) {
        body->velocity = vec_scale(body->velocity, cap / speed);
    }
    body_keep_clear(body, &player->material, obstacles); /* a start may be nearer than the radius */
    body_move(body, &player->material, obstacles);
}

static void await_respawn(struct player *player, const struct cub3d_scene *scene)
{
    count_down(&player->respawn_ticks);
    if (player_is_alive(player)) {
        player->body = (struct body){.position = scene->spawn};
        player->heading = scene->heading;
        player->shield_ticks = SHIELD_TICKS;
    }
}

void player_step(struct cub3d_game *game, struct cub3d_command command)
{
    struct player *const player = &game->player;
    count_down(&player->cooldown_ticks);
    count_down(&player->shield_ticks);
    if (!player_is_alive(player)) {
        await_respawn(player, game->scene);
        return;
    }
    player->heading = angle_wrap((int64_t)player->heading + command.turn);
    walk(player, command, game_obstacles(game));
    if (command.fire && player->cooldown_ticks == 0) {
        player->cooldown_ticks = LASER_COOLDOWN_TICKS;
        lasers_fire(game);
    }
}

void player_hit(struct cub3d_game *game)
{
    struct player *const player = &game->player;
    if (!player_is_alive(player) || player->shield_ticks > 0) {
        return;
    }
    game->deaths++;
    player->respawn_ticks = RESPAWN_TICKS;
    player->body.velocity = (struct vec){0, 0};
    /* Just ahead, where the player can see it. */
    const struct vec ahead = vec_scale(angle_direction(player->heading), PLAYER_RADIUS * 0.9);
    bursts_add(game, vec_add(player->body.position, ahead), DEATH_BURST_SIZE);
}
