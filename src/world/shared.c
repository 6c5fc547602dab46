/* What only a game of several players has: their look, starts, and an end in time. */
#include <stdlib.h>

#include "scene/builtin.h"
#include "scene/flood.h"
#include "world/rules.h"

/* Here and not in the scene, so that loading a map doesn't pay for them. */
static bool load_frames(struct pool *pool, const struct texture **frames, const char *name,
                        uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        struct image_problem problem;
        frames[i] = pool_keep(pool, texture_decode(builtin_frame(name, i)->bytes, false, &problem));
    }
    return !pool->failed;
}

static bool is_start(const struct flood *flood, size_t cell)
{
    return flood->marks[cell] && flood->grid->kinds[flood->grid->tiles[cell]] == TILE_FLOOR;
}

/* Spread evenly over the bare floor that can be walked to without a key. */
static bool find_starts(struct sharing *sharing, const struct cub3d_scene *scene)
{
    const size_t cells = grid_cell_count(&scene->grid);
    const size_t width = (size_t)scene->grid.width;
    struct flood flood = {&scene->grid, .marks = calloc(cells, 1)};
    if (!flood.marks) {
        return false;
    }
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        flood.shut[tile] = scene->locks[tile] != 0;
    }
    flood_fill(&flood, (struct cell){(int32_t)scene->spawn.x, (int32_t)scene->spawn.y}, 1);
    size_t count = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        count += is_start(&flood, cell);
    }
    for (size_t cell = 0, seen = 0; cell < cells; cell++) {
        if (is_start(&flood, cell) && seen++ * MAX_STARTS >= sharing->start_count * count &&
            sharing->start_count < MAX_STARTS) {
            sharing->starts[sharing->start_count++] =
                cell_center((int32_t)(cell % width), (int32_t)(cell / width));
        }
    }
    const bool good = !flood.seeds.failed;
    flood_free(&flood);
    return good;
}

bool scene_is_for_matches(const struct cub3d_scene *scene)
{
    bool has_exit = false;
    for (size_t cell = 0; cell < grid_cell_count(&scene->grid) && !has_exit; cell++) {
        has_exit = scene->grid.kinds[scene->grid.tiles[cell]] == TILE_EXIT;
    }
    return !has_exit;
}

bool game_share(struct cub3d_game *game)
{
    struct sharing *const sharing = POOL_ARRAY(&game->pool, 1, struct sharing);
    if (!sharing) {
        return false;
    }
    game_leave(game, 0);
    game->sharing = sharing;
    game->explored = NULL; /* all know the map */
    sharing->is_match = scene_is_for_matches(game->scene);
    sharing->last_tick = sharing->is_match ? MATCH_TICKS : LEVEL_TICKS;
    return load_frames(&game->pool, sharing->figures, "player", COUNT_OF(sharing->figures)) &&
           load_frames(&game->pool, sharing->weapons, "weapon", COUNT_OF(sharing->weapons)) &&
           (!sharing->is_match || game->kind_tallies[TILE_SPAWN].total ||
            find_starts(sharing, game->scene));
}
