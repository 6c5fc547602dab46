/* The cells that the viewer has seen. The game keeps them, so no frame depends on another. */
#include "world/rules.h"

enum { RAYS_EACH_SIDE = 16, RANGE = 14, SAMPLES_A_CELL = 2 };

/* With the barriers round it, so that a room's outline has no gaps. */
static void uncover(struct cub3d_game *game, int32_t column, int32_t row)
{
    enum { GLIMPSED = 1, SEEN = 2 };
    const struct grid *const grid = &game->scene->grid;
    if (!grid_is_floor(grid, column, row) ||
        game->explored[grid_index(grid, column, row)] == SEEN) {
        return;
    }
    game->explored[grid_index(grid, column, row)] = SEEN;
    for (int32_t y = MAX(row - 1, 0); y <= MIN(row + 1, grid->height - 1); y++) {
        for (int32_t x = MAX(column - 1, 0); x <= MIN(column + 1, grid->width - 1); x++) {
            if (!grid_is_floor(grid, x, y)) {
                game->explored[grid_index(grid, x, y)] = GLIMPSED;
            }
        }
    }
}

void explore_step(struct cub3d_game *game)
{
    const struct actor *const viewer = &game_viewer(game)->actor;
    if (!game->explored) {
        return;
    }
    for (int i = -RAYS_EACH_SIDE; i <= RAYS_EACH_SIDE; i++) {
        const struct vec aside = vec_scale(vec_right(viewer->ahead), (double)i / RAYS_EACH_SIDE);
        const struct ray ray = {viewer->body.position, vec_add(viewer->ahead, aside)};
        struct hit hit;
        const bool ends = grid_look(&game->scene->grid, game->openings, ray, RANGE, &hit, NULL);
        const double length = ends ? hit.distance - 0.01 : RANGE;
        for (int sample = 0; sample < length * SAMPLES_A_CELL; sample++) {
            const struct vec point = vec_add(
                ray.origin, vec_scale(ray.direction, length - (double)sample / SAMPLES_A_CELL));
            uncover(game, (int32_t)point.x, (int32_t)point.y);
        }
    }
}
