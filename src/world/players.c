/* Players: joining and leaving, their commands, and their return from death. */
#include <stdio.h>

#include "base/angle.h"
#include "world/rules.h"

static const double ELBOW_ROOM = 0.55; /* between a player's centre and an enemy's */
static const double FAR_AWAY = 1e6;

static void count_down(uint32_t *ticks)
{
    *ticks -= *ticks > 0;
}

double players_distance(const struct cub3d_game *game, struct vec point)
{
    double nearest = FAR_AWAY;
    for (size_t i = 0; i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        const double distance = vec_distance(player->actor.body.position, point);
        nearest = player_is_alive(player) ? MIN(nearest, distance) : nearest;
    }
    return nearest;
}

/* The point of the compass with the longest view. */
static int32_t best_heading(const struct cub3d_game *game, struct vec point)
{
    int32_t best = 0;
    double longest = 0;
    for (int32_t heading = 0; heading < ANGLE_FULL; heading += ANGLE_QUARTER) {
        struct hit hit;
        const struct ray ray = {point, angle_direction(heading)};
        grid_trace(&game->scene->grid, game->openings, ray, FAR_AWAY, &hit);
        if (hit.distance > longest) {
            longest = hit.distance;
            best = heading;
        }
    }
    return best;
}

static void try_start(const struct cub3d_game *game, struct vec start, struct vec *best,
                      double *most)
{
    const double distance = players_distance(game, start);
    if (distance > *most) {
        *most = distance;
        *best = start;
    }
}

/* At the map's own spawn, unless another start is farther from the other players. */
static void spawn(struct cub3d_game *game, struct player *player)
{
    const struct tile_index *const starts = &game->objects[TILE_SPAWN];
    struct vec best = game->scene->spawn;
    double most = players_distance(game, best);
    for (int32_t y = 0; y < starts->row_count; y++) {
        for (uint32_t i = 0; i < starts->rows[y].count; i++) {
            try_start(game, cell_center(starts->rows[y].columns[i], y), &best, &most);
        }
    }
    for (size_t i = 0; game->sharing && i < game->sharing->start_count; i++) {
        try_start(game, game->sharing->starts[i], &best, &most);
    }
    const bool is_usual = share_cell(best, game->scene->spawn);
    player->actor = actor_new(best, is_usual ? game->scene->heading : best_heading(game, best),
                              CUB3D_FULL_HEALTH);
    player->shield_ticks = game_is_over(game) ? 0 : SHIELD_TICKS;
    game->flow_is_old = true;
}

void game_join(struct cub3d_game *game, size_t player, const char *name)
{
    game_leave(game, player);
    struct player *const newcomer = &game->players[player];
    *newcomer = (struct player){.is_present = true};
    snprintf(newcomer->name, sizeof newcomer->name, "%s", name);
    spawn(game, newcomer);
    game->player_end = MAX(game->player_end, player + 1);
    news_add(game, NEWS_JOINED, newcomer, NULL);
}

void game_leave(struct cub3d_game *game, size_t player)
{
    if (game->players[player].is_present) {
        news_add(game, NEWS_LEFT, &game->players[player], NULL);
    }
    /* Its place stays as it was, so that a view from there can still be drawn. */
    game->players[player].is_present = false;
    game->players[player].actor.health = 0;
    game->flow_is_old = true;

    /* Whoever takes the number next must not score by its shots. */
    size_t kept = 0;
    for (size_t i = 0; i < game->shot_count; i++) {
        if (game->shots[i].is_bolt || game->shots[i].owner != player) {
            game->shots[kept++] = game->shots[i];
        }
    }
    game->shot_count = kept;
}

/* Takes back the part of a stride from `start` that led into an enemy. */
static void stop_at_enemies(const struct cub3d_game *game, struct body *body,
                            const struct material *material, struct vec start)
{
    struct crowd_search search = crowd_search(&game->crowd, body->position, ELBOW_ROOM);
    for (uint32_t i = 0; crowd_next(&search, &i);) {
        const struct vec enemy = game->enemies[i].actor.body.position;
        const struct vec toward = vec_normalize(vec_sub(enemy, start));
        const double advance = vec_dot(vec_sub(body->position, start), toward);
        if (advance > 0 && circles_touch(enemy, body->position, ELBOW_ROOM)) {
            body->position = vec_sub(body->position, vec_scale(toward, advance));
            body_keep_clear(body, material, game_obstacles(game));
        }
    }
}

static void act(struct cub3d_game *game, uint32_t number, struct cub3d_command command)
{
    struct player *const player = &game->players[number];
    const struct material material = actor_material(game->scene->friction);
    const struct vec start = player->actor.body.position;
    actor_obey(&player->actor, command);
    actor_move(&player->actor, &material, game_obstacles(game));
    stop_at_enemies(game, &player->actor.body, &material, start);
    game->flow_is_old |= !share_cell(start, player->actor.body.position);
    if (player->actor.is_pushing || command.turn || command.use || player->cooldown_ticks) {
        game->acted_tick = game->tick;
    }
    if (command.fire && player->cooldown_ticks == 0) {
        player->cooldown_ticks = LASER_COOLDOWN_TICKS;
        player->shots++;
        shots_fire(game, &player->actor, number, false);
    }
}

void players_step(struct cub3d_game *game, const struct cub3d_command *commands)
{
    for (uint32_t i = 0; i < game->player_end; i++) {
        struct player *const player = &game->players[i];
        count_down(&player->cooldown_ticks);
        count_down(&player->shield_ticks);
        count_down(&player->respawn_ticks);
        for (size_t kind = 0; kind < FEEDBACK_COUNT; kind++) {
            count_down(&player->feedback[kind].ticks);
        }
        if (player_is_alive(player)) {
            act(game, i, commands[i]);
        } else if (player->is_present && player->respawn_ticks == 0) {
            spawn(game, player);
        }
    }
}
