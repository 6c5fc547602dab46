#include <string.h>

#include "play/round.h"
#include "support/test.h"
#include "world/control.h"
#include "world/view.h"

static struct round begin(const char *grid, const struct round *last, enum round_start start)
{
    static const struct source SOURCE = {.start = {7, true, true, 2.25, 1.5, 1234},
                                         .has_seed = true};
    static const struct cub3d_scene_options LENIENT = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_report report = {0};
    struct round round = {strdup("a.cub"),
                          .scene = scene_parse("a.cub", span_of(grid), &LENIENT, &report)};
    ck_assert(round_begin(&round, last, &SOURCE, start, &report));
    cub3d_report_clear(&report);
    return round;
}

TEST_TIMES(a_reloaded_map_keeps_the_player_in_place_if_that_is_still_floor, 2)
{
    struct round first = begin("11111\n1N001\n11111\n", NULL, START_AS_ASKED);
    struct round next =
        begin(_i ? "11111\n101E1\n11111\n" : "11111\n100E1\n11111\n", &first, START_IN_PLACE);
    const struct cub3d_status status = cub3d_game_status(next.game);
    ck_assert_double_eq(status.x, _i ? 3.5 : 2.25);
    ck_assert_int_eq(status.angle, _i ? 90000 : 1234);
    ck_assert_uint_eq(next.history.start.seed, 7);
    round_free(&first);
    round_free(&next);
}

TEST_TIMES(a_reload_keeps_progress_and_says_whether_the_history_still_leads_there, 2)
{
    struct round first = begin("111111\n1N0D01\n111111\n", NULL, START_AS_ASKED);
    for (int tick = 0; tick < 60; tick++) {
        cub3d_game_step(first.game,
                        round_next_command(&first, (struct cub3d_command){.use = true}));
    }
    struct round next =
        begin(_i ? "1111111\n1N0D001\n1111111\n" : "F 1,2,3\n111111\n1N0D01\n111111\n", &first,
              START_IN_PLACE);
    ck_assert_int_eq(game_view(next.game, NULL).openings[0], DOOR_OPEN);
    ck_assert(next.is_inherited == _i && next.history.ticks == (_i ? 0 : 60));
    ck_assert(_i || game_hash(next.game) == game_hash(first.game));
    round_free(&first);
    round_free(&next);
}
