/* What players of other terminal games complain of, each put right. */
#include "support/console.h"

/* With a script, there is no welcome to wait out. */
#define BARE WORDS("room.cub", "--minimap=off", "--script=wait 1 tick")

static bool is_ascii(const struct buffer *bytes)
{
    for (size_t i = 0; i < bytes->size; i++) {
        if (bytes->data[i] & 0x80) {
            return false;
        }
    }
    return true;
}

START_TEST(the_first_picture_is_the_snapshot_and_fills_the_window)
{
    struct console *const console = console_play((struct launch){.arguments = BARE});
    console_await_picture(console, BARE);
    console_quit(console);
}
END_TEST

START_TEST(holding_a_key_walks_on_however_it_is_spelled)
{
    static const char *const FORWARD[] = {"w", "W", "\033[A", "\033OA", "\033[1;2A"};
    struct console *const console = console_play((struct launch){0});
    console_hold(console, FORWARD[_i], "2,3 N");
    console_quit(console);
}
END_TEST

START_TEST(letter_keys_turn)
{
    struct console *const console = console_play((struct launch){0});
    console_hold(console, "l", "2,6 S");
    console_hold(console, "J", "2,6 N");
    console_quit(console);
}
END_TEST

START_TEST(an_azerty_config_moves_the_keys_and_the_help)
{
    write_file("cub3d-tty/config", "BIND z forward\nBIND q left\nBIND w nothing\nBIND é minimap\n");
    struct console *const console = console_play((struct launch){.columns = 80, .rows = 24});
    console_hold(console, "z", "2,3 N");
    console_type(console, "?");
    console_until(console, console_shows(console, "Z ↑     walk forward"));
    ck_assert(console_shows(console, "é M       minimap"));
    console_quit(console);
}
END_TEST

START_TEST(kitty_keys_walk_and_quit)
{
    struct console *const console = console_play((struct launch){.answers = &KITTY});
    console_until(console, console_count(console, "\033[>11u"));
    console_type(console, "\033[119;65u"); /* with Caps Lock */
    console_hold(console, "\033[119;65:2u", "2,3 N");
    console_type(console, "\033[119;1:3u\033[115u");
    console_hold(console, "\033[115;1:2u", "2,6 N");
    console_type(console, "\033[115;1:3u\033[99;5u");
    console_await_restored(console);
    console_free(console);
}
END_TEST

START_TEST(losing_the_focus_lets_go_of_every_key)
{
    struct console *const console = console_play((struct launch){.answers = &KITTY});
    console_type(console, "\033[108u");
    console_until(console, !console_shows(console, "2,6 N "));
    console_type(console, "\033[O");
    console_await_quiet(console, 300 * MILLISECOND);
    console_quit(console);
}
END_TEST

START_TEST(a_tap_ends_where_the_keyboard_protocol_is_taken_without_releases)
{
    struct answers answers = KITTY;
    answers.pushed_keyboard = "\033[?1u";
    struct console *const console = console_play((struct launch){.answers = &answers});
    console_type(console, "\033[C");
    console_await_quiet(console, SECOND);
    assert_contains(console_text(console), "2,6 N ");
    console_quit(console);
}
END_TEST

START_TEST(gnu_screen_gets_the_mouse_only_for_free_look)
{
    struct console *const console = console_play((struct launch){
        .environment = WORDS("STY=x"),
        .answers = &(struct answers){"\033[0n", "\033[?1;2c", .identity = "\033[>83;40900;0c"}});
    ck_assert_uint_eq(console_count(console, "\033[?1006h"), 0);
    console_type(console, "f");
    console_until(console, console_count(console, "\033[?1003h"));
    console_quit(console);
}
END_TEST

START_TEST(dragging_turns)
{
    struct console *const console = console_play((struct launch){0});
    console_type(console, "\033[<0;10;5M\033[<32;40;5M\033[<0;40;5m");
    console_until(console, console_shows(console, "2,6 E"));
    console_quit(console);
}
END_TEST

START_TEST(no_mouse_leaves_the_mouse_alone)
{
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--no-mouse")});
    console_type(console, "fr");
    console_until(console, console_shows(console, "Run on"));
    ck_assert_uint_eq(console_count(console, "\033[?1006h"), 0);
    console_quit(console);
}
END_TEST

