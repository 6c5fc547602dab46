#include "world/view.h"

#include "world/rules.h"

/* How each kind of thing is shown; its place and texture are filled in. */
static const struct sprite SCENERY = {.size = 1, .role = SPRITE_SCENERY};
static const struct sprite PICKUP = {.size = 0.5F, .elevation = 0.12F, .role = SPRITE_PICKUP};
static const struct sprite EXIT = {.size = 1, .role = SPRITE_EXIT};
static const struct sprite ASTEROID = {.size = 0.7F, .elevation = 0.15F, .role = SPRITE_ASTEROID};
/* Below the eyes, so that a shot rises into view and doesn't blind. */
static const struct sprite LASER = {.size = 0.16F, .elevation = 0.28F, .role = SPRITE_LIGHT};

/* Each list_ function writes from `out` on, and returns the end. */

static struct sprite *list_one(struct sprite *out, struct sprite model, struct vec position,
                               const struct texture *texture)
{
    *out = model;
    out->position = position;
    out->texture = texture;
    return out + 1;
}

static struct sprite *list_tile_index(struct sprite *out, const struct cub3d_game *game,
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
            }
            out = list_one(out, model, cell_center(near.columns[i], y), texture);
        }
    }
    return out;
}

static struct sprite *list_asteroids(struct sprite *out, const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->asteroid_count; i++) {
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
        const struct sprite at_eye_level = {
            .size = burst->size, .elevation = (1 - burst->size) / 2, .role = SPRITE_LIGHT};
        out = list_one(out, at_eye_level, burst->position,
                       look->frames[burst->age_ticks * look->count / BURST_TICKS]);
    }
    return out;
}

struct view game_view(const struct cub3d_game *game)
{
    struct sprite *end = list_tile_index(game->sprites, game, &game->scenery, SCENERY);
    end = list_tile_index(end, game, &game->pickups, PICKUP);
    end = list_tile_index(end, game, &game->exits, EXIT);
    end = list_asteroids(end, game);
    end = list_lights(end, game);

    struct waypoint waypoint = {0};
    const bool has_waypoint = game_waypoint(game, &waypoint);
    const uint32_t since_shot = LASER_COOLDOWN_TICKS - game->player.cooldown_ticks;
    return (struct view){
        .scene = game->scene,
        .status = cub3d_game_status(game),
        .openings = game->openings,
        .sprites = game->sprites,
        .sprite_count = (size_t)(end - game->sprites),
        .armed = game->asteroid_total > 0,
        .has_waypoint = has_waypoint,
        .waypoint = waypoint.position,
        .bearing = waypoint.bearing,
        .respawn_ticks = game->player.respawn_ticks,
        .shield_ticks = game->player.shield_ticks,
        .flash_ticks = since_shot < FLASH_TICKS ? FLASH_TICKS - since_shot : 0,
    };
}
