/* Carrying progress over to a map that has been edited. */
#include "world/rules.h"

static bool inherit_doors(struct cub3d_game *game, const struct cub3d_game *old)
{
    const struct grid *const grid = &game->scene->grid;
    bool any = false;
    for (size_t i = 0; i < old->scene->grid.door_count; i++) {
        const struct door door = old->scene->grid.doors[i];
        if (old->openings[i] > DOOR_OPEN / 2 && grid_kind(grid, door.x, door.y) == TILE_DOOR) {
            const size_t index = grid_door_index(grid, door.x, door.y);
            if (!grid->doors[index].sealed && game->openings[index] < DOOR_OPEN) {
                game->openings[index] = DOOR_OPEN;
                any = true;
            }
        }
    }
    return any;
}

static bool inherit_taken(struct cub3d_game *game, const struct cub3d_game *old,
                          enum tile_kind kind)
{
    const struct tile_index *const left = &game->objects[kind];
    const uint32_t count = left->count;
    for (int32_t y = 0; y < left->row_count; y++) {
        for (uint32_t i = left->rows[y].count; i-- > 0;) {
            const int32_t x = left->rows[y].columns[i];
            if (grid_kind(&old->scene->grid, x, y) == kind &&
                !tile_index_slice(&old->objects[kind], y, x, x).count) {
                goals_remove(game, cell_center(x, y));
            }
        }
    }
    return left->count < count;
}

static uint32_t reading_order(const struct enemy *enemy)
{
    return (uint32_t)enemy->home_y << 16 | enemy->home_x;
}

static bool inherit_fallen(struct cub3d_game *game, const struct cub3d_game *old)
{
    bool any = false;
    for (size_t i = 0, j = 0; i < game->enemy_count && j < old->enemy_count;) {
        struct enemy *const enemy = &game->enemies[i];
        const struct enemy *const before = &old->enemies[j];
        if (reading_order(enemy) == reading_order(before) && before->state == ENEMY_FALLEN) {
            damage_enemy(game, enemy, CUB3D_FULL_HEALTH, (struct vec){0, 0});
            any = true;
        }
        i += reading_order(enemy) <= reading_order(before);
        j += reading_order(enemy) >= reading_order(before);
    }
    return any;
}

static void inherit_explored(struct cub3d_game *game, const struct cub3d_game *old)
{
    const struct grid *const grid = &game->scene->grid;
    const struct grid *const old_grid = &old->scene->grid;
    for (int32_t y = 0; y < MIN(grid->height, old_grid->height); y++) {
        for (int32_t x = 0; x < MIN(grid->width, old_grid->width); x++) {
            uint8_t *const cell = &game->explored[grid_index(grid, x, y)];
            *cell = *cell ? *cell : old->explored[grid_index(old_grid, x, y)] > 0;
        }
    }
}

bool game_inherit(struct cub3d_game *game, const struct cub3d_game *old)
{
    bool any = inherit_doors(game, old);
    any |= inherit_taken(game, old, TILE_PICKUP);
    any |= inherit_taken(game, old, TILE_HEALTH);
    any |= inherit_taken(game, old, TILE_KEY);
    any |= inherit_fallen(game, old);
    if (any && game->explored && old->explored) {
        inherit_explored(game, old);
    }
    return any;
}
