/* What is on the screen besides the picture, and what play reads and writes. */

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output.h"
#include "support/console.h"

#define WALLS "NO " WALL "\nSO " WALL "\nWE " WALL "\nEA " WALL "\nC 9,9,99\n"
#define WALL SOURCE_ROOT "/maps/textures/palace/wall.png"
#define HALL "11111\n10001\n10001\n10001\n10N01\n11111\n"

static int run(const char *const *arguments)
{
    struct console *const console = console_start((struct launch){.arguments = arguments});
    console_until(console, !console->running);
    const int status = console->status;
    console_free(console);
    return status;
}

START_TEST(a_plain_map_shows_a_hint_and_then_only_picture_and_minimap)
{
    struct console *const console = console_play((struct launch){0});
    console_until(console, !console_shows(console, "? help") && console_shows(console, "2,6 N"));
    ck_assert_uint_eq(console_count(console, "help"), 1);
    console_type(console, "mm");
    console_await_picture(console, WORDS("room.cub"));
    console_quit(console);
}
END_TEST

START_TEST(a_letter_that_does_nothing_brings_the_hint_back)
{
    struct console *const console = console_play((struct launch){0});
    console_until(console, !console_shows(console, "? help"));
    console_type(console, _i ? "ж" : "k");
    console_until(console, console_shows(console, "? help"));
    console_quit(console);
}
END_TEST

START_TEST(keys_cycle_mode_and_palette)
{
    struct console *const console = console_play((struct launch){0});
    console_type(console, "v");
    console_until(console, console_shows(console, "Mode half"));
    console_type(console, "vvvvvc");
    console_until(console, console_shows(console, "Palette "));
    char palette[32] = "--palette=";
    ck_assert_int_eq(
        sscanf(strstr(console_text(console), "Palette "), "Palette %20s", palette + 10), 1);
    console_type(console, "mm");
    console_await_picture(console, WORDS("room.cub", palette));
    console_quit(console);
}
END_TEST

START_TEST(help_scrolls_in_a_small_window_and_esc_only_closes_it)
{
    struct console *const console = console_play((struct launch){.columns = 40, .rows = 8});
    console_type(console, "?");
    console_until(console, console_shows(console, "walk forward"));
    console_hold(console, "s", "quit");
    console_type(console, "\033");
    console_until(console, !console_shows(console, "Help"));
    ck_assert(console->running);
    console_quit(console);
}
END_TEST

START_TEST(the_welcome_makes_way_for_the_help)
{
    struct console *const console = console_play((struct launch){.columns = 80, .rows = 24});
    console_until(console, console_shows(console, "sidestep"));
    console_type(console, "?");
    console_until(console, console_shows(console, "resume") && !console_shows(console, "sidestep"));
    console_quit(console);
}
END_TEST

START_TEST(a_door_in_reach_is_offered)
{
    struct console *const console = console_play((struct launch){0});
    console_hold(console, "w", "E open the door");
    console_type(console, "e");
    console_hold(console, "w", "2,1 N");
    console_until(console, !console_shows(console, "open the door"));
    console_quit(console);
}
END_TEST

START_TEST(a_game_has_a_status_line_and_a_win_screen_from_which_to_play_again)
{
    write_file("room.cub",
               WALLS "F 9,9,9\nTILE * pickup\nTILE > exit\n111\n1>1\n101\n1*1\n101\n1N1\n111\n");
    struct console *const console = console_play((struct launch){0});
    console_until(console, console_shows(console, "Pickups 0/1"));
    console_type(console, "x");
    console_until(console, console_shows(console, "You win") && console_shows(console, "Esc quit"));
    assert_contains(console_text(console), "Deaths     0");
    ck_assert(!console_shows(console, "next map"));
    console_await_quiet(console, 300 * MILLISECOND);
    console_type(console, "\r");
    console_until(console, console_shows(console, "Pickups 0/1"));
    console_quit(console);
}
END_TEST

START_TEST(a_win_on_a_bundled_map_leads_to_the_next)
{
    /* A copy of the program takes the maps beside it for the bundled ones. */
    struct buffer program = read_file(PROGRAM);
    ck_assert(file_save("game", &program, &(struct cub3d_report){0}) && chmod("game", 0700) == 0);
    buffer_free(&program);
    write_file("bundled-maps/x.cub", WALLS "F 9,9,9\nTILE > exit\n111\n1>1\n1N1\n111\n");
    write_file("bundled-maps/y.cub", WALLS "F 9,9,9\n" HALL);
    struct console *const console =
        console_play((struct launch){WORDS("x", "--pos=1.5,2.4"), .program = "./game"});
    console_hold(console, "w", "N next map");
    console_type(console, "n");
    console_until(console, console_shows(console, "2,4 N"));
    console_quit(console);
}
END_TEST

