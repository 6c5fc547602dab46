/* Random commands on random maps. The loop's index is the seed. */
#include <stdlib.h>

#include "base/random.h"
#include "cub3d/screen.h"
#include "support/arena.h"
#include "world/view.h"

enum { SEEDS = 40, SIDE = 12, TICKS = 4000 };

/* Check writes to a pipe for each assertion that passes, which is too slow for every tick. */
#define require(condition) ((condition) ? (void)0 : (void)ck_abort_msg("not %s", #condition))

static void make_random_scene(uint64_t *random)
{
    arena_random_scene(random, SIDE, "0000000000000000000000000111111111DDDD==Lk2**+occs");
}

static bool is_passable(const struct cub3d_game *game, int32_t x, int32_t y)
{
    const struct grid *const grid = &game->scene->grid;
    const enum tile_kind kind = grid_kind(grid, x, y);
    return kind == TILE_DOOR ? game->openings[grid_door_index(grid, x, y)] == DOOR_OPEN
                             : kind_is_floor(kind);
}

static void check_body(const struct cub3d_game *game, const struct body *body, double radius,
                       struct vec before)
{
    const struct vec at = body->position;
    require(isfinite(at.x + at.y + body->velocity.x + body->velocity.y));
    require(vec_length(body->velocity) < 5.001 && circles_touch(at, before, 0.15));
    for (int32_t y = (int32_t)at.y - 1; y <= (int32_t)at.y + 1; y++) {
        for (int32_t x = (int32_t)at.x - 1; x <= (int32_t)at.x + 1; x++) {
            const double gap_x = MAX(fabs(at.x - x - 0.5) - 0.5, 0);
            const double gap_y = MAX(fabs(at.y - y - 0.5) - 0.5, 0);
            require(is_passable(game, x, y) || hypot(gap_x, gap_y) > radius - 1e-9);
        }
    }
}

/* Marks the cells that are joined by their sides, and not only by their corners. */
static void find_regions(const struct grid *grid, int regions[SIDE][SIDE])
{
    for (int pass = 0; pass < SIDE * SIDE; pass++) {
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            const int x = cell % SIDE;
            const int y = cell / SIDE;
            if (grid_kind(grid, x, y) >= TILE_DOOR) {
                const int across = MAX(regions[y][x - 1], regions[y][x + 1]);
                const int down = MAX(regions[y - 1][x], regions[y + 1][x]);
                regions[y][x] = MAX(MAX(across, down), cell);
            }
        }
    }
}

static void check_shots(const struct cub3d_game *game, int regions[SIDE][SIDE])
{
    for (size_t i = 0; i < game->shot_count; i++) {
        const struct vec at = game->shots[i].body.position;
        require(isfinite(at.x + at.y));
        require(regions[(int)at.y][(int)at.x] == regions[SIDE / 2][SIDE / 2]);
    }
}

/* A body that moves a little at a time, and never overlaps a wall, can't have passed a gap. */
TEST_TIMES(no_body_leaves_the_floor_passes_a_gap_or_is_shut_in_a_door, SEEDS)
{
    uint64_t random = _i;
    make_random_scene(&random);
    struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = _i});
    int regions[SIDE][SIDE] = {0};
    find_regions(&game->scene->grid, regions);
    struct cub3d_command command = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const struct player player = game->players[0];
        const size_t asteroid_count = game->asteroid_count;
        struct asteroid old[SIDE * SIDE];
        memcpy(old, game->asteroids, game->asteroid_count * sizeof *old);
        struct vec enemies[SIDE * SIDE] = {0};
        for (size_t i = 0; i < game->enemy_count; i++) {
            enemies[i] = game->enemies[i].actor.body.position;
        }
        vary_command(&command, &random);
        cub3d_game_step(game, command);

        check_body(game, &game->players[0].actor.body, 0.25,
                   player.respawn_ticks == 1 ? game->scene->spawn : player.actor.body.position);
        for (size_t i = 0; i < game->enemy_count; i++) {
            const struct actor *const actor = &game->enemies[i].actor;
            check_body(game, &actor->body, actor_is_alive(actor) ? 0.25 : 0, enemies[i]);
        }
        for (size_t i = 0; i < game->asteroid_count; i++) {
            const struct body *const body = &game->asteroids[i].body;
            const bool renumbered = game->asteroid_count != asteroid_count;
            check_body(game, body, 0.35, renumbered ? body->position : old[i].body.position);
            require(fabs(vec_length(body->velocity) - 1) < 0.101);
        }
        check_shots(game, regions);
    }
}

/* Whether a wall or a shut door lies between two points, found without the DDA. */
static bool is_hidden(const struct cub3d_game *game, struct vec from, struct vec to)
{
    const struct grid *const grid = &game->scene->grid;
    for (int step = 0; step <= 400; step++) {
        const struct vec at = vec_add(from, vec_scale(vec_sub(to, from), step / 400.0));
        const int32_t x = (int32_t)at.x;
        const int32_t y = (int32_t)at.y;
        if (grid_kind(grid, x, y) == TILE_WALL &&
            MAX(fabs(at.x - x - 0.5), fabs(at.y - y - 0.5)) < 0.4999) {
            return true;
        }
        if (grid_kind(grid, x, y) == TILE_DOOR && !game->openings[grid_door_index(grid, x, y)]) {
            const bool runs_east = grid->doors[grid_door_index(grid, x, y)].runs_east;
            const double across = runs_east ? at.y - y : at.x - x;
            const double along = runs_east ? at.x - x : at.y - y;
            const struct vec way = vec_normalize(vec_sub(to, from));
            if (fabs(across - 0.5) < 0.02 && fabs(along - 0.5) < 0.4 &&
                fabs(runs_east ? way.y : way.x) > 0.3) {
                return true;
            }
        }
    }
    return false;
}

