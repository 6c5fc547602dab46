/*
 * Sliding doors. One starts to close only if its cell is empty, and from then on blocks the whole
 * cell, so it can never shut on a body.
 */
#include "world/rules.h"

static const double REACH = 1.5; /* in cells, to the nearest point of the panel */
enum { REACH_CELLS = 2 };
static const double AHEAD = 0.7; /* the least cosine between the heading and the way to a door */

/* False if a wall or another door is in the way to the mouth of the door's recess. */
static bool is_in_sight(const struct cub3d_game *game, const struct door *door, struct vec eye)
{
    struct vec mouth = cell_center(door->x, door->y);
    if (door->runs_east) {
        mouth.y = CLAMP(eye.y, door->y + 0.01, door->y + 0.99);
    } else {
        mouth.x = CLAMP(eye.x, door->x + 0.01, door->x + 0.99);
    }
    struct hit hit;
    const struct ray ray = {eye, vec_sub(mouth, eye)};
    return !grid_trace(&game->scene->grid, game->openings, ray, 1, &hit) ||
           (hit.x == door->x && hit.y == door->y);
}

static bool is_in_reach(const struct cub3d_game *game, const struct door *door, struct vec hand)
{
    struct vec nearest = cell_center(door->x, door->y);
    if (door->runs_east) {
        nearest.x = CLAMP(hand.x, door->x, door->x + 1.0);
    } else {
        nearest.y = CLAMP(hand.y, door->y, door->y + 1.0);
    }
    return !door->sealed && vec_distance(nearest, hand) <= REACH && is_in_sight(game, door, hand);
}

static double aim_at(const struct actor *actor, int32_t x, int32_t y)
{
    return vec_dot(actor->ahead, vec_normalize(vec_sub(cell_center(x, y), actor->body.position)));
}

/* Of the doors in reach, but for one that the player stands in, the one most nearly ahead. */
static bool choose_door(const struct cub3d_game *game, const struct actor *actor, size_t *chosen)
{
    const struct grid *const grid = &game->scene->grid;
    const struct vec position = actor->body.position;
    const int32_t column = (int32_t)position.x;
    const int32_t row = (int32_t)position.y;
    bool found = false;
    double best = 0;
    for (int32_t y = row - REACH_CELLS; y <= row + REACH_CELLS; y++) {
        for (int32_t x = column - REACH_CELLS; x <= column + REACH_CELLS; x++) {
            if (grid_kind(grid, x, y) != TILE_DOOR || (x == column && y == row)) {
                continue;
            }
            const size_t index = grid_door_index(grid, x, y);
            const double aim = aim_at(actor, x, y);
            if ((!found || aim > best) && is_in_reach(game, &grid->doors[index], position)) {
                found = true;
                best = aim;
                *chosen = index;
            }
        }
    }
    return found;
}

static bool is_occupied(const struct cub3d_game *game, const struct door *door)
{
    for (size_t i = 0; i < game->asteroid_count; i++) {
        if (body_overlaps_cell(&game->asteroids[i].body, &ASTEROID_MATERIAL, door->x, door->y)) {
            return true;
        }
    }
    const struct material material = actor_material(0);
    for (size_t i = 0; i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        if (player_is_alive(player) &&
            body_overlaps_cell(&player->actor.body, &material, door->x, door->y)) {
            return true;
        }
    }
    struct crowd_search search = crowd_search(&game->crowd, cell_center(door->x, door->y), 1);
    for (uint32_t i = 0; crowd_next(&search, &i);) {
        if (body_overlaps_cell(&game->enemies[i].actor.body, &material, door->x, door->y)) {
            return true;
        }
    }
    return false;
}

/* The door's place in `moving_doors`, or moving_door_count if it is at rest. */
static size_t find_moving(const struct cub3d_game *game, size_t door)
{
    size_t i = 0;
    while (i < game->moving_door_count && game->moving_doors[i].door != door) {
        i++;
    }
    return i;
}

/* The key that the door needs, if the players lack it; or 0. */
static uint8_t missing_key(const struct cub3d_game *game, const struct door *door)
{
    const uint8_t key = game->scene->locks[grid_tile(&game->scene->grid, door->x, door->y)];
    return holds_key(game->tallies, key) ? 0 : key;
}

static enum door_action choose_action(const struct cub3d_game *game, const struct player *player,
                                      size_t *index)
{
    if (game->won || !player_is_alive(player) || !choose_door(game, &player->actor, index)) {
        return DOOR_ACTION_NONE;
    }
    const struct door *const door = &game->scene->grid.doors[*index];
    if (missing_key(game, door)) {
        return game->openings[*index] ? DOOR_ACTION_NONE : DOOR_ACTION_LOCKED;
    }
    const size_t moving = find_moving(game, *index);
    if (moving < game->moving_door_count) {
        return game->moving_doors[moving].closing ? DOOR_ACTION_OPEN : DOOR_ACTION_CLOSE;
    }
    if (game->openings[*index] == 0) {
        return DOOR_ACTION_OPEN;
    }
    return is_occupied(game, door) ? DOOR_ACTION_NONE : DOOR_ACTION_CLOSE;
}

enum door_action doors_offer(const struct cub3d_game *game, const struct player *player,
                             uint8_t *key)
{
    size_t index = 0;
    const enum door_action action = choose_action(game, player, &index);
    if (action == DOOR_ACTION_NONE) {
        return action;
    }
    const struct door *const door = &game->scene->grid.doors[index];
    *key = missing_key(game, door);
    return aim_at(&player->actor, door->x, door->y) >= AHEAD ? action : DOOR_ACTION_NONE;
}

/* Of several who use one door in the same tick, the first decides: they all want the same. */
static void use(struct cub3d_game *game, const struct player *player)
{
    size_t door = 0;
    const enum door_action action = choose_action(game, player, &door);
    if (action != DOOR_ACTION_OPEN && action != DOOR_ACTION_CLOSE) {
        return;
    }
    const size_t moving = find_moving(game, door);
    if (moving == game->moving_door_count || game->moving_doors[moving].used_tick != game->tick) {
        game->moving_doors[moving] =
            (struct moving_door){(uint32_t)door, game->tick, action == DOOR_ACTION_CLOSE};
        game->moving_door_count = MAX(game->moving_door_count, moving + 1);
    }
}

void doors_step(struct cub3d_game *game, const struct cub3d_command *commands)
{
    for (size_t i = 0; i < game->player_end; i++) {
        struct player *const player = &game->players[i];
        if (commands[i].use && !player->use_held) {
            use(game, player);
        }
        player->use_held = commands[i].use && player->is_present;
    }
    game->flow_is_old |= game->moving_door_count > 0;

    size_t kept = 0;
    for (size_t i = 0; i < game->moving_door_count; i++) {
        const struct moving_door moving = game->moving_doors[i];
        uint8_t *const opening = &game->openings[moving.door];
        *opening = (uint8_t)(moving.closing ? *opening - 1 : *opening + 1);
        if (*opening > 0 && *opening < DOOR_OPEN) {
            game->moving_doors[kept++] = moving;
        }
    }
    game->moving_door_count = kept;
}