START_TEST(the_picture_fits_every_new_size)
{
    static const int SIZES[][2] = {{100, 30}, {2, 1}, {31, 7}, {3, 40}};
    struct console *const console =
        console_play((struct launch){BARE, WORDS("LINES=5", "COLUMNS=9"), .rows = 0});
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        console_resize(console, SIZES[i][0], SIZES[i][1]);
        console_await_picture(console, BARE);
    }
    console_quit(console);
}
END_TEST

START_TEST(it_starts_in_a_single_cell)
{
    struct console *const console = console_play((struct launch){.columns = 1, .rows = 1});
    console_type(console, "i?");
    console_until(console, console_frames(console) > 1);
    console_resize(console, 80, 24);
    console_until(console, console_shows(console, "walk forward"));
    console_quit(console);
}
END_TEST

START_TEST(a_storm_of_resizes_ends_in_the_right_picture)
{
    struct console *const console = console_play((struct launch){.arguments = BARE});
    for (int i = 0; i < 300; i++) {
        console_claim_size(console, 1 + i * 37 % 120, 1 + i * 11 % 40);
        console_poll(console, MILLISECOND);
    }
    console_resize(console, 50, 14);
    console_await_picture(console, BARE);
    console_quit(console);
}
END_TEST

START_TEST(moving_never_clears_and_each_frame_is_synchronized)
{
    struct console *const console = console_play((struct launch){0});
    const size_t clears = console_count(console, "J");
    console_hold(console, "l", "2,6 S");
    console_await_quiet(console, 300 * MILLISECOND);
    ck_assert_uint_eq(console_count(console, "J"), clears);
    ck_assert_uint_eq(console_count(console, "\033[?2026h"),
                      console_count(console, "\033[?2026l\033[5n"));
    console_quit(console);
}
END_TEST

START_TEST(rows_slide_only_on_a_terminal_that_shows_frames_whole)
{
    const char *const *const arguments =
        WORDS("room.cub", "--minimap=off", "--quality=medium", "--script=turn-right 1.5");
    struct answers answers = XTERM;
    answers.synchronized = _i ? "\033[?2026;2$y" : "\033[?2026;0$y";
    struct console *const console =
        console_play((struct launch){arguments, .answers = &answers, .columns = 120, .rows = 30});
    console_await_picture(console, WORDS("room.cub", "--script=turn-right 1.5"));
    ck_assert_int_eq(console_count(console, "P") + console_count(console, "@") > 0, _i);
    console_quit(console);
}
END_TEST

START_TEST(solid_mode_draws_no_glyphs_for_stripes_to_show_between)
{
    const char *const *const arguments = WORDS("room.cub", "--minimap=off", "--mode=solid");
    struct console *const console = console_play((struct launch){.arguments = arguments});
    console_await_picture(console, arguments);
    ck_assert_uint_eq(strspn(console_text(console), " \n"), strlen(console_text(console)));
    console_quit(console);
}
END_TEST

START_TEST(a_locale_without_utf8_gets_only_ascii)
{
    static const char *const LOCALES[] = {"LC_ALL=C", "LANG=de_DE.ISO-8859-1",
                                          "LC_CTYPE=ja_JP.eucJP"};
    struct console *const console =
        console_play((struct launch){.environment = WORDS(LOCALES[_i])});
    console_type(console, "vv?");
    console_until(console, console_shows(console, "+- Help -"));
    ck_assert(is_ascii(&console->output));
    console_quit(console);
}
END_TEST

START_TEST(an_unknown_term_or_a_missing_locale_still_gives_the_picture)
{
    static const char *const ODDITIES[] = {"TERM=xterm-nonesuch", "TERM", "LANG=xx_YY.UTF-8",
                                           "LANG"};
    struct console *const console =
        console_play((struct launch){BARE, WORDS(ODDITIES[_i]), .rows = 0});
    console_await_picture(console, BARE);
    console_quit(console);
}
END_TEST

START_TEST(terminal_app_and_gnu_screen_get_256_colours)
{
    static const struct answers TERMINALS[] = {
        {"\033[0n", "\033[?1;2c", .identity = "\033[>1;95;0c"},
        {"\033[0n", "\033[?1;2c", .identity = "\033[>83;40900;0c"},
    };
    struct console *const console =
        console_play((struct launch){BARE, WORDS("COLORTERM"), .answers = &TERMINALS[_i]});
    console_await_picture(console, WORDS("room.cub", "--colors=256"));
    console_quit(console);
}
END_TEST

