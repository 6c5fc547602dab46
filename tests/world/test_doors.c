#include "support/arena.h"

static const char HALL[] = "111111111\n"
                           "100ED0001\n"
                           "111111111\n";

static void press_use(struct cub3d_game *game)
{
    hold(game, USE, 1);
    hold(game, WAIT, DOOR_OPEN);
}

TEST(a_shut_door_blocks_and_an_open_one_does_not)
{
    struct cub3d_game *const game = arena(HALL);
    hold(game, FORWARD, 120);
    ck_assert_double_eq(game->players[0].actor.body.position.x, 3.75);
    press_use(game);
    hold(game, FORWARD, 120);
    ck_assert_double_eq(game->players[0].actor.body.position.x, 7.75);
}

TEST(a_door_slides_open_in_under_a_second_and_use_closes_it_again)
{
    struct cub3d_game *const game = arena(HALL);
    ck_assert_int_eq(game_view(game, NULL).door_action, DOOR_ACTION_OPEN);
    hold(game, USE, 1);
    hold(game, WAIT, 17);
    ck_assert(game->openings[0] == DOOR_OPEN / 2 && !game_is_still(game));
    hold(game, WAIT, 41);
    ck_assert(game->openings[0] == DOOR_OPEN && game_is_still(game));
    ck_assert_int_eq(game_view(game, NULL).door_action, DOOR_ACTION_CLOSE);
    press_use(game);
    ck_assert_int_eq(game->openings[0], 0);
}

TEST(use_acts_once_a_press)
{
    struct cub3d_game *const game = arena(HALL);
    hold(game, USE, 200);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
    ck_assert(!game_is_still(game)); /* the release has yet to be seen */
}

TEST(a_second_press_turns_a_sliding_door_back)
{
    struct cub3d_game *const game = arena(HALL);
    hold(game, USE, 1);
    hold(game, WAIT, 9);
    hold(game, USE, 4);
    ck_assert_int_eq(game->openings[0], 6);
    ck_assert_int_eq(game_view(game, NULL).door_action, DOOR_ACTION_OPEN);
}

TEST(use_reaches_a_cell_and_a_half)
{
    arena_scene(HALL);
    ck_assert_int_eq(game_view(arena_start_at(3, 1.5, 90), NULL).door_action, DOOR_ACTION_OPEN);
    ck_assert_int_eq(game_view(arena_start_at(6, 1.3, 270), NULL).door_action, DOOR_ACTION_OPEN);
    struct cub3d_game *const game = arena_start_at(2.99, 1.5, 90);
    ck_assert_int_eq(game_view(game, NULL).door_action, DOOR_ACTION_NONE);
    press_use(game);
    ck_assert_int_eq(game->openings[0], 0);
}

TEST(use_does_not_reach_through_a_wall)
{
    arena_scene("11111\n11011\n11D11\n1N111\n11111\n");
    ck_assert_int_eq(game_view(arena_start_at(1.5, 3.25, 45), NULL).door_action, DOOR_ACTION_NONE);
}

TEST(use_picks_the_door_that_the_player_faces)
{
    arena_scene("1111111\n10DED01\n1111111\n");
    struct cub3d_game *const game = arena_start_at(3.3, 1.5, 90);
    press_use(game);
    ck_assert(game->openings[0] == 0 && game->openings[1] == DOOR_OPEN);
}

TEST(a_door_in_an_outer_wall_stays_shut)
{
    struct cub3d_game *const game = arena("111\n1ED\n111\n");
    press_use(game);
    hold(game, FORWARD, 60);
    ck_assert_double_eq(game->players[0].actor.body.position.x, 1.75);
}

TEST(a_door_does_not_close_on_the_player)
{
    struct cub3d_game *const game = arena(HALL);
    press_use(game);
    while (game->players[0].actor.body.position.x < 5.25) {
        hold(game, COMMAND(.forward = 20), 1);
        hold(game,
             COMMAND(.forward = 20,
                     .use = fabs(game->players[0].actor.body.position.x - 4.5) < 0.74),
             1);
        ck_assert_int_eq(game->openings[0], DOOR_OPEN);
    }
}

TEST(a_door_does_not_close_on_an_asteroid)
{
    struct cub3d_game *const game = arena("11111111\n10ED0o01\n11111111\n");
    steer_asteroid(game, 0, 0, 0);
    press_use(game);
    game->asteroids[0].body = (struct body){.position = {4.3, 1.5}};
    press_use(game);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
    game->asteroids[0].body = (struct body){.position = {4.4, 1.5}, .velocity = {-1, 0}};
    press_use(game);
    ck_assert_int_eq(game->openings[0], 0);
    assert_near(game->asteroids[0].body.velocity.x, 1);
}

TEST(a_start_in_a_doorway_opens_the_door)
{
    arena_scene(HALL);
    ck_assert_int_eq(arena_start_at(4.5, 1.5, 90)->openings[0], DOOR_OPEN);
}

TEST_TIMES(lasers_pass_only_the_open_part, 2)
{
    arena_scene(HALL);
    /* The panel slides south, and is half open when the laser gets there. */
    struct cub3d_game *const game = arena_start_at(3.5, _i ? 1.3 : 1.7, 90);
    hold(game, USE, 13);
    hold(game, FIRE, 10);
    ck_assert_uint_eq(game->shot_count, _i);
}
