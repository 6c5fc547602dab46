#include "support/arena.h"
#include "world/view.h"

static const char GALLERY[] = "1111111111\n"
                              "1E000o0o01\n"
                              "1111111111\n";

static struct cub3d_game *parked_asteroids(const char *map)
{
    struct cub3d_game *const game = arena(map);
    for (size_t i = 0; i < game->asteroid_count; i++) {
        steer_asteroid(game, i, 0, 0);
    }
    return game;
}

static void walk_until_dead(struct cub3d_game *game)
{
    while (game->players[0].deaths == 0 && game->tick < 600) {
        hold(game, FORWARD, 1);
    }
    ck_assert(!cub3d_game_status(game).alive);
}

TEST(asteroids_start_at_about_a_cell_a_second_as_the_seed_says)
{
    arena_scene(GALLERY);
    struct vec last = {0, 0};
    for (uint64_t seed = 0; seed < 50; seed++) {
        const struct cub3d_start start = {.seed = seed};
        const struct vec first = arena_start(start)->asteroids[0].body.velocity;
        const struct asteroid *const again = arena_start(start)->asteroids;
        ck_assert_double_eq_tol(vec_length(first), 1, 0.101);
        ck_assert(first.x == again[0].body.velocity.x && first.y == again[0].body.velocity.y);
        ck_assert(first.x != last.x && first.x != again[1].body.velocity.x);
        last = first;
    }
}

TEST(an_asteroid_bounces_at_its_radius_and_keeps_its_speed)
{
    struct cub3d_game *const game = arena(GALLERY);
    const struct body *const body = &game->asteroids[1].body;
    steer_asteroid(game, 1, 1, 0);
    double farthest = 0;
    for (int tick = 0; tick < 120; tick++) {
        hold(game, WAIT, 1);
        farthest = MAX(farthest, body->position.x);
    }
    assert_near(farthest, 9 - 0.35);
    ck_assert(body->velocity.x == -1 && body->velocity.y == 0);
}

TEST(a_laser_flies_along_the_heading_at_12_cells_a_second_for_a_second)
{
    struct cub3d_game *const game = arena_field(41, 20);
    const struct vec from = game->players[0].actor.body.position;
    hold(game, COMMAND(.fire = true, .turn = 60 * CUB3D_DEGREE), 1);
    hold(game, FORWARD, 29);
    assert_near(game->shots[0].body.position.x - from.x, 3);
    assert_near(game->shots[0].body.position.y - from.y, 3 * sqrt(3));
    hold(game, WAIT, 29);
    ck_assert(game->shot_count == 1 && !game_is_still(game));
    hold(game, WAIT, 1);
    ck_assert(game->shot_count == 0 && game_is_still(game));
}

TEST(fire_gives_one_laser_each_half_second_however_it_is_pressed)
{
    struct cub3d_game *const game = arena_field(41, 20);
    hold(game, FIRE, 30);
    ck_assert_uint_eq(game->players[0].shots, 1);
    hold(game, FIRE, 1);
    ck_assert_uint_eq(game->players[0].shots, 2);
    for (int tap = 0; tap < 30; tap++) {
        hold(game, WAIT, 1);
        hold(game, FIRE, 1);
    }
    ck_assert_uint_eq(game->players[0].shots, 4);
}

TEST(a_laser_and_the_first_asteroid_that_it_meets_destroy_each_other)
{
    struct cub3d_game *const game = parked_asteroids(GALLERY);
    game->asteroids[0].body.position.x = 7.51; /* both are met within the same tick */
    hold(game, FIRE, 29);
    ck_assert(game->shot_count == 0 && game->asteroid_count == 1 && game->burst_count == 1);
    assert_near(game->asteroids[0].body.position.x, 7.51);
}

TEST_TIMES(a_laser_cannot_graze_an_asteroid_between_two_ticks, 2)
{
    for (int tenth = 0; tenth < 10; tenth++) {
        struct cub3d_game *const game =
            parked_asteroids("11111111\n1E000001\n10000o01\n11111111\n");
        game->asteroids[0].body.position = (struct vec){5 + tenth * 0.02, _i ? 1.951 : 1.949};
        hold(game, FIRE, 29);
        ck_assert_uint_eq(game->asteroid_count, _i);
    }
}

TEST(a_wall_stops_a_laser)
{
    struct cub3d_game *const game = parked_asteroids("1111111\n1E01o01\n1111111\n");
    hold(game, FIRE, 10);
    ck_assert(game->shot_count == 0 && game->burst_count == 1);
    hold(game, FIRE, 120);
    ck_assert_uint_eq(game->asteroid_count, 1);
}

TEST(an_asteroid_kills_when_the_circles_touch)
{
    struct cub3d_game *const game = parked_asteroids(GALLERY);
    game->asteroids[0].body.position.x = 1.5 + 0.601;
    hold(game, WAIT, 1);
    ck_assert_uint_eq(game->players[0].deaths, 0);
    game->asteroids[0].body.position.x = 1.5 + 0.599;
    hold(game, WAIT, 1);
    ck_assert_uint_eq(game->players[0].deaths, 1);
}

TEST(the_dead_do_nothing_for_two_seconds_and_then_return_to_the_spawn)
{
    parked_asteroids(GALLERY);
    struct cub3d_game *const game = arena_start_at(3.5, 1.4, 91);
    steer_asteroid(game, 0, 0, 0);
    walk_until_dead(game);
    const struct cub3d_status dead = cub3d_game_status(game);
    ck_assert(vec_length(game->players[0].actor.body.velocity) == 0);
    hold(game, COMMAND(.forward = 100, .turn = 100, .fire = true), 119);
    struct cub3d_status status = cub3d_game_status(game);
    ck_assert(!status.alive && status.x == dead.x && status.angle == dead.angle);
    ck_assert(status.shots == 0 && status.deaths == 1 && arena_view(game).respawn_ticks == 1);
    hold(game, WAIT, 1);
    status = cub3d_game_status(game);
    ck_assert(status.alive && status.x == 1.5 && status.y == 1.5 && status.angle == 90000);
}

TEST(the_shield_holds_off_an_asteroid_parked_on_the_spawn_for_a_while)
{
    struct cub3d_game *const game = parked_asteroids(GALLERY);
    game->asteroids[0].body.position = game->scene->spawn;
    hold(game, WAIT, RESPAWN_TICKS + SHIELD_TICKS);
    ck_assert(game->players[0].deaths == 1 && arena_view(game).shield_ticks == 1);
    hold(game, WAIT, 1);
    ck_assert_uint_eq(game->players[0].deaths, 2);
}
