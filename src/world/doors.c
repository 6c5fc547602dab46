/*
 * Sliding doors. One starts to close only if its cell is empty, and from then on blocks the whole
 * cell, so it can never shut on a body.
 */
#include "base/angle.h"
#include "world/rules.h"

static const double REACH = 1.5; /* in cells, to the nearest point of the panel */
enum { REACH_CELLS = 2 };

/* False if a wall or another door is in the way to the mouth of the door's recess. */
static bool is_in_sight(const struct cub3d_game *game, const struct door *door)
{
    const struct vec eye = game->player.body.position;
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

static bool is_in_reach(const struct cub3d_game *game, const struct door *door)
{
    const struct vec hand = game->player.body.position;
    struct vec nearest = cell_center(door->x, door->y);
    if (door->runs_east) {
        nearest.x = CLAMP(hand.x, door->x, door->x + 1.0);
    } else {
        nearest.y = CLAMP(hand.y, door->y, door->y + 1.0);
    }
    return !door->sealed && vec_length(vec_sub(nearest, hand)) <= REACH && is_in_sight(game, door);
}

/* Of the doors in reach, but for one that the player stands in, the one most nearly ahead. */
static bool choose_door(const struct cub3d_game *game, size_t *chosen)
{
    const struct grid *const grid = &game->scene->grid;
    const struct vec position = game->player.body.position;
    const struct vec ahead = angle_direction(game->player.heading);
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
            const double aim = vec_dot(ahead, vec_normalize(vec_sub(cell_center(x, y), position)));
            if ((!found || aim > best) && is_in_reach(game, &grid->doors[index])) {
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
    return body_overlaps_cell(&game->player.body, &game->player.material, door->x, door->y);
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

static enum door_action choose_action(const struct cub3d_game *game, size_t *door)
{
    if (game->won || !player_is_alive(&game->player) || !choose_door(game, door)) {
        return DOOR_ACTION_NONE;
    }
    const size_t moving = find_moving(game, *door);
    if (moving < game->moving_door_count) {
        return game->moving_doors[moving].closing ? DOOR_ACTION_OPEN : DOOR_ACTION_CLOSE;
    }
    if (game->openings[*door] == 0) {
        return DOOR_ACTION_OPEN;
    }
    return is_occupied(game, &game->scene->grid.doors[*door]) ? DOOR_ACTION_NONE
                                                              : DOOR_ACTION_CLOSE;
}

enum door_action game_door_action(const struct cub3d_game *game)
{
    size_t door = 0;
    return choose_action(game, &door);
}

static void use(struct cub3d_game *game)
{
    size_t door = 0;
    const enum door_action action = choose_action(game, &door);
    if (action != DOOR_ACTION_NONE) {
        const size_t moving = find_moving(game, door);
        game->moving_doors[moving] = (struct moving_door){door, action == DOOR_ACTION_CLOSE};
        game->moving_door_count = MAX(game->moving_door_count, moving + 1);
    }
}

void doors_step(struct cub3d_game *game, bool use_held)
{
    if (use_held && !game->player.use_held) {
        use(game);
    }
    game->player.use_held = use_held;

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
