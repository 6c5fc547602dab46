#include "support/arena.h"

enum { SECOND = CUB3D_TICKS_PER_SECOND };

static uint32_t health(const struct cub3d_game *game)
{
    return cub3d_game_status(game).health;
}

static double distance_to(const struct cub3d_game *game, size_t enemy)
{
    return vec_length(
        vec_sub(game->enemies[enemy].actor.body.position, game->players[0].actor.body.position));
}

static void wait_for(struct cub3d_game *game, enum enemy_state state)
{
    while (game->enemies[0].state != state && game->tick < 60 * SECOND) {
        hold(game, WAIT, 1);
    }
    ck_assert_int_eq(game->enemies[0].state, state);
}

TEST(unaware_a_chaser_wanders_near_home_and_a_shooter_stands)
{
    struct cub3d_game *const game = arena("11111111111111\n1N100000000001\n1110000c00s001\n"
                                          "11100000000001\n11111111111111\n");
    double farthest = 0;
    for (int second = 0; second < 120; second++) {
        hold(game, WAIT, SECOND);
        farthest = MAX(farthest, fabs(game->enemies[0].actor.body.position.x - 7.5));
    }
    ck_assert(farthest > 0.3 && farthest < 5);
    ck_assert(game->enemies[1].actor.body.position.x == 10.5 && health(game) == 100);
}

TEST(a_chaser_shows_its_blow_for_half_a_second_before_it_lands)
{
    struct cub3d_game *const game = arena("1111111111\n1E000000c1\n1111111111\n");
    const struct texture *const walking = arena_view(game).sprites[0].texture;
    wait_for(game, ENEMY_WINDING_UP);
    hold(game, WAIT, SECOND / 2);
    ck_assert(health(game) == 100 && arena_view(game).sprites[0].texture != walking);
    wait_for(game, ENEMY_ATTACKING);
    const struct feedback harm = arena_view(game).feedback[FEEDBACK_HARM];
    ck_assert(health(game) < 100 && harm.ticks && harm.tile == 'c' && harm.from.x > 0.9);
    hold(game, WAIT, 13 * SECOND);
    ck_assert_uint_eq(cub3d_game_status(game).deaths, 1);
}

TEST(stepping_back_escapes_a_blow)
{
    struct cub3d_game *const game = arena("1111111111\n1000E000c1\n1111111111\n");
    wait_for(game, ENEMY_WINDING_UP);
    hold(game, WAIT, SECOND / 4);
    hold(game, COMMAND(.forward = -100), SECOND / 2);
    ck_assert_uint_eq(health(game), 100);
}

TEST_TIMES(a_bolt_strikes_one_who_stands_and_misses_one_who_steps_aside, 2)
{
    struct cub3d_game *const game =
        arena("111111111\n100000001\n1E0000s01\n100000001\n111111111\n");
    wait_for(game, ENEMY_ATTACKING);
    hold(game, WAIT, SECOND / 2);
    hold(game, COMMAND(.right = (int8_t)(_i * 100)), SECOND / 4);
    hold(game, WAIT, SECOND);
    ck_assert_uint_eq(health(game), _i ? 100 : 88);
}

TEST_TIMES(a_shooter_backs_away_and_closes_in_to_keep_its_distance, 2)
{
    struct cub3d_game *const game = arena(_i ? "11111111111111\n1Es00000000001\n11111111111111\n"
                                             : "11111111111111\n1E0000000000s1\n11111111111111\n");
    hold(game, WAIT, 6 * SECOND);
    ck_assert(distance_to(game, 0) > 2.9 && distance_to(game, 0) < 8);
}

TEST_TIMES(a_chaser_falls_to_two_shots_and_a_shooter_to_three_and_each_flinches, 2)
{
    struct cub3d_game *const game =
        arena(_i ? "11111111\n1E0000s1\n11111111\n" : "11111111\n1E0000c1\n11111111\n");
    bool flinched = false;
    uint32_t hits = 0;
    while (cub3d_game_status(game).enemies_left && game->tick < 10 * SECOND) {
        hold(game, FIRE, 1);
        flinched |= game->enemies[0].state == ENEMY_FLINCHING;
        hits += game->players[0].feedback[FEEDBACK_HIT].ticks == FEEDBACK_TICKS;
    }
    ck_assert(flinched && game->players[0].score == 1);
    ck_assert_uint_eq(hits, 2 + _i);
    hold(game, FORWARD, 3 * SECOND); /* over its remains */
    ck_assert(cub3d_game_status(game).x == 6.75 && game_is_still(game));
}

