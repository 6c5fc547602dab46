/* Games of several players: matches, and levels that are won together. */
#include "support/arena.h"

static struct cub3d_game *shared(const char *map)
{
    struct cub3d_game *const game = arena(map);
    ck_assert(game_share(game));
    game_join(game, 0, "ann");
    game_join(game, 1, "bob");
    return game;
}

TEST(in_a_match_three_hits_kill_and_score)
{
    struct cub3d_game *const game = shared("1111111\n1E000p1\n1111111\n");
    hold(game, FIRE, SHIELD_TICKS - 1);
    ck_assert_int_eq(game->players[1].actor.health, CUB3D_FULL_HEALTH);
    hold(game, FIRE, 3 * LASER_COOLDOWN_TICKS);
    ck_assert(game->players[0].score == 1 && game->players[1].deaths == 1);
    ck_assert_int_eq(game->players[0].actor.health, CUB3D_FULL_HEALTH);
    game_follow(game, 1);
    const struct view view = arena_view(game);
    ck_assert_str_eq(view.killer, "ann");
    ck_assert(view.news->kind == NEWS_KILLED && strcmp(view.news->other, "bob") == 0);
}

TEST(on_a_map_with_an_exit_shots_pass_through_friends)
{
    struct cub3d_game *const game = shared("11111111\n1E000p>1\n11111111\n");
    hold(game, FIRE, 3 * SHIELD_TICKS);
    ck_assert_int_eq(game->players[1].actor.health, CUB3D_FULL_HEALTH);
    hold(game, FORWARD, 200);
    game_follow(game, 1);
    ck_assert(arena_view(game).is_over && arena_view(game).status.won);
}

TEST(a_match_without_spawn_tiles_starts_far_off_but_within_reach)
{
    const struct cub3d_game *const game = shared("1111111111111\n1E0k0D00L0101\n1111111111111\n");
    assert_near(game->players[1].actor.body.position.x, 7.5);
}

TEST(a_match_stops_when_its_time_is_up)
{
    struct cub3d_game *const game = shared("1111111\n1E000p1\n1111111\n");
    hold(game, WAIT, MATCH_TICKS - 1);
    ck_assert(!arena_view(game).is_over);
    hold(game, WAIT, 1);
    hold(game, COMMAND(.forward = 100, .fire = true), 100);
    const struct view view = arena_view(game);
    ck_assert(view.is_over && view.over_ticks == 100 && !view.status.won && !view.status.shots);
    assert_near(view.status.x, 1.5);
}

TEST_TIMES(only_in_a_match_do_enemies_come_back, 2)
{
    struct cub3d_game *const game = shared(_i ? "11111111111\n1E000000c>1\n11111111111\n"
                                              : "1111111111\n1Ep00000c1\n1111111111\n");
    game_leave(game, 1);
    hold(game, FIRE, 200);
    ck_assert(game->players[0].score == 1 && !cub3d_game_status(game).enemies_left);
    hold(game, WAIT, 17 * CUB3D_TICKS_PER_SECOND);
    ck_assert_uint_eq(cub3d_game_status(game).enemies_left, !_i);
}

TEST(another_player_shows_which_way_they_face)
{
    struct cub3d_game *const game = shared("1111111\n1E000p1\n1111111\n");
    hold(game, WAIT, SHIELD_TICKS);
    for (size_t facing = 0; facing < FACINGS; facing++) {
        const struct view view = arena_view(game);
        ck_assert(view.sprite_count == 1 && view.sprites->tint == player_color(1));
        ck_assert_ptr_eq(view.sprites->texture, game->sharing->figures[facing * STRIDES]);
        game_step(game, (struct cub3d_command[MAX_PLAYERS]){[1].turn = 45 * CUB3D_DEGREE});
    }
}
