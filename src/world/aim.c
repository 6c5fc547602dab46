/* What a turn could stop on. It is a question about the world, and no part of its rules. */
#include <stdlib.h>

#include "base/angle.h"
#include "world/rules.h"

/* In cells. */
static const double TARGET_RANGE = 12; /* as far as a laser flies */
enum { DOORWAY_RANGE = 8 };

/* The player already faces a thing if the line of sight passes this near its centre. */
static const double TARGET_MARGIN = 0.25;
static const double DOORWAY_MARGIN = 0.15;

struct sweep {
    const struct cub3d_game *game;
    const struct actor *actor;
    int32_t turn; /* as far as the first stop that has been found */
};

static void try_stop(struct sweep *sweep, struct vec point, double range, double margin)
{
    const struct vec eye = sweep->actor->body.position;
    const struct vec gap = vec_sub(point, eye);
    const double aside = vec_cross(sweep->actor->ahead, gap) * (sweep->turn < 0 ? -1 : 1);
    if (aside <= margin || !circles_touch(eye, point, range)) {
        return;
    }
    const int32_t bearing = angle_turn(sweep->actor->ahead, gap);
    /* Just short of it, where a shut door's panel is not yet in the way. */
    const struct vec face = vec_sub(point, vec_scale(vec_normalize(gap), 0.01));
    if (abs(bearing) < abs(sweep->turn) &&
        obstacles_allow_shot(game_obstacles(sweep->game), eye, face)) {
        sweep->turn = bearing;
    }
}

/* A gap in a wall that lies along `dx`, `dy`, which widens out on the side that `eye` is on. */
static bool is_gap(const struct grid *grid, int32_t x, int32_t y, int32_t dx, int32_t dy,
                   struct vec eye)
{
    const int32_t side = (eye.x - x - 0.5) * dy + (eye.y - y - 0.5) * dx < 0 ? -1 : 1;
    const int32_t front_x = x + side * dy;
    const int32_t front_y = y + side * dx;
    return !grid_is_floor(grid, x - dx, y - dy) && !grid_is_floor(grid, x + dx, y + dy) &&
           grid_is_floor(grid, front_x, front_y) &&
           (grid_is_floor(grid, front_x - dx, front_y - dy) ||
            grid_is_floor(grid, front_x + dx, front_y + dy));
}

static bool is_landmark(const struct cub3d_game *game, int32_t x, int32_t y, struct vec eye)
{
    const struct grid *const grid = &game->scene->grid;
    const enum tile_kind kind = grid_kind(grid, x, y);
    if (!kind_is_floor(kind)) {
        return kind == TILE_DOOR;
    }
    return (kind != TILE_SPRITE && kind != TILE_SPAWN &&
            tile_index_slice(&game->objects[kind], y, x, x).count) ||
           is_gap(grid, x, y, 1, 0, eye) || is_gap(grid, x, y, 0, 1, eye);
}

int32_t game_turn_to_stop(const struct cub3d_game *game, int32_t turn)
{
    struct sweep sweep = {game, &game_viewer(game)->actor, turn};
    const struct vec eye = sweep.actor->body.position;
    struct crowd_search search = crowd_search(&game->crowd, eye, TARGET_RANGE);
    for (uint32_t i = 0; crowd_next(&search, &i);) {
        try_stop(&sweep, game->enemies[i].actor.body.position, TARGET_RANGE, TARGET_MARGIN);
    }
    for (size_t i = 0; i < game->asteroid_count; i++) {
        try_stop(&sweep, game->asteroids[i].body.position, TARGET_RANGE, TARGET_MARGIN);
    }
    for (size_t i = 0; game_is_match(game) && i < game->player_end; i++) {
        if (player_is_alive(&game->players[i])) {
            try_stop(&sweep, game->players[i].actor.body.position, TARGET_RANGE, TARGET_MARGIN);
        }
    }
    if (sweep.turn != turn) {
        return sweep.turn; /* no doorway may hold up a turn to a target */
    }
    for (int32_t y = (int32_t)eye.y - DOORWAY_RANGE; y <= (int32_t)eye.y + DOORWAY_RANGE; y++) {
        for (int32_t x = (int32_t)eye.x - DOORWAY_RANGE; x <= (int32_t)eye.x + DOORWAY_RANGE; x++) {
            if (is_landmark(game, x, y, eye)) {
                try_stop(&sweep, cell_center(x, y), DOORWAY_RANGE, DOORWAY_MARGIN);
            }
        }
    }
    return sweep.turn;
}
