#include "support/arena.h"

static struct view waypoint_of(const struct cub3d_game *game)
{
    const struct view view = game_view(game, NULL);
    ck_assert(view.has_waypoint);
    return view;
}

static void assert_vec(struct vec v, double x, double y)
{
    assert_near(v.x, x);
    assert_near(v.y, y);
}

TEST(the_bearing_is_from_the_heading_and_positive_to_the_right)
{
    arena_scene("11111\n100*1\n10001\n1N001\n11111\n");
    ck_assert_int_eq(waypoint_of(arena_start_at(1.5, 3.5, 0)).bearing, 45000);
    ck_assert_int_eq(waypoint_of(arena_start_at(1.5, 3.5, 80)).bearing, -35000);
    ck_assert_int_eq(waypoint_of(arena_start_at(1.5, 3.5, 235)).bearing, 170000);
}

TEST(the_waypoint_leads_to_the_nearest_pickup_and_then_to_the_exit)
{
    struct cub3d_game *const game = arena("11111111111\n1*00>0E0*01\n11111111111\n");
    assert_vec(waypoint_of(game).waypoint, 8.5, 1.5);
    hold(game, FORWARD, 40);
    ck_assert_uint_eq(cub3d_game_status(game).pickups_left, 1);
    assert_vec(waypoint_of(game).waypoint, 1.5, 1.5);
    hold(game, COMMAND(.forward = -100), 180);
    assert_vec(waypoint_of(game).waypoint, 4.5, 1.5);
    ck_assert(!game->won); /* it crossed the exit with a pickup left */
    ck_assert_uint_eq(game->kind_tallies[TILE_PICKUP].total, 2);
}

TEST(the_exit_wins_with_every_pickup_and_the_world_stops)
{
    struct cub3d_game *const game = arena("111111111\n1E*0>01o1\n111111111\n");
    hold(game, FORWARD, 60);
    const struct cub3d_status won = cub3d_game_status(game);
    /* 2.4 cells at 3 a second, and two ticks lost in speeding up. */
    ck_assert(won.won && won.won_at_tick >= 50 && won.won_at_tick <= 51);
    hold(game, COMMAND(.forward = 100, .fire = true), 60);
    const struct cub3d_status later = cub3d_game_status(game);
    ck_assert(later.tick == 120 && later.won_at_tick == won.won_at_tick);
    ck_assert(later.x == won.x && later.shots == 0 && game_is_still(game));
    ck_assert(!game_view(game, NULL).has_waypoint);
}

TEST(without_an_exit_there_is_no_winning)
{
    struct cub3d_game *const game = arena("11111\n1E*01\n11111\n");
    hold(game, FORWARD, 60);
    ck_assert(!game_view(game, NULL).has_exit && !game->won &&
              game->objects[TILE_PICKUP].count == 0);
    ck_assert(!game_view(game, NULL).has_waypoint);
}

TEST(pickups_stay_taken_after_a_death)
{
    struct cub3d_game *const game = arena("1111111\n1E*00o1\n1111111\n");
    steer_asteroid(game, 0, 0, 0);
    hold(game, FORWARD, 90);
    hold(game, WAIT, RESPAWN_TICKS);
    ck_assert(game->players[0].deaths == 1 && game->players[0].actor.body.position.x == 1.5);
    ck_assert_uint_eq(game->objects[TILE_PICKUP].count, 0);
}
