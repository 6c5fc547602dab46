#include "world/sprites.h"

#include "base/angle.h"
#include "world/rules.h"

/* With more images than poses, an enemy's last are its poses, and it walks with the rest. */
enum { POSE_COUNT = ENEMY_FALLEN - ENEMY_HUNTING };

/* How each kind of thing is shown; its place and texture are filled in. */
static const struct sprite SCENERY = {.size = 1, .role = SPRITE_SCENERY};
static const struct sprite PICKUP = {.size = 0.5F, .elevation = 0.12F, .role = SPRITE_PICKUP};
static const struct sprite HEALTH = {.size = 0.4F, .elevation = 0.04F, .role = SPRITE_HEALTH};
static const struct sprite KEY = {
    .size = 0.5F, .elevation = 0.2F, .role = SPRITE_KEY, .glows = true};
static const struct sprite ENEMY = {
    .size = 0.9F, .role = SPRITE_ENEMY, .motion = MOTION_EVERY_TICK};
static const struct sprite PLAYER = {
    .size = 0.8F, .role = SPRITE_PLAYER, .motion = MOTION_EVERY_TICK};
static const struct sprite REMAINS = {.size = 0.9F, .role = SPRITE_REMAINS};
static const struct sprite BOLT = {
    .size = 0.3F, .elevation = 0.27F, .role = SPRITE_LIGHT, .motion = MOTION_EVERY_TICK};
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
                                 enum tile_kind kind, struct sprite model)
{
    const struct tile_index *const tile_index = &game->objects[kind];
    const struct vec eye = game_viewer(game)->actor.body.position;
    const struct cub3d_scene *const scene = game->scene;
    const int32_t column = (int32_t)eye.x;
    const int32_t row = (int32_t)eye.y;
    const int32_t last_row = MIN(row + VIEW_RANGE, tile_index->row_count - 1);
    uint8_t last_tile = 0;
    const struct texture *texture = NULL;
    for (int32_t y = MAX(row - VIEW_RANGE, 0); y <= last_row; y++) {
        const double rise = y + 0.5 - eye.y;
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
    const struct vec eye = game_viewer(game)->actor.body.position;
    for (size_t i = 0; i < game->asteroid_count && out < limit; i++) {
        const struct asteroid *const asteroid = &game->asteroids[i];
        if (circles_touch(asteroid->body.position, eye, VIEW_RANGE)) {
            out = list_one(out, ASTEROID, asteroid->body.position,
                           look_at(&game->scene->looks[asteroid->tile], game->tick));
        }
    }
    return out;
}

/* One without poses swells before it attacks, shrinks as it flinches, and leaves no remains. */
static struct sprite *list_enemy(struct sprite *out, const struct cub3d_game *game,
                                 const struct enemy *enemy)
{
    static const float SCALES[] = {1, 1, 1.2F, 1.1F, 0.8F, 0};
    const struct look *const look = &game->scene->looks[enemy->tile];
    const bool has_poses = look->count > POSE_COUNT;
    const uint32_t strides = has_poses ? look->count - POSE_COUNT : look->count;
    uint32_t frame = (game->tick / LOOK_FRAME_TICKS + enemy->home_x) % strides;
    if (has_poses && enemy->state > ENEMY_HUNTING) {
        frame = strides + enemy->state - ENEMY_WINDING_UP;
    } else if (has_poses && !enemy->actor.is_pushing) {
        frame = 0;
    }
    struct sprite model = enemy->state == ENEMY_FALLEN ? REMAINS : ENEMY;
    model.glows =
        enemy->state != ENEMY_FALLEN && (enemy->state > ENEMY_HUNTING || enemy_shoots(game, enemy));
    model.size *= has_poses ? 1 : SCALES[enemy->state];
    return model.size > 0 ? list_one(out, model, enemy->actor.body.position, look->frames[frame])
                          : out;
}

static struct sprite *list_enemies(struct sprite *out, const struct sprite *limit,
                                   const struct cub3d_game *game)
{
    const struct vec eye = game_viewer(game)->actor.body.position;
    for (size_t i = 0; i < game->enemy_count && out < limit; i++) {
        if (circles_touch(game->enemies[i].actor.body.position, eye, VIEW_RANGE)) {
            out = list_enemy(out, game, &game->enemies[i]);
        }
    }
    return out;
}

/* The first players to come differ the most. */
uint32_t player_color(size_t player)
{
    static const uint32_t COLORS[MAX_PLAYERS] = {
        0xff4040, 0x40a0ff, 0x50f050, 0xffe030, 0xff60ff, 0x30f0e8, 0xff9020, 0xffffff,
        0xffa0b0, 0x9070ff, 0xb8ff30, 0xc89858, 0xff3098, 0xa8e0ff, 0x20b078, 0xa0a0a8,
        0xc02828, 0x3058e8, 0x309830, 0xb8a820, 0xb030c8, 0x2098b0, 0xc86020, 0xfff0b0,
        0xff8068, 0xd0b0ff, 0xa8ffb8, 0x88a850, 0xb86088, 0x7090c0, 0xffc088, 0x80c0b0,
    };
    return COLORS[player];
}

/* One with a shield blinks white. */
static struct sprite *list_players(struct sprite *out, const struct cub3d_game *game)
{
    const struct vec eye = game_viewer(game)->actor.body.position;
    const uint32_t beat = game->tick / LOOK_FRAME_TICKS;
    for (size_t i = 0; game->sharing && i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        const struct vec position = player->actor.body.position;
        if (i == game->viewer || !player_is_alive(player)) {
            continue;
        }
        const int32_t turn = angle_turn(vec_sub(eye, position), player->actor.ahead);
        const int32_t facing = angle_wrap(turn + ANGLE_FULL / FACINGS / 2) / (ANGLE_FULL / FACINGS);
        const uint32_t stride =
            player->actor.is_pushing && !game_is_over(game) ? beat % STRIDES : 0;
        struct sprite model = PLAYER;
        model.tint = player->shield_ticks && beat % 2 ? 0 : player_color(i);
        out = list_one(out, model, position,
                       game->sharing->figures[(uint32_t)facing * STRIDES + stride]);
    }
    return out;
}

static struct sprite *list_shots(struct sprite *out, const struct sprite *limit,
                                 const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->shot_count && out < limit; i++) {
        const struct shot *const shot = &game->shots[i];
        const struct look *const look = shot->is_bolt ? &game->scene->bolt : &game->scene->laser;
        out = list_one(out, shot->is_bolt ? BOLT : LASER, shot->body.position,
                       look_at(look, shot->age_ticks));
    }
    return out;
}

static struct sprite *list_bursts(struct sprite *out, const struct cub3d_game *game)
{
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

size_t list_sprites(struct sprite *room, const struct cub3d_game *game)
{
    const struct sprite *const limit = room + VIEW_MAX_SPRITES - MAX_BURSTS;
    const struct sprite *const body_limit = limit - (ptrdiff_t)MAX_PLAYERS * (LASERS_EACH + 1);
    struct sprite *end = list_tiles(room, game, TILE_SPRITE, SCENERY);
    end = list_tiles(end, game, TILE_PICKUP, PICKUP);
    end = list_tiles(end, game, TILE_HEALTH, HEALTH);
    end = list_tiles(end, game, TILE_KEY, KEY);
    end = list_tiles(end, game, TILE_EXIT, EXIT);
    end = list_asteroids(end, body_limit, game);
    end = list_enemies(end, body_limit, game);
    end = list_players(end, game);
    end = list_shots(end, limit, game);
    return (size_t)(list_bursts(end, game) - room);
}
