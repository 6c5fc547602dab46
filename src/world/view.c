#include "world/view.h"

#include "world/rules.h"

enum { NEAR_CELLS = 12 };

/* How each kind of thing is shown; its place and texture are filled in. */
static const struct sprite SCENERY = {.size = 1, .role = SPRITE_SCENERY};
static const struct sprite PICKUP = {.size = 0.5F, .elevation = 0.12F, .role = SPRITE_PICKUP};
static const struct sprite EXIT = {.size = 1, .role = SPRITE_EXIT};
static const struct sprite ASTEROID = {
    .size = 0.7F, .elevation = 0.15F, .role = SPRITE_ASTEROID, .motion = MOTION_EVERY_TICK};
/* Below the eyes, so that a shot rises into view and doesn't blind. */
static const struct sprite LASER = {
    .size = 0.16F, .elevation = 0.28F, .role = SPRITE_LIGHT, .motion = MOTION_EVERY_TICK};

/* Each list_ function writes from `out` on, and returns the end. */

static struct sprite *list_one(struct sprite *out, struct sprite model, struct vec position,
                               const struct texture *texture)
{
    *out = model;
    out->position = position;
    out->texture = texture;
    return out + 1;
}

static struct sprite *list_tiles(struct sprite *out, const struct cub3d_game *game,
                                 const struct tile_index *tile_index, struct sprite model)
{
    const struct cub3d_scene *const scene = game->scene;
    const int32_t column = (int32_t)game->player.body.position.x;
    const int32_t row = (int32_t)game->player.body.position.y;
    const int32_t last_row = MIN(row + VIEW_RANGE, tile_index->row_count - 1);
    uint8_t last_tile = 0;
    const struct texture *texture = NULL;
    for (int32_t y = MAX(row - VIEW_RANGE, 0); y <= last_row; y++) {
        const double rise = y + 0.5 - game->player.body.position.y;
        const double half_chord = sqrt(MAX(VIEW_RANGE * VIEW_RANGE - rise * rise, 0));
        const int32_t reach = MIN((int32_t)half_chord + 1, VIEW_RANGE);
        const struct tile_index_row near =
            tile_index_slice(tile_index, y, column - reach, column + reach);
        for (uint32_t i = 0; i < near.count; i++) {
            const uint8_t tile = grid_tile(&scene->grid, near.columns[i], y);
            if (tile != last_tile) { /* spares a crowd look_at's division */
                last_tile = tile;
                texture = look_at(&scene->looks[tile], game->tick);
                model.motion = scene->looks[tile].count > 1 ? MOTION_ANIMATION : MOTION_NONE;
            }
            out = list_one(out, model, cell_center(near.columns[i], y), texture);
        }
    }
    return out;
}

static struct sprite *list_asteroids(struct sprite *out, const struct sprite *limit,
                                     const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->asteroid_count && out < limit; i++) {
        const struct asteroid *const asteroid = &game->asteroids[i];
        if (circles_touch(asteroid->body.position, game->player.body.position, VIEW_RANGE)) {
            out = list_one(out, ASTEROID, asteroid->body.position,
                           look_at(&game->scene->looks[asteroid->tile], game->tick));
        }
    }
    return out;
}

static struct sprite *list_lights(struct sprite *out, const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->laser_count; i++) {
        const struct laser *const laser = &game->lasers[i];
        out = list_one(out, LASER, laser->body.position,
                       look_at(&game->scene->laser, laser->age_ticks));
    }
    const struct look *const look = &game->scene->burst;
    for (size_t i = 0; i < game->burst_count; i++) {
        const struct burst *const burst = &game->bursts[i];
        const struct sprite at_eye_level = {.size = burst->size,
                                            .elevation = (1 - burst->size) / 2,
                                            .role = SPRITE_LIGHT,
                                            .motion = MOTION_EVERY_TICK};
        out = list_one(out, at_eye_level, burst->position,
                       look->frames[burst->age_ticks * look->count / BURST_TICKS]);
    }
    return out;
}

static size_t list_sprites(struct sprite *room, const struct cub3d_game *game)
{
    struct sprite *end = list_tiles(room, game, &game->scenery, SCENERY);
    end = list_tiles(end, game, &game->pickups, PICKUP);
    end = list_tiles(end, game, &game->exits, EXIT);
    end = list_asteroids(end, room + VIEW_MAX_SPRITES - MAX_LASERS - MAX_BURSTS, game);
    return (size_t)(list_lights(end, game) - room);
}

static enum motion motion_of(const struct cub3d_game *game)
{
    if (game->won) {
        return MOTION_NONE;
    }
    const struct player *const player = &game->player;
    const bool resting = player->body.velocity.x == 0 && player->body.velocity.y == 0;
    const uint32_t timers = player->respawn_ticks + player->shield_ticks + player->cooldown_ticks;
    const size_t movers = game->moving_door_count + game->laser_count + game->burst_count;
    /* The first tick may yet find a pickup or the exit under the start. */
    if (game->tick == 0 || !resting || player->use_held || timers || movers) {
        return MOTION_EVERY_TICK;
    }
    for (size_t i = 0; i < game->asteroid_count; i++) {
        if (circles_touch(game->asteroids[i].body.position, player->body.position, NEAR_CELLS)) {
            return MOTION_NEAR;
        }
    }
    return game->asteroid_count ? MOTION_FAR : MOTION_NONE;
}

struct view game_view(const struct cub3d_game *game, struct sprite *room)
{
    struct waypoint waypoint = {0};
    const bool has_waypoint = game_waypoint(game, &waypoint);
    const uint32_t since_shot = LASER_COOLDOWN_TICKS - game->player.cooldown_ticks;
    return (struct view){
        .scene = game->scene,
        .status = cub3d_game_status(game),
        .openings = game->openings,
        .velocity = game->player.body.velocity,
        .motion = motion_of(game),
        .sprites = room,
        .sprite_count = room ? list_sprites(room, game) : 0,
        .pickup_total = game->pickup_total,
        .asteroid_total = game->asteroid_total,
        .has_exit = game->exits.count > 0,
        .door_action = game_door_action(game),
        .has_waypoint = has_waypoint,
        .waypoint = waypoint.position,
        .bearing = waypoint.bearing,
        .respawn_ticks = game->player.respawn_ticks,
        .shield_ticks = game->player.shield_ticks,
        .flash_ticks = since_shot < FLASH_TICKS ? FLASH_TICKS - since_shot : 0,
    };
}

bool game_view_body(const struct cub3d_game *game, enum body_kind kind, size_t index,
                    struct body_view *body)
{
    if (index >= (kind == BODY_ASTEROID ? game->asteroid_count : game->laser_count)) {
        return false;
    }
    const struct body *const found =
        kind == BODY_ASTEROID ? &game->asteroids[index].body : &game->lasers[index].body;
    *body = (struct body_view){found->position, found->velocity};
    return true;
}