START_TEST(the_chooser_describes_each_map_and_starts_the_one_picked)
{
    struct console *const console =
        console_play((struct launch){WORDS("--minimap=off"), .columns = 80, .rows = 24});
    console_until(console, console_shows(console, "► The Quay") && console_shows(console, "crabs"));
    console_type(console, "\033[A");
    console_until(console, console_shows(console, "► school"));
    console_type(console, "\r");
    console_await_picture(console, WORDS("school"));

    console_type(console, "\177");
    console_until(console, console_shows(console, "► school"));
    const char *const text = console_text(console);
    int row = 1;
    for (const char *at = strstr(text, "Old Town"); at > text; at--) {
        row += *at == '\n';
    }
    char click[64];
    snprintf(click, sizeof click, "\033[<0;9;%dM\033[<0;9;%dm", row, row);
    console_type(console, click);
    console_until(console,
                  console_shows(console, "Space fire") && console_shows(console, "Pearls"));
    console_quit(console);
}
END_TEST

START_TEST(a_win_is_timed_but_not_for_a_guest_and_leads_where_the_map_says)
{
    write_file("room.cub",
               WALLS "F 9,9,9\nTITLE First\nNEXT hall.cub\nTILE > exit\n111\n1>1\n1N1\n111\n");
    write_file("hall.cub", WALLS "F 9,9,9\n" HALL);
    struct console *const console = console_play((struct launch){
        WORDS("room.cub", _i ? "--guest" : "--no-mouse"), .columns = 80, .rows = 24});
    console_hold(console, "w", "Enter next level");
    console_type(console, "\r");
    console_until(console, console_shows(console, "2,4 N"));
    console_type(console, "\177");
    console_until(console, console_shows(console, "First") && console_shows(console, "Enter play"));
    ck_assert_int_eq(console_shows(console, "✓ 0:0"), !_i);
    ck_assert_int_eq(access("cub3d-tty/times", F_OK) == 0, !_i);
    console_quit(console);
}
END_TEST

START_TEST(after_an_edit_to_the_grid_no_case_claims_the_game)
{
    write_file("room.cub", WALLS "F 9,9,9\n11111\n1ED01\n11111\n");
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--watch"), .columns = 80, .rows = 24});
    console_type(console, "e");
    console_hold(console, "w", "3,1 E");
    write_file("room.cub", WALLS "F 9,9,9\n111111\n1ED001\n111111\n");
    console_until(console, console_shows(console, "Reloaded"));
    console_type(console, "p");
    console_until(console, console_shows(console, "Not saved"));
    console_hold(console, "s", "1,1 E"); /* back through the door, which is still open */
    ck_assert_int_ne(access("room-001.snap", F_OK), 0);
    console_quit(console);
}
END_TEST

START_TEST(watch_reloads_a_saved_map_in_place_and_outlives_a_broken_one)
{
    write_file("room.cub", WALLS "F 9,9,9\n" HALL);
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--watch"), .columns = 90});
    console_hold(console, "w", "2,1 N");

    write_file("room.cub", WALLS "F 9,\033[31m,9\n" HALL);
    console_until(console,
                  console_shows(console, "room.cub:6:") && console_shows(console, "\\x1b[31m"));

    write_file("new.cub", WALLS "F 200,9,9\n" HALL);
    ck_assert_int_eq(rename("new.cub", "room.cub"), 0);
    console_until(console, !console_shows(console, "Error") && console_shows(console, "2,1 N"));

    write_file("room.cub", WALLS "F 9,9,9\n11111\n10101\n10001\n1E001\n11111\n");
    console_until(console, console_shows(console, "1,3 E"));
    console_quit(console);
}
END_TEST

START_TEST(watch_reloads_a_saved_texture)
{
    write_file("wall.xpm", "/* XPM */\nchar *a[] = {\"1 1 1 1\", \"a c #ff0000\", \"a\"};\n");
    write_file("room.cub",
               "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 9,9,9\nC 9,9,99\n" HALL);
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--watch", "--minimap=off")});
    write_file("wall.xpm", "/* XPM */\nchar *a[] = {\"1 1 1 1\", \"a c #00ff00\", \"a\"};\n");
    console_await_picture(console, WORDS("room.cub"));
    console_quit(console);
}
END_TEST

