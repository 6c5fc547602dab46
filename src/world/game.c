/* Starting a game, the order of a tick, and its status. */
#include <stdlib.h>

#include "base/angle.h"
#include "base/report.h"
#include "world/rules.h"

/* Makes room for all that the grid holds, so that no tick need allocate. */
static bool allocate(struct cub3d_game *game)
{
    const struct grid *const grid = &game->scene->grid;
    uint32_t counts[TILE_ASTEROID + 1] = {0};
    for (size_t i = 0; i < (size_t)grid->width * (size_t)grid->height; i++) {
        const uint8_t kind = grid->kinds[grid->tiles[i]];
        if (kind > TILE_FLOOR) {
            counts[kind]++;
        }
    }
    game->pickup_total = counts[TILE_PICKUP];
    game->asteroid_total = counts[TILE_ASTEROID];
    game->openings = calloc(MAX(grid->door_count, 1), sizeof *game->openings);
    game->asteroids = calloc(MAX(game->asteroid_total, 1), sizeof *game->asteroids);
    return game->openings != NULL && game->asteroids != NULL &&
           tile_index_init(&game->scenery, grid, TILE_SPRITE, counts[TILE_SPRITE]) &&
           tile_index_init(&game->pickups, grid, TILE_PICKUP, counts[TILE_PICKUP]) &&
           tile_index_init(&game->exits, grid, TILE_EXIT, counts[TILE_EXIT]);
}

static void place_player(struct cub3d_game *game, struct vec position, int32_t heading)
{
    const struct grid *const grid = &game->scene->grid;
    game->player = (struct player){
        .body.position = position,
        .material = {.radius = PLAYER_RADIUS, .mass = 1, .friction = game->scene->friction},
        .heading = angle_wrap(heading),
    };
    const int32_t x = (int32_t)position.x;
    const int32_t y = (int32_t)position.y;
    if (grid_kind(grid, x, y) == TILE_DOOR) {
        game->openings[grid_door_index(grid, x, y)] = DOOR_OPEN;
    }
}

struct cub3d_game *cub3d_game_new(const struct cub3d_scene *scene, const struct cub3d_start *start,
                                  struct cub3d_report *report)
{
    const struct cub3d_start given = start != NULL ? *start : (struct cub3d_start){0};
    const struct vec position = given.has_position ? (struct vec){given.x, given.y} : scene->spawn;
    if (!scene_check_start(scene, position, report)) {
        return NULL;
    }
    struct cub3d_game *const game = calloc(1, sizeof *game);
    if (game != NULL) {
        game->scene = scene;
    }
    if (game == NULL || !allocate(game)) {
        cub3d_game_free(game);
        report_no_memory(report);
        return NULL;
    }
    place_player(game, position, given.has_angle ? given.angle : scene->heading);
    asteroids_launch(game, given.seed);
    return game;
}

void cub3d_game_free(struct cub3d_game *game)
{
    if (game == NULL) {
        return;
    }
    tile_index_free(&game->scenery);
    tile_index_free(&game->pickups);
    tile_index_free(&game->exits);
    free(game->asteroids);
    free(game->openings);
    free(game);
}

void cub3d_game_step(struct cub3d_game *game, struct cub3d_command command)
{
    game->tick++;
    if (game->won) {
        return;
    }
    doors_step(game, command.use);
    player_step(game, command);
    bursts_step(game);
    lasers_step(game);
    asteroids_step(game);
    goals_step(game);
}

struct cub3d_status cub3d_game_status(const struct cub3d_game *game)
{
    return (struct cub3d_status){
        .tick = game->tick,
        .x = game->player.body.position.x,
        .y = game->player.body.position.y,
        .angle = game->player.heading,
        .alive = player_is_alive(&game->player),
        .won = game->won,
        .won_at_tick = game->won_at_tick,
        .deaths = game->deaths,
        .shots = game->shots,
        .pickups_left = game->pickups.count,
        .asteroids_left = (uint32_t)game->asteroid_count,
    };
}