TEST(a_shot_is_heard_round_a_corner_but_not_through_a_shut_door)
{
    struct cub3d_game *const game = arena("11111111\n1s1W0Ds1\n10101111\n10001111\n11111111\n");
    hold(game, WAIT, SECOND);
    ck_assert_int_eq(game->enemies[0].state, ENEMY_IDLE);
    hold(game, FIRE, 1);
    hold(game, WAIT, SECOND / 2);
    ck_assert(game->enemies[0].state == ENEMY_HUNTING && game->enemies[1].state == ENEMY_IDLE);
}

TEST(once_awake_it_finds_the_long_way_round_and_through_an_open_door)
{
    struct cub3d_game *const game = arena("1111111111111\n1c=WD00000001\n1011111111101\n"
                                          "1010001000101\n1000100010001\n1111111111111\n");
    hold(game, WAIT, 20 * SECOND);
    ck_assert(game->enemies[0].state != ENEMY_IDLE && health(game) == 100);
    hold(game, USE, 1);
    wait_for(game, ENEMY_ATTACKING);
    ck_assert(health(game) < 100 && game->enemies[0].actor.body.position.x > 3.5);
}

TEST(it_walks_round_a_fence_that_it_meets_end_on)
{
    struct cub3d_game *const game = arena("11111111\n10000001\n1E0==0c1\n10000001\n11111111\n");
    wait_for(game, ENEMY_ATTACKING);
    ck_assert(health(game) < 100 && game->tick < 5 * SECOND);
}

TEST(it_gives_up_when_a_door_shuts_it_out)
{
    struct cub3d_game *const game = arena("11111111111111\n1ED000000000c1\n11111111111111\n");
    hold(game, USE, 1);
    wait_for(game, ENEMY_HUNTING);
    hold(game, USE, 1);
    wait_for(game, ENEMY_IDLE);
    ck_assert_uint_eq(health(game), 100);
}

TEST(a_fence_stops_bodies_blows_and_shots_but_not_sight)
{
    struct cub3d_game *const game = arena("1111111\n1E0=cs1\n1111111\n");
    hold(game, COMMAND(.forward = 100, .fire = true), 10 * SECOND);
    ck_assert(cub3d_game_status(game).x == 2.75 && health(game) == 100);
    ck_assert(game->enemies[0].actor.health == 70 && game->enemies[1].state == ENEMY_HUNTING);
}

TEST(an_enemy_blocks_the_way_and_keeps_a_door_from_closing)
{
    struct cub3d_game *const game = arena("111111\n1ED0c1\n111111\n");
    hold(game, USE, 1);
    wait_for(game, ENEMY_WINDING_UP);
    hold(game, USE, 1);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
    hold(game, FORWARD, 2 * SECOND);
    ck_assert(cub3d_game_status(game).x < game->enemies[0].actor.body.position.x - 0.4);
}

TEST(a_pack_does_not_merge_into_one)
{
    struct cub3d_game *const game = arena("1111111111111\n1000000000001\n1000000000001\n"
                                          "100E000cccc01\n1000000000001\n1111111111111\n");
    game->players[0].shield_ticks = 10 * SECOND;
    hold(game, WAIT, 8 * SECOND);
    for (size_t i = 0; i < game->enemy_count; i++) {
        for (size_t j = 0; j < i; j++) {
            ck_assert(!circles_touch(game->enemies[i].actor.body.position,
                                     game->enemies[j].actor.body.position, 0.35));
        }
    }
}

TEST(the_flow_field_starts_afresh_when_its_marks_run_out)
{
    struct cub3d_game *const game = arena("1111111\n1c=W001\n1011101\n1000001\n1111111\n");
    hold(game, WAIT, 4);
    game->flow.top_mark = UINT32_MAX - FLOW_MAX_CELLS + 1;
    game->flow_is_old = true;
    wait_for(game, ENEMY_ATTACKING);
    ck_assert_uint_eq(game->flow.top_mark, FLOW_MAX_CELLS);
}
