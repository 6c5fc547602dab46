/* Health, keys, exploring, and what an edited map inherits. */
#include "support/arena.h"

TEST(health_is_left_until_it_is_needed_and_never_passes_full)
{
    struct cub3d_game *const game = arena("1111111\n1E+++>1\n1111111\n");
    hold(game, FORWARD, 20);
    ck_assert_uint_eq(game->tallies['+'].left, 3);
    game->players[0].actor.health = 30;
    hold(game, WAIT, 1);
    ck_assert(cub3d_game_status(game).health == 70 &&
              arena_view(game).feedback[FEEDBACK_TAKE].tile == '+');
    hold(game, FORWARD, 60);
    const struct cub3d_status status = cub3d_game_status(game);
    ck_assert(status.health == 100 && status.won && game->tallies['+'].left == 1);
}

TEST(a_locked_door_names_its_key_and_opens_only_with_it)
{
    struct cub3d_game *const game = arena("1111111\n1k0EL*1\n1111111\n");
    hold(game, USE, 5);
    const struct view view = arena_view(game);
    ck_assert(view.door_action == DOOR_ACTION_LOCKED && view.door_key == 'k' && !view.openings[0]);
    ck_assert(view.waypoint.x == 1.5); /* the key, though the pickup is as near */
    hold(game, COMMAND(.forward = -100), 40);
    hold(game, FORWARD, 60);
    ck_assert(holds_key(view.tallies, 'k') && arena_view(game).waypoint.x == 5.5);
    hold(game, USE, DOOR_OPEN);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
}

TEST(the_arrow_never_points_to_a_key_behind_a_lock)
{
    struct cub3d_game *const game =
        arena("TILE j key\nTILE M door\nLOCK M j\n111111111111\n1k000WLjM>11\n111111111111\n");
    ck_assert(arena_view(game).waypoint.x == 1.5);
    hold(game, FORWARD, 80);
    ck_assert(arena_view(game).waypoint.x == 7.5);
}

TEST(a_key_is_not_needed_to_win_and_draws_no_arrow_without_a_lock)
{
    struct cub3d_game *const game = arena("1111111\n1kE00>1\n1111111\n");
    ck_assert(arena_view(game).waypoint.x == 5.5);
    hold(game, FORWARD, 60);
    ck_assert(game->won && !holds_key(game->tallies, 'k'));
}

TEST(a_door_is_offered_only_if_it_is_ahead_but_works_from_any_side)
{
    struct cub3d_game *const game = arena("11111\n1WD01\n11111\n");
    ck_assert_int_eq(arena_view(game).door_action, DOOR_ACTION_NONE);
    hold(game, USE, DOOR_OPEN);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
}

TEST(only_what_has_been_seen_is_explored)
{
    ck_assert_ptr_null(arena_view(arena("11111\n1E0o1\n11111\n")).explored);
    struct cub3d_game *const game = arena("1111111111\n1000ED0=s1\n1111111111\n");
    const uint8_t *const row = arena_view(game).explored + game->scene->grid.width;
    ck_assert(!row[2] && row[4] && row[5] && !row[6]);
    hold(game, USE, DOOR_OPEN);
    ck_assert(!row[2] && row[6] && row[7] && row[8] && row[9]);
}

TEST(an_edited_map_inherits_what_its_cells_allow)
{
    static const char BEFORE[] = "TILE * pickup\nTILE k key\nTILE c chaser\n"
                                 "111111111\n1E*k*Dc*1\n111111111\n";
    struct cub3d_report report = {0};
    const struct cub3d_scene_options options = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_scene *const scene = scene_parse("old.cub", span_of(BEFORE), &options, &report);
    struct cub3d_game *const old = cub3d_game_new(scene, NULL, &report);
    struct cub3d_game *const game = arena("111111111\n1E*k+Dc*1\n1*111D111\n111111111\n");
    ck_assert(!game_inherit(game, old));

    hold(old, FORWARD, 80);
    hold(old, COMMAND(.use = true, .fire = true), 200);
    ck_assert(game_inherit(game, old));
    ck_assert(game->tallies['*'].left == 2 && game->tallies['+'].left == 1);
    ck_assert(holds_key(game->tallies, 'k') && !cub3d_game_status(game).enemies_left);
    ck_assert(game->openings[0] == DOOR_OPEN && game->openings[1] == 0);
    cub3d_game_free(old);
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
}

TEST(a_turn_stops_on_a_target_or_a_doorway_in_sight)
{
    arena_scene("11111111111\n1000000s001\n10000000001\n1E000000s01\n11110111D11\n"
                "10000000s01\n11111111111\n");
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(1.5, 3.5, 85), 8000), 5000);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(1.5, 3.5, 85), -8000), -8000);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(1.5, 3.5, 90), -30000), -18435);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(4.5, 1.5, 175), 8000), 5000);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(8.5, 1.5, 175), 4000), 4000);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(8.5, 2.5, 175), 8000), 5000);
    ck_assert_int_eq(game_turn_to_stop(arena_start_at(1.5, 1.5, 118), 3000), 3000); /* hidden */
}
