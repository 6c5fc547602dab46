/* Several players in one world. */
#include "base/random.h"
#include "support/arena.h"

static void hold_all(struct cub3d_game *game, const struct cub3d_command *commands, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        game_step(game, commands);
    }
}

static struct cub3d_status status_of(struct cub3d_game *game, size_t player)
{
    game_follow(game, player);
    return cub3d_game_status(game);
}

TEST(a_newcomer_starts_farthest_from_the_rest_with_a_shield)
{
    struct cub3d_game *const game = arena("11111111111\n1Ep00p000p1\n11111111111\n");
    game_join(game, 7, "seven");
    game_join(game, 3, "three");
    ck_assert(status_of(game, 7).x == 9.5 && status_of(game, 7).angle == 270 * CUB3D_DEGREE);
    ck_assert(status_of(game, 3).x == 5.5 && arena_view(game).shield_ticks == SHIELD_TICKS);

    game_leave(game, 0);
    struct body_view body;
    size_t cursor = 0;
    ck_assert(game_next_body(game, BODY_PLAYER, &cursor, &body) && cursor == 4);
    ck_assert_str_eq(body.name, "three");
}

TEST(alone_a_player_returns_to_the_maps_own_spawn)
{
    struct cub3d_game *const game = arena("111111111\n1E0o000p1\n111111111\n");
    steer_asteroid(game, 0, -1, 0);
    hold(game, WAIT, 4 * CUB3D_TICKS_PER_SECOND);
    ck_assert(status_of(game, 0).deaths == 1 && status_of(game, 0).x == 1.5);
}

TEST(a_shot_scores_for_its_owner_and_passes_other_players)
{
    struct cub3d_game *const game = arena("11111111111\n1p0E00000s1\n11111111111\n");
    game_join(game, 1, "behind");
    hold_all(game, (struct cub3d_command[MAX_PLAYERS]){[1] = {.fire = true}}, 150);
    ck_assert(game->players[1].score == 1 && game->players[0].score == 0);
    ck_assert(status_of(game, 0).shots == 0 && status_of(game, 1).shots == 5);
    game_leave(game, 1);
    ck_assert_uint_eq(game->shot_count, 0);
}

TEST(keys_pickups_and_the_win_are_shared)
{
    struct cub3d_game *const game = arena("1111111111\n1>LW1p*k01\n1111111111\n");
    game_join(game, 1, "finder");
    hold_all(game, (struct cub3d_command[MAX_PLAYERS]){[1] = {.forward = 100}}, 60);
    game_leave(game, 1);
    hold(game, COMMAND(.use = true, .forward = 100), 90);
    ck_assert(game->won);
}

TEST(two_who_use_a_door_at_once_open_it)
{
    struct cub3d_game *const game = arena("11111\n1EDp1\n11111\n");
    game_join(game, 1, "other");
    hold_all(game, (struct cub3d_command[MAX_PLAYERS]){{.use = true}, {.use = true}}, DOOR_OPEN);
    ck_assert_int_eq(game->openings[0], DOOR_OPEN);
}

TEST(an_enemy_hunts_the_nearest)
{
    struct cub3d_game *const game = arena("1111111111111\n1E0000000c0p1\n1111111111111\n");
    game_join(game, 9, "near");
    hold(game, WAIT, 5 * CUB3D_TICKS_PER_SECOND);
    ck_assert(status_of(game, 0).health == 100 && status_of(game, 9).health < 100);
}

TEST_TIMES(copies_agree_whomever_they_follow_as_players_come_and_go, 4)
{
    uint64_t random = _i;
    const struct cub3d_scene *const scene =
        arena_random_scene(&random, 16, "00000000000000000000001111DDD=Lk*+ppoccss");
    struct cub3d_game *const games[] = {arena_start((struct cub3d_start){0}),
                                        cub3d_game_new(scene, NULL, &(struct cub3d_report){0})};
    struct cub3d_command commands[MAX_PLAYERS] = {0};
    for (uint32_t tick = 0; tick < 1500; tick++) {
        const size_t player = tick < MAX_PLAYERS ? tick : random_below(&random, 20 * MAX_PLAYERS);
        for (size_t i = 0; i < MAX_PLAYERS; i++) {
            vary_command(&commands[i], &random);
        }
        for (size_t i = 0; i < COUNT_OF(games); i++) {
            if (player < MAX_PLAYERS && games[i]->players[player].is_present) {
                game_leave(games[i], player);
            } else if (player < MAX_PLAYERS) {
                game_join(games[i], player, "guest");
            }
            game_step(games[i], commands);
        }
        game_follow(games[1], tick % games[1]->player_end);
        arena_view(games[1]);
        if (game_hash(games[0]) != game_hash(games[1])) {
            ck_abort_msg("the copies differ at tick %u", tick);
        }
    }
    game_join(games[0], 0, "late");
    ck_assert_uint_ne(game_hash(games[0]), game_hash(games[1]));
    cub3d_game_free(games[1]);
}