START_TEST(a_saved_replay_ends_where_the_game_did)
{
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--save-replay=run.replay")});
    console_until(console, !console_shows(console, "? help"));
    console_type(console, "w");
    console_hold(console, "l", " S ");
    console_type(console, "mm");
    console_await_quiet(console, SECOND);
    console_type(console, "\3");
    console_await_restored(console);
    console_await_picture(console, WORDS("room.cub", "--replay=run.replay"));
    console_free(console);

    const char *const *const replaying = WORDS("room.cub", "--replay=run.replay", "--minimap=off");
    struct console *const watcher = console_play((struct launch){.arguments = replaying});
    console_await_picture(watcher, replaying);
    console_quit(watcher);
}
END_TEST

START_TEST(playing_again_loses_no_saved_game_and_no_other_file)
{
    write_file("room.cub", WALLS "F 9,9,9\nTILE > exit\n111\n1>1\n101\n1N1\n111\n");
    write_file("run-2.replay", "mine");
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--save-replay=run.replay")});
    for (int game = 0; game < 2; game++) {
        console_type(console, "x");
        console_until(console, console_shows(console, "You win"));
        console_type(console, "\r");
        console_until(console, !console_shows(console, "You win"));
    }
    console_type(console, "\3");
    console_await_restored(console);
    ck_assert_uint_eq(console_count(console, "run-3.replay"), 1);
    console_free(console);

    for (const char *const *name = WORDS("run.replay", "run-3.replay"); *name; name++) {
        struct console *const watcher =
            console_play((struct launch){.arguments = WORDS("room.cub", "--replay", *name)});
        console_until(watcher, console_shows(watcher, "End of the replay: won"));
        console_quit(watcher);
    }
    struct buffer mine = read_file("run-2.replay");
    ck_assert_str_eq(mine.data, "mine");
    buffer_free(&mine);
    ck_assert_int_ne(access("run-4.replay", F_OK), 0);
}
END_TEST

START_TEST(a_replay_from_another_map_says_so_at_once)
{
    write_file("old.replay", "REPLAY 1\nSCENE 0123456789abcdef\nSTEP wait 1\n");
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--replay=old.replay"), .columns = 120});
    ck_assert_uint_gt(console_count(console, "changed"), 0);
    console_quit(console);
}
END_TEST

START_TEST(the_screenshot_key_saves_a_case_that_passes)
{
    struct answers answers = XTERM;
    answers.cell_size = "\033[6;19;9t";
    struct console *const console = console_play((struct launch){.answers = &answers});
    console_type(console, "vc");
    console_hold(console, "l", "2,6 E");
    console_type(console, "p");
    console_until(console, console_shows(console, "Saved room-001.snap and .png"));
    console_quit(console);
    ck_assert_int_eq(access("room-001.png", F_OK), 0);
    ck_assert_int_eq(run(WORDS("test", "room-001.snap")), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_plain_map_shows_a_hint_and_then_only_picture_and_minimap);
    tcase_add_loop_test(tests, a_letter_that_does_nothing_brings_the_hint_back, 0, 2);
    tcase_add_test(tests, keys_cycle_mode_and_palette);
    tcase_add_test(tests, help_scrolls_in_a_small_window_and_esc_only_closes_it);
    tcase_add_test(tests, the_welcome_makes_way_for_the_help);
    tcase_add_test(tests, a_door_in_reach_is_offered);
    tcase_add_test(tests, a_game_has_a_status_line_and_a_win_screen_from_which_to_play_again);
    tcase_add_test(tests, a_win_on_a_bundled_map_leads_to_the_next);
    tcase_add_test(tests, the_chooser_describes_each_map_and_starts_the_one_picked);
    tcase_add_loop_test(tests, a_win_is_timed_but_not_for_a_guest_and_leads_where_the_map_says, 0,
                        2);
    tcase_add_test(tests, after_an_edit_to_the_grid_no_case_claims_the_game);
    tcase_add_test(tests, watch_reloads_a_saved_map_in_place_and_outlives_a_broken_one);
    tcase_add_test(tests, watch_reloads_a_saved_texture);
    tcase_add_test(tests, a_saved_replay_ends_where_the_game_did);
    tcase_add_test(tests, playing_again_loses_no_saved_game_and_no_other_file);
    tcase_add_test(tests, a_replay_from_another_map_says_so_at_once);
    tcase_add_test(tests, the_screenshot_key_saves_a_case_that_passes);
}