/* The player never fires, so an enemy wakes, and begins an attack, only by sight. */
TEST(no_enemy_sees_through_a_wall_or_a_shut_door)
{
    uint64_t random = 1;
    uint32_t sightings = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        arena_random_scene(&random, SIDE, "000000000000000111111DD=ccs");
        struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = seed});
        struct cub3d_command command = {0};
        for (int tick = 0; tick < TICKS / 4; tick++) {
            struct enemy old[SIDE * SIDE] = {0};
            for (size_t i = 0; i < game->enemy_count; i++) {
                old[i] = game->enemies[i];
            }
            vary_command(&command, &random);
            command.fire = false;
            cub3d_game_step(game, command);
            for (size_t i = 0; i < game->enemy_count; i++) {
                const uint8_t state = game->enemies[i].state;
                if (state != old[i].state &&
                    (old[i].state == ENEMY_IDLE || state == ENEMY_WINDING_UP)) {
                    sightings++;
                    require(!is_hidden(game, old[i].actor.body.position,
                                       game->players[0].actor.body.position));
                }
            }
        }
    }
    ck_assert_uint_gt(sightings, 1000);
}

/* The number is stored, so every compiler and machine that runs the tests must agree on it. */
TEST(the_same_commands_give_the_same_game_everywhere)
{
    uint64_t random = 1;
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < SEEDS / 4; seed++) {
        make_random_scene(&random);
        struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = seed});
        game_join(game, 1, "second");
        struct cub3d_command commands[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < TICKS / 4; tick++) {
            vary_command(&commands[0], &random);
            vary_command(&commands[1], &random);
            game_step(game, commands);
            hash = hash_add(hash, game_hash(game));
        }
    }
    ck_assert_uint_eq(hash, 7835595636016421901U);
}

/* Draws now and then. With `sleeps` it skips the ticks of a still game, which must change nothing.
 */
static uint64_t outcome(uint64_t seed, int ticks_a_frame, bool sleeps)
{
    struct cub3d_report report = {0};
    struct cub3d_screen *const screen =
        cub3d_screen_new(&(struct cub3d_screen_options){.columns = 16, .rows = 6}, &report);
    struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = seed});
    struct cub3d_command command = {0};
    for (int tick = 0; tick < TICKS / 5; tick++) {
        vary_command(&command, &seed);
        const bool idle =
            !(command.forward || command.right || command.turn || command.use || command.fire);
        if (sleeps && idle && game_is_still(game)) {
            game->tick++;
        } else {
            cub3d_game_step(game, command);
        }
        if (tick % ticks_a_frame == 0) {
            cub3d_screen_draw(screen, game);
        }
    }
    const uint64_t frame = cub3d_frame_hash(cub3d_screen_draw(screen, game));
    cub3d_screen_free(screen);
    return hash_add(game_hash(game), frame);
}

TEST_TIMES(the_outcome_does_not_depend_on_the_frame_rate_or_on_sleeping, SEEDS / 4)
{
    uint64_t random = _i;
    if (_i % 2 == 0) {
        make_random_scene(&random);
    } else {
        arena_scene("11111\n1*D01\n1D1D1\n10DN1\n11111\n"); /* no asteroids, so it can be still */
    }
    const uint64_t expected = outcome(_i, 1, false);
    ck_assert_uint_eq(outcome(_i, 7, true), expected);
    ck_assert_uint_eq(outcome(_i, TICKS, false), expected);
    ck_assert_uint_ne(outcome(_i + 1, TICKS, false), expected);
}

TEST_TIMES(the_tile_index_finds_what_a_full_search_finds, SEEDS)
{
    uint64_t random = _i;
    make_random_scene(&random);
    struct cub3d_game *const game = arena_start((struct cub3d_start){0});
    bool taken[SIDE][SIDE] = {0};
    for (uint32_t left = game->kind_tallies[TILE_PICKUP].total; left > 0; left--) {
        const struct vec from = {random_below(&random, SIDE * 8) / 8.0,
                                 random_below(&random, SIDE * 8) / 8.0};
        double nearest = INFINITY;
        for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
            const int32_t x = cell % SIDE;
            const int32_t y = cell / SIDE;
            if (grid_kind(&game->scene->grid, x, y) == TILE_PICKUP && !taken[y][x]) {
                nearest = fmin(nearest, vec_distance(cell_center(x, y), from));
            }
        }
        struct vec found;
        ck_assert(!tile_index_nearest(&game->objects[TILE_PICKUP], from, nearest * 0.999, &found));
        ck_assert(tile_index_nearest(&game->objects[TILE_PICKUP], from, 100, &found));
        ck_assert_double_eq(vec_distance(found, from), nearest);
        tile_index_remove(&game->objects[TILE_PICKUP], found);
        taken[(int)found.y][(int)found.x] = true;
    }
    ck_assert_uint_eq(game->objects[TILE_PICKUP].count, 0);
}
