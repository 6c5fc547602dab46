#include "base/angle.h"
#include "support/arena.h"

static const char ROOM[] = "11111\n"
                           "10001\n"
                           "10N01\n"
                           "10001\n"
                           "11111\n";

static const double FRICTIONS[] = {0, 0.5, 2, 5, 20, 45, 60};

static double speed(const struct cub3d_game *game)
{
    return vec_length(game->players[0].actor.body.velocity);
}

TEST(the_integrator_applies_force_and_friction_and_clears_the_force)
{
    const struct material material = {.mass = 2, .friction = 3};
    struct body body = {.velocity = {4, 0}, .force = {132, -60}};
    body_accelerate(&body, &material);
    assert_near(body.velocity.x, 4 + (132 - 3 * 4) / 2.0 / 60);
    assert_near(body.velocity.y, -0.5);
    assert_near(body_stride(&body).x, 5.0 / 60);
    ck_assert(body.force.x == 0 && body.force.y == 0);
}

TEST(an_impulse_changes_velocity_at_once)
{
    struct body body = {.velocity = {1, 1}};
    body_add_impulse(&body, &(struct material){.mass = 4}, (struct vec){8, -2});
    assert_near(body.velocity.x, 3);
    assert_near(body.velocity.y, 0.5);
}

TEST(full_speed_and_a_full_stop_each_take_a_fifth_of_a_second)
{
    struct cub3d_game *const game = arena("11111\n1E001\n11111\n");
    hold(game, FORWARD, 1);
    ck_assert_double_lt(speed(game), 1.5);
    hold(game, FORWARD, 11);
    ck_assert_double_eq_tol(speed(game), 3, 0.03);
    hold(game, WAIT, 2);
    ck_assert_double_gt(speed(game), 1);
    ck_assert(!game_is_still(game));
    hold(game, WAIT, 10);
    ck_assert(speed(game) == 0 && game_is_still(game));
}

TEST_EACH(top_speed_is_the_same_at_any_friction_and_is_never_passed, FRICTIONS)
{
    static const struct {
        struct cub3d_command command;
        double speed;
    } gaits[] = {
        {{.forward = 100}, 3},
        {{.forward = -100, .right = 100}, 3},
        {{.forward = 127, .right = -128}, 3},
        {{.forward = 50}, 1.5},
        {{.forward = 100, .right = 100, .run = true}, 5},
    };
    for (size_t i = 0; i < COUNT_OF(gaits); i++) {
        struct cub3d_game *const game = arena_field(41, FRICTIONS[_i]);
        for (int tick = 0; tick < 180; tick++) {
            hold(game, gaits[i].command, 1);
            ck_assert_double_le(speed(game), gaits[i].speed + 1e-9);
        }
        ck_assert_double_eq_tol(speed(game), gaits[i].speed, 0.01);
    }
}

TEST(without_friction_the_player_coasts_and_must_brake)
{
    struct cub3d_game *const game = arena_field(41, 0);
    hold(game, FORWARD, 10);
    const double coasting = speed(game);
    hold(game, COMMAND(.turn = CUB3D_KEY_TURN), 180);
    ck_assert(coasting > 1 && speed(game) == coasting);
    hold(game, COMMAND(.forward = -CUB3D_FULL_THRUST), 10);
    hold(game, WAIT, 1);
    ck_assert(game_is_still(game));
}

TEST_RANGE(any_friction_brings_an_exact_rest, 1, COUNT_OF(FRICTIONS))
{
    struct cub3d_game *const game = arena_field(41, FRICTIONS[_i]);
    hold(game, FORWARD, 60);
    hold(game, WAIT, 600);
    ck_assert(game_is_still(game));
    ck_assert_double_lt(game->players[0].actor.body.position.x, 35); /* not thanks to the wall */
}

TEST(forward_and_right_follow_the_heading)
{
    struct cub3d_game *const game = arena(ROOM);
    hold(game, COMMAND(.forward = 100, .right = 50), 10);
    const struct cub3d_status status = cub3d_game_status(game);
    ck_assert_double_lt(status.y, 2.3);
    assert_near(status.x - 2.5, (2.5 - status.y) / 2);
}

