/* Random commands on random maps. The loop's index is the seed. */
#include <stdlib.h>

#include "base/random.h"
#include "cub3d/screen.h"
#include "support/arena.h"
#include "world/view.h"

enum { SEEDS = 40, SIDE = 12, TICKS = 6000 };

/* Check writes to a pipe for each assertion that passes, which is too slow for every tick. */
#define require(condition) ((condition) ? (void)0 : (void)ck_abort_msg("not %s", #condition))

static void make_random_scene(uint64_t *random)
{
    static const char tiles[] = "0000000000000000000000111111111DDDD2**o";
    static const char *const frictions[] = {"0", "0.3", "4", "20", "60"};
    struct buffer map = {0};
    buffer_printf(&map, "FRICTION %s\n", frictions[random_below(random, COUNT_OF(frictions))]);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const char *tile = &tiles[random_below(random, sizeof tiles - 1)];
            tile = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? "1" : tile;
            buffer_add(&map, x == SIDE / 2 && y == SIDE / 2 ? "N" : tile, 1);
        }
        buffer_add_text(&map, "\n");
    }
    arena_scene(buffer_text(&map));
    buffer_free(&map);
}

/* Like a player, it keeps to a course for a while, and now and then lets go of everything. */
static void vary(struct cub3d_command *command, uint64_t *random)
{
    const uint32_t roll = random_below(random, 100);
    if (roll == 0) {
        *command = WAIT;
    } else if (roll < 5) {
        command->forward = (int8_t)((int)random_below(random, 256) - 128);
        command->right = (int8_t)((int)random_below(random, 256) - 128);
        command->turn = (int32_t)random_below(random, 3) * 3000 - 3000;
        command->run = random_below(random, 2);
        command->fire = random_below(random, 8) == 0;
    }
    command->use = random_below(random, command->run ? 4 : 50) == 0;
}

static bool is_passable(const struct cub3d_game *game, int32_t x, int32_t y)
{
    const struct grid *const grid = &game->scene->grid;
    const enum tile_kind kind = grid_kind(grid, x, y);
    return kind == TILE_DOOR ? game->openings[grid_door_index(grid, x, y)] == DOOR_OPEN
                             : kind > TILE_DOOR;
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

static void check_lasers(const struct cub3d_game *game, int regions[SIDE][SIDE])
{
    for (size_t i = 0; i < game->laser_count; i++) {
        const struct vec at = game->lasers[i].body.position;
        require(isfinite(at.x + at.y));
        require(regions[(int)at.y][(int)at.x] == regions[SIDE / 2][SIDE / 2]);
    }
}

/* A body that moves a little at a time, and never overlaps a wall, can't have passed a gap. */
START_TEST(no_body_leaves_the_floor_passes_a_gap_or_is_shut_in_a_door)
{
    uint64_t random = _i;
    make_random_scene(&random);
    struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = _i});
    int regions[SIDE][SIDE] = {0};
    find_regions(&game->scene->grid, regions);
    struct cub3d_command command = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const struct cub3d_game before = *game;
        struct asteroid old[SIDE * SIDE];
        memcpy(old, game->asteroids, game->asteroid_count * sizeof *old);
        vary(&command, &random);
        cub3d_game_step(game, command);

        const bool respawned = before.player.respawn_ticks == 1;
        check_body(game, &game->player.body, 0.25,
                   respawned ? game->scene->spawn : before.player.body.position);
        for (size_t i = 0; i < game->asteroid_count; i++) {
            const struct body *const body = &game->asteroids[i].body;
            const bool renumbered = game->asteroid_count != before.asteroid_count;
            check_body(game, body, 0.35, renumbered ? body->position : old[i].body.position);
            require(fabs(vec_length(body->velocity) - 1) < 0.101);
        }
        check_lasers(game, regions);
    }
}
END_TEST

static uint64_t hash_body(uint64_t hash, const struct body *body)
{
    const double values[] = {body->position.x, body->position.y, body->velocity.x,
                             body->velocity.y};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        hash = hash_add(hash, bits);
    }
    return hash;
}

static uint64_t hash_state(const struct cub3d_game *game)
{
    uint64_t hash = hash_body(game->player.heading, &game->player.body);
    hash = hash_add(hash_add(hash_add(hash, game->deaths), game->shots), game->pickups.count);
    for (size_t i = 0; i < game->asteroid_count; i++) {
        hash = hash_body(hash, &game->asteroids[i].body);
    }
    for (size_t i = 0; i < game->scene->grid.door_count; i++) {
        hash = hash_add(hash, game->openings[i]);
    }
    return hash;
}

/* Plays as the timed loop does: it draws now and then, and may sleep while the game is still. */
static uint64_t outcome(uint64_t seed, int ticks_a_frame, bool sleeps)
{
    struct cub3d_report report = {0};
    struct cub3d_screen *const screen =
        cub3d_screen_new(&(struct cub3d_screen_options){.columns = 16, .rows = 6}, &report);
    struct cub3d_game *const game = arena_start((struct cub3d_start){.seed = seed});
    struct cub3d_command command = {0};
    for (int tick = 0; tick < TICKS / 5; tick++) {
        vary(&command, &seed);
        const bool idle =
            !(command.forward || command.right || command.turn || command.use || command.fire);
        if (sleeps && idle && game_is_still(game)) {
            game->tick++;
        } else {
            cub3d_game_step(game, command);
        }
        if (tick % ticks_a_frame == 0) {
            cub3d_screen_draw(screen, game);
            game_door_action(game);
        }
    }
    const uint64_t frame = cub3d_frame_hash(cub3d_screen_draw(screen, game));
    cub3d_screen_free(screen);
    return hash_add(hash_state(game), frame);
}

START_TEST(the_outcome_does_not_depend_on_the_frame_rate_or_on_sleeping)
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
END_TEST

START_TEST(the_tile_index_finds_what_a_full_search_finds)
{
    uint64_t random = _i;
    make_random_scene(&random);
    struct cub3d_game *const game = arena_start((struct cub3d_start){0});
    bool taken[SIDE][SIDE] = {0};
    for (uint32_t left = game->pickup_total; left > 0; left--) {
        const struct vec from = {random_below(&random, SIDE * 8) / 8.0,
                                 random_below(&random, SIDE * 8) / 8.0};
        double nearest = INFINITY;
        for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
            const int32_t x = cell % SIDE;
            const int32_t y = cell / SIDE;
            if (grid_kind(&game->scene->grid, x, y) == TILE_PICKUP && !taken[y][x]) {
                nearest = fmin(nearest, vec_length(vec_sub(cell_center(x, y), from)));
            }
        }
        struct vec found;
        ck_assert(!tile_index_nearest(&game->pickups, from, nearest * 0.999, &found));
        ck_assert(tile_index_nearest(&game->pickups, from, 100, &found));
        ck_assert_double_eq(vec_length(vec_sub(found, from)), nearest);
        tile_index_remove(&game->pickups, found);
        taken[(int)found.y][(int)found.x] = true;
    }
    ck_assert_uint_eq(game->pickups.count, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_body_leaves_the_floor_passes_a_gap_or_is_shut_in_a_door, 0,
                        SEEDS);
    tcase_add_loop_test(tests, the_outcome_does_not_depend_on_the_frame_rate_or_on_sleeping, 0,
                        SEEDS / 4);
    tcase_add_loop_test(tests, the_tile_index_finds_what_a_full_search_finds, 0, SEEDS);
}
