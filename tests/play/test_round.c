#include "play/round.h"
#include "scene/scene.h"
#include "support/test.h"

static struct round begin(const char *grid, const struct round *last, enum round_start start)
{
    static const struct source SOURCE = {.start = {7, true, true, 2.25, 1.5, 1234},
                                         .has_seed = true};
    static const struct cub3d_scene_options LENIENT = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_report report = {0};
    struct round round = {.scene = scene_parse("a.cub", span_of(grid), &LENIENT, &report)};
    ck_assert(round_begin(&round, last, &SOURCE, start, &report));
    cub3d_report_clear(&report);
    return round;
}

START_TEST(a_reloaded_map_keeps_the_player_in_place_if_that_is_still_floor)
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
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_reloaded_map_keeps_the_player_in_place_if_that_is_still_floor, 0,
                        2);
}