TEST(turning_is_120_degrees_a_second_and_wraps)
{
    struct cub3d_game *const game = arena(ROOM);
    hold(game, COMMAND(.turn = -CUB3D_KEY_TURN), 60);
    ck_assert_int_eq(cub3d_game_status(game).angle, 240000);
    hold(game, COMMAND(.turn = INT32_MAX), 1);
    ck_assert_int_eq(cub3d_game_status(game).angle, (240000 + (int64_t)INT32_MAX) % ANGLE_FULL);
}

TEST(the_player_slides_along_a_wall_a_quarter_cell_away)
{
    arena_scene(ROOM);
    struct cub3d_game *const game = arena_start_at(1.5, 1.5, 45);
    hold(game, FORWARD, 40);
    ck_assert_double_eq(game->players[0].actor.body.position.y, 1.25);
    ck_assert_double_eq(game->players[0].actor.body.velocity.y, 0);
    assert_near(game->players[0].actor.body.velocity.x, 3 * sqrt(0.5));
    hold(game, FORWARD, 60);
    ck_assert_double_eq(game->players[0].actor.body.position.x, 3.75);
}

TEST(a_shoulder_rolls_off_a_corner_into_a_passage)
{
    arena_scene("11111\n11011\n10001\n10N01\n11111\n");
    struct cub3d_game *const game = arena_start_at(2.1, 3.5, 0);
    hold(game, FORWARD, 90);
    ck_assert_double_eq(game->players[0].actor.body.position.y, 1.25);
}

TEST_TIMES(no_speed_passes_a_wall_or_a_diagonal_gap, 2)
{
    const struct cub3d_scene *const scene = arena_scene("11111\n1N101\n11001\n11111\n");
    const struct material material = {.radius = 0.25, .mass = 1, .bounce = _i};
    for (int32_t degrees = 0; degrees < 360; degrees += 15) {
        for (int32_t pace = 1; pace < 5000; pace *= 3) {
            struct body body = {.position = scene->spawn};
            body.velocity = vec_scale(angle_direction(degrees * CUB3D_DEGREE), pace);
            for (int tick = 0; tick < 60; tick++) {
                body_move(&body, &material, (struct obstacles){&scene->grid, NULL});
            }
            ck_assert(fabs(body.position.x - 1.5) <= 0.25 && fabs(body.position.y - 1.5) <= 0.25);
        }
    }
}

TEST(sprites_and_pickups_do_not_block)
{
    struct cub3d_game *const game = arena("111111\n1E2*01\n111111\n");
    hold(game, FORWARD, 120);
    ck_assert_double_eq(game->players[0].actor.body.position.x, 4.75);
}

TEST(a_start_against_a_wall_is_kept_until_the_player_moves)
{
    arena_scene(ROOM);
    struct cub3d_game *const game = arena_start_at(1, 1.01, 315);
    hold(game, COMMAND(.fire = true, .use = true), 100);
    ck_assert(game->players[0].actor.body.position.x == 1 &&
              game->players[0].actor.body.position.y == 1.01);
    hold(game, FORWARD, 1);
    ck_assert(game->players[0].actor.body.position.x == 1.25 &&
              game->players[0].actor.body.position.y == 1.25);
}

TEST(a_start_off_the_floor_is_refused)
{
    static const struct {
        double x;
        const char *cause;
    } starts[] = {
        {0.99, "in a wall"}, {4, "in a wall"},   {5, "outside"},
        {-0.5, "outside"},   {1e300, "outside"}, {NAN, "outside"},
    };
    const struct cub3d_scene *const scene = arena_scene(ROOM);
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct cub3d_report report = {0};
        const struct cub3d_start start = {.has_position = true, .x = starts[i].x, .y = 2.5};
        ck_assert_ptr_null(cub3d_game_new(scene, &start, &report));
        assert_contains(report.items[0].message, starts[i].cause);
        cub3d_report_clear(&report);
    }
}
