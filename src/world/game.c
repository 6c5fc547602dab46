/* Starting a game, the order of a tick, and its status. */
#include <stdlib.h>

#include "base/report.h"
#include "world/rules.h"

static void count_tiles(struct cub3d_game *game)
{
    const struct grid *const grid = &game->scene->grid;
    for (size_t i = 0; i < grid_cell_count(grid); i++) {
        const uint8_t kind = grid->kinds[grid->tiles[i]];
        if (kind > TILE_WALL && kind != TILE_FLOOR) {
            game->tallies[grid->tiles[i]].total++;
        }
    }
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        struct tally *const kind = &game->kind_tallies[grid->kinds[tile]];
        game->tallies[tile].left = game->tallies[tile].total;
        kind->left = kind->total += game->tallies[tile].total;
    }
}

/* Makes room for all that the grid holds, so that no tick need allocate. */
static bool allocate(struct cub3d_game *game)
{
    static const enum tile_kind STAY_PUT[] = {TILE_SPAWN, TILE_SPRITE, TILE_PICKUP,
                                              TILE_EXIT,  TILE_HEALTH, TILE_KEY};
    const struct grid *const grid = &game->scene->grid;
    const struct tally *const kinds = game->kind_tallies;
    const size_t shooters = kinds[TILE_SHOOTER].total;
    game->enemy_count = kinds[TILE_CHASER].total + shooters;
    struct pool *const pool = &game->pool;
    game->openings = POOL_ARRAY(pool, grid->door_count, uint8_t);
    game->asteroids = POOL_ARRAY(pool, kinds[TILE_ASTEROID].total, struct asteroid);
    game->shots =
        POOL_ARRAY(pool, (size_t)MAX_PLAYERS * LASERS_EACH + shooters * BOLTS_EACH, struct shot);
    for (size_t i = 0; i < COUNT_OF(STAY_PUT); i++) {
        const enum tile_kind kind = STAY_PUT[i];
        game->objects[kind] = tile_index_new(grid, kind, kinds[kind].total, pool);
    }
    if (game->enemy_count) {
        game->enemies = POOL_ARRAY(pool, game->enemy_count, struct enemy);
        game->explored = POOL_ARRAY(pool, grid_cell_count(grid), uint8_t);
        game->flow = flow_new(grid, pool);
        game->crowd = crowd_new(grid, game->enemy_count, pool);
    }
    return !pool->failed;
}

static void place_first_player(struct cub3d_game *game, struct vec position, int32_t heading)
{
    const struct grid *const grid = &game->scene->grid;
    game_join(game, 0, "player");
    game->players[0].actor = actor_new(position, heading, CUB3D_FULL_HEALTH);
    game->players[0].shield_ticks = 0;
    const int32_t x = (int32_t)position.x;
    const int32_t y = (int32_t)position.y;
    if (grid_kind(grid, x, y) == TILE_DOOR) {
        game->openings[grid_door_index(grid, x, y)] = DOOR_OPEN;
    }
}

struct cub3d_game *cub3d_game_new(const struct cub3d_scene *scene, const struct cub3d_start *start,
                                  struct cub3d_report *report)
{
    const struct cub3d_start given = start ? *start : (struct cub3d_start){0};
    const struct vec position = given.has_position ? (struct vec){given.x, given.y} : scene->spawn;
    if (!scene_check_start(scene, position, report)) {
        return NULL;
    }
    struct cub3d_game *const game = calloc(1, sizeof *game);
    if (game) {
        game->scene = scene;
        game->random = given.seed;
        count_tiles(game);
    }
    if (!game || !allocate(game)) {
        cub3d_game_free(game);
        report_no_memory(report);
        return NULL;
    }
    place_first_player(game, position, given.has_angle ? given.angle : scene->heading);
    asteroids_launch(game);
    enemies_place(game);
    explore_step(game);
    return game;
}

void cub3d_game_free(struct cub3d_game *game)
{
    if (game) {
        pool_free(&game->pool);
        free(game);
    }
}

void game_step(struct cub3d_game *game, const struct cub3d_command commands[MAX_PLAYERS])
{
    const bool was_over = game_is_over(game);
    game->tick++;
    if (was_over) {
        return;
    }
    const struct actor before = game_viewer(game)->actor;
    const bool doors_were_moving = game->moving_door_count > 0;
    doors_step(game, commands);
    players_step(game, commands);
    enemies_step(game);
    bursts_step(game);
    shots_step(game);
    asteroids_step(game);
    goals_step(game);
    if (game_is_over(game)) {
        goals_settle(game);
    }

    const struct actor *const after = &game_viewer(game)->actor;
    if (doors_were_moving || before.heading != after->heading ||
        !circles_touch(before.body.position, after->body.position, 1e-6)) {
        explore_step(game);
    }
}

void cub3d_game_step(struct cub3d_game *game, struct cub3d_command command)
{
    struct cub3d_command commands[MAX_PLAYERS] = {0};
    commands[game->viewer] = command;
    game_step(game, commands);
}

void game_follow(struct cub3d_game *game, size_t player)
{
    game->viewer = player;
    explore_step(game);
}

struct cub3d_status cub3d_game_status(const struct cub3d_game *game)
{
    const struct player *const player = game_viewer(game);
    const struct tally *const kinds = game->kind_tallies;
    return (struct cub3d_status){
        .tick = game->tick,
        .x = player->actor.body.position.x,
        .y = player->actor.body.position.y,
        .angle = player->actor.heading,
        .alive = player_is_alive(player),
        .won = game->won,
        .won_at_tick = game->won_at_tick,
        .deaths = player->deaths,
        .shots = player->shots,
        .pickups_left = kinds[TILE_PICKUP].left,
        .asteroids_left = kinds[TILE_ASTEROID].left,
        .enemies_left = kinds[TILE_CHASER].left + kinds[TILE_SHOOTER].left,
        .health = (uint32_t)player->actor.health,
    };
}
