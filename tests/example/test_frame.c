#include <check.h>
#include <cub3d/cub3d.h>

START_TEST(walking_up_to_a_wall_hides_the_sky)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *scene = cub3d_scene_load("room.cub", NULL, &report);
    ck_assert_msg(scene, "%s", report.items[0].message);

    const struct cub3d_screen_options options = {.columns = 40, .rows = 16, .palette = "flat"};
    struct cub3d_screen *screen = cub3d_screen_new(&options, &report);
    struct cub3d_game *game = cub3d_game_new(scene, NULL, &report);
    ck_assert(screen && game);

    const uint32_t sky = 0x6ea0dc; /* the map says C 110,160,220 */
    ck_assert_uint_eq(cub3d_screen_draw(screen, game)->cells[0].foreground, sky);

    for (int tick = 0; tick < CUB3D_TICKS_PER_SECOND; tick++) {
        cub3d_game_step(game, (struct cub3d_command){.forward = CUB3D_FULL_THRUST});
    }
    ck_assert_double_eq_tol(cub3d_game_status(game).y, 1.25, 0.01);
    ck_assert_uint_ne(cub3d_screen_draw(screen, game)->cells[0].foreground, sky);

    cub3d_game_free(game);
    cub3d_screen_free(screen);
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("frames");
    tcase_add_test(tests, walking_up_to_a_wall_hides_the_sky);
    Suite *suite = suite_create("room");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
