#include "world/view.h"

#include "base/angle.h"
#include "world/rules.h"
#include "world/sprites.h"

enum { NEAR_CELLS = 12 };

static bool is_busy(const struct player *player)
{
    const struct vec velocity = player->actor.body.velocity;
    uint32_t timers = player->respawn_ticks + player->shield_ticks + player->cooldown_ticks;
    for (size_t kind = 0; kind < FEEDBACK_COUNT; kind++) {
        timers += player->feedback[kind].ticks;
    }
    return player->is_present && (timers || velocity.x != 0 || velocity.y != 0 || player->use_held);
}

static enum motion motion_of_others(const struct cub3d_game *game)
{
    const struct vec eye = game_viewer(game)->actor.body.position;
    enum motion most = game->asteroid_count ? MOTION_FAR : MOTION_NONE;
    for (size_t i = 0; i < game->asteroid_count && most < MOTION_NEAR; i++) {
        most =
            circles_touch(game->asteroids[i].body.position, eye, NEAR_CELLS) ? MOTION_NEAR : most;
    }
    for (size_t i = 0; i < game->enemy_count; i++) {
        const struct enemy *const enemy = &game->enemies[i];
        if (enemy->state == ENEMY_WINDING_UP) {
            return MOTION_EVERY_TICK;
        }
        if (enemy->state != ENEMY_FALLEN) {
            const bool is_near = circles_touch(enemy->actor.body.position, eye, NEAR_CELLS);
            most = MAX(most, is_near ? MOTION_NEAR : MOTION_FAR);
        }
    }
    return most;
}

static enum motion motion_of(const struct cub3d_game *game)
{
    if (game_is_over(game)) {
        return MOTION_NONE;
    }
    /* The first tick may yet find a pickup or the exit under the start. */
    bool busy = game->tick == 0 || game->moving_door_count || game->shot_count || game->burst_count;
    for (size_t i = 0; i < game->player_end; i++) {
        busy |= is_busy(&game->players[i]);
    }
    return busy ? MOTION_EVERY_TICK : motion_of_others(game);
}

static bool is_armed(const struct cub3d_game *game)
{
    const struct cub3d_scene *const scene = game->scene;
    bool armed = game->enemy_count > 0;
    for (size_t tile = 0; !armed && game->kind_tallies[TILE_ASTEROID].total && tile < TILE_LIMIT;
         tile++) {
        armed = scene->grid.kinds[tile] == TILE_ASTEROID && scene->names[tile];
    }
    return armed;
}

static const struct texture *weapon_of(const struct cub3d_game *game, bool is_firing)
{
    if (game_is_match(game)) {
        return game->sharing->weapons[is_firing];
    }
    return is_armed(game) ? game->scene->weapon.frames[is_firing] : NULL;
}

static void add_sharing(struct view *view, const struct cub3d_game *game)
{
    const struct player *const player = game_viewer(game);
    const uint32_t last_tick = game->sharing->last_tick;
    view->news = game->sharing->news;
    view->viewer = game->viewer;
    view->is_match = game->sharing->is_match;
    view->is_over = game_is_over(game);
    const uint32_t played = MIN(game->won ? game->won_at_tick : game->tick, last_tick);
    view->ticks_left = last_tick - played;
    view->over_ticks = game->tick - played;
    view->killer =
        player->respawn_ticks && !player->feedback[FEEDBACK_HARM].tile ? player->killer : NULL;
}

struct view game_view(const struct cub3d_game *game, struct sprite *room)
{
    const struct player *const player = game_viewer(game);
    const struct actor *const actor = &player->actor;
    const uint32_t since_shot = LASER_COOLDOWN_TICKS - player->cooldown_ticks;
    struct view view = {
        .scene = game->scene,
        .status = cub3d_game_status(game),
        .velocity = actor->body.velocity,
        .openings = game->openings,
        .explored = game->explored,
        .motion = motion_of(game),
        .sprites = room,
        .sprite_count = room ? list_sprites(room, game) : 0,
        .tallies = game->tallies,
        .pickup_total = game->kind_tallies[TILE_PICKUP].total,
        .asteroid_total = game->kind_tallies[TILE_ASTEROID].total,
        .enemy_total = (uint32_t)game->enemy_count,
        .has_exit = game->kind_tallies[TILE_EXIT].total > 0,
        .is_at_exit = player->is_at_exit,
        .weapon = weapon_of(game, since_shot < FLASH_TICKS),
        .respawn_ticks = player->respawn_ticks,
        .shield_ticks = player->shield_ticks,
        .flash_ticks = since_shot < FLASH_TICKS ? FLASH_TICKS - since_shot : 0,
        .feedback = player->feedback,
    };
    if (game->sharing) {
        add_sharing(&view, game);
    }
    view.clock_ticks = view.status.enemies_left && !game->won ? game->tick : game->acted_tick;
    view.door_action = doors_offer(game, player, &view.door_key);
    view.has_waypoint = goals_waypoint(game, actor->body.position, &view.waypoint);
    if (view.has_waypoint) {
        view.waypoint_kind = grid_kind_at(&game->scene->grid, view.waypoint);
        view.bearing = angle_turn(actor->ahead, vec_sub(view.waypoint, actor->body.position));
    }
    return view;
}

static struct body_view view_of(const struct body *body, int32_t health)
{
    return (struct body_view){body->position, body->velocity, .health = health};
}

/* False if that number is not in use. */
static bool describe(const struct cub3d_game *game, enum body_kind kind, size_t i,
                     struct body_view *body)
{
    if (kind == BODY_PLAYER) {
        const struct player *const player = &game->players[i];
        *body = view_of(&player->actor.body, player->actor.health);
        body->heading = player->actor.heading;
        body->score = player->score;
        body->deaths = player->deaths;
        body->is_in_sight = obstacles_allow_sight(
            game_obstacles(game), game_viewer(game)->actor.body.position, body->position);
        body->name = player->name;
        return player->is_present;
    }
    if (kind == BODY_ENEMY) {
        *body = view_of(&game->enemies[i].actor.body, game->enemies[i].actor.health);
        return body->health > 0;
    }
    *body = view_of(kind == BODY_ASTEROID ? &game->asteroids[i].body : &game->shots[i].body, 0);
    return kind == BODY_ASTEROID || game->shots[i].is_bolt == (kind == BODY_BOLT);
}

bool game_next_body(const struct cub3d_game *game, enum body_kind kind, size_t *cursor,
                    struct body_view *body)
{
    const size_t ends[] = {
        [BODY_PLAYER] = game->player_end,       [BODY_ENEMY] = game->enemy_count,
        [BODY_ASTEROID] = game->asteroid_count, [BODY_LASER] = game->shot_count,
        [BODY_BOLT] = game->shot_count,
    };
    while (*cursor < ends[kind]) {
        if (describe(game, kind, (*cursor)++, body)) {
            return true;
        }
    }
    return false;
}