START_TEST(the_linux_console_gets_8_colours_and_half_blocks)
{
    struct console *const console = console_play(
        (struct launch){BARE, WORDS("TERM=linux"),
                        &(struct answers){"\033[0n", .attributes = "\033[?6c"}, .rows = 0});
    console_await_picture(console, WORDS("room.cub", "--colors=8", "--mode=half"));
    console_type(console, "v");
    console_until(console, console_shows(console, "Mode ascii"));
    console_quit(console);
}
END_TEST

START_TEST(answers_that_come_late_still_improve_the_picture)
{
    struct console *const console =
        console_start((struct launch){BARE, WORDS("COLORTERM"), .rows = 0});
    console->holds_answers = true;
    console_until(console, console_count(console, "48;5;"));
    console->holds_answers = false;
    console_release_answers(console);
    console_await_picture(console, BARE);
    console_quit(console);
}
END_TEST

START_TEST(no_color_gets_a_picture_without_colour)
{
    struct console *const console =
        console_play((struct launch){BARE, WORDS("NO_COLOR=1"), .rows = 0});
    console_await_picture(console, WORDS("room.cub", "--colors=mono", "--mode=ascii"));
    ck_assert_uint_eq(console_count(console, "8;2;") + console_count(console, "8;5;"), 0);
    console_quit(console);
}
END_TEST

START_TEST(walls_stay_square_in_cells_of_another_shape)
{
    struct answers answers = XTERM;
    answers.cell_size = "\033[6;15;10t";
    struct console *const console = console_play((struct launch){BARE, .answers = &answers});
    console_await_picture(console, WORDS("room.cub", "--cell-shape=1.5"));
    console_quit(console);
}
END_TEST

START_TEST(doctor_says_what_it_found_and_why)
{
    struct console *const console = console_start(
        (struct launch){WORDS("doctor"), WORDS("COLORTERM"), &KITTY, .columns = 100, .rows = 44});
    console_await_restored(console);
    console_until(console, console_shows(console, "This is square"));
    assert_contains(console_text(console), "kitty: it answers as 1;4000;26");
    assert_contains(console_text(console), "24-bit (--colors true): it repeated a 24-bit colour");
    assert_contains(console_text(console), "fine       ▁▂▃▄▅▆▇▏▎");
    assert_contains(console_text(console), "true presses and releases");
    ck_assert_int_eq(console->status, 0);
    console_free(console);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_picture_is_the_snapshot_and_fills_the_window);
    tcase_add_loop_test(tests, holding_a_key_walks_on_however_it_is_spelled, 0, 5);
    tcase_add_test(tests, letter_keys_turn);
    tcase_add_test(tests, an_azerty_config_moves_the_keys_and_the_help);
    tcase_add_test(tests, kitty_keys_walk_and_quit);
    tcase_add_test(tests, losing_the_focus_lets_go_of_every_key);
    tcase_add_test(tests, a_tap_ends_where_the_keyboard_protocol_is_taken_without_releases);
    tcase_add_test(tests, gnu_screen_gets_the_mouse_only_for_free_look);
    tcase_add_test(tests, dragging_turns);
    tcase_add_test(tests, no_mouse_leaves_the_mouse_alone);
    tcase_add_test(tests, the_picture_fits_every_new_size);
    tcase_add_test(tests, it_starts_in_a_single_cell);
    tcase_add_test(tests, a_storm_of_resizes_ends_in_the_right_picture);
    tcase_add_test(tests, moving_never_clears_and_each_frame_is_synchronized);
    tcase_add_loop_test(tests, rows_slide_only_on_a_terminal_that_shows_frames_whole, 0, 2);
    tcase_add_test(tests, solid_mode_draws_no_glyphs_for_stripes_to_show_between);
    tcase_add_loop_test(tests, a_locale_without_utf8_gets_only_ascii, 0, 3);
    tcase_add_loop_test(tests, an_unknown_term_or_a_missing_locale_still_gives_the_picture, 0, 4);
    tcase_add_loop_test(tests, terminal_app_and_gnu_screen_get_256_colours, 0, 2);
    tcase_add_test(tests, the_linux_console_gets_8_colours_and_half_blocks);
    tcase_add_test(tests, answers_that_come_late_still_improve_the_picture);
    tcase_add_test(tests, no_color_gets_a_picture_without_colour);
    tcase_add_test(tests, walls_stay_square_in_cells_of_another_shape);
    tcase_add_test(tests, doctor_says_what_it_found_and_why);
}
