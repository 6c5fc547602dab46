/* The picture that each kind of terminal, window and locale gets. */
#include "support/console.h"

static bool is_ascii(const struct buffer *bytes)
{
    for (size_t i = 0; i < bytes->size; i++) {
        if (bytes->data[i] & 0x80) {
            return false;
        }
    }
    return true;
}

TEST(the_first_picture_is_the_snapshot_and_fills_the_window)
{
    struct console *const console = console_play((struct launch){.arguments = BARE});
    console_await_picture(console, BARE);
    console_quit(console);
}

TEST(the_picture_fits_every_new_size)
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

TEST(it_starts_in_a_single_cell)
{
    struct console *const console = console_play((struct launch){.columns = 1, .rows = 1});
    console_type(console, "i?");
    console_until(console, console_frames(console) > 1);
    console_resize(console, 80, 24);
    console_until(console, console_shows(console, "walk forward"));
    console_quit(console);
}

TEST(a_storm_of_resizes_ends_in_the_right_picture)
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

TEST(moving_never_clears_and_each_frame_is_synchronized)
{
    struct console *const console = console_play((struct launch){0});
    const size_t clears = console_count_commands(console, 'J');
    console_hold(console, "l", "2,6 S");
    console_await_quiet(console, 300 * MILLISECOND);
    ck_assert_uint_eq(console_count_commands(console, 'J'), clears);
    ck_assert_uint_eq(console_count(console, "\033[?2026h"),
                      console_count(console, "\033[?2026l\033[5n"));
    console_quit(console);
}

TEST_TIMES(rows_slide_only_on_a_terminal_that_shows_frames_whole, 2)
{
    const char *const *const arguments =
        WORDS("room.cub", "--minimap=off", "--quality=medium", "--script=turn-right 1.5");
    struct answers answers = XTERM;
    answers.synchronized = _i ? "\033[?2026;2$y" : "\033[?2026;0$y";
    struct console *const console =
        console_play((struct launch){arguments, .answers = &answers, .columns = 120, .rows = 30});
    console_await_picture(console, WORDS("room.cub", "--script=turn-right 1.5"));
    ck_assert_int_eq(
        console_count_commands(console, 'P') + console_count_commands(console, '@') > 0, _i);
    console_quit(console);
}

TEST(solid_mode_draws_no_glyphs_for_stripes_to_show_between)
{
    const char *const *const arguments = WORDS("room.cub", "--minimap=off", "--mode=solid");
    struct console *const console = console_play((struct launch){.arguments = arguments});
    console_await_picture(console, arguments);
    ck_assert_uint_eq(strspn(console_text(console), " \n"), strlen(console_text(console)));
    console_quit(console);
}

static const char *const LOCALES[] = {"LC_ALL=C", "LANG=de_DE.ISO-8859-1", "LC_CTYPE=ja_JP.eucJP"};

TEST_EACH(a_locale_without_utf8_gets_only_ascii, LOCALES)
{
    struct console *const console =
        console_play((struct launch){.environment = WORDS(LOCALES[_i])});
    console_type(console, "vv?");
    console_until(console, console_shows(console, "+- Help -"));
    ck_assert(is_ascii(&console->output));
    console_quit(console);
}

static const char *const ODDITIES[] = {"TERM=xterm-nonesuch", "TERM", "LANG=xx_YY.UTF-8", "LANG"};

TEST_EACH(an_unknown_term_or_a_missing_locale_still_gives_the_picture, ODDITIES)
{
    struct console *const console =
        console_play((struct launch){BARE, WORDS(ODDITIES[_i]), .rows = 0});
    console_await_picture(console, BARE);
    console_quit(console);
}

static const struct answers TERMINALS[] = {
    {"\033[0n", "\033[?1;2c", .identity = "\033[>1;95;0c"},
    {"\033[0n", "\033[?1;2c", .identity = "\033[>83;40900;0c"},
};

TEST_EACH(terminal_app_and_gnu_screen_get_256_colours, TERMINALS)
{
    struct console *const console =
        console_play((struct launch){BARE, WORDS("COLORTERM"), .answers = &TERMINALS[_i]});
    console_await_picture(console, WORDS("room.cub", "--colors=256"));
    console_quit(console);
}

TEST(the_linux_console_gets_8_colours_and_half_blocks)
{
    struct console *const console = console_play(
        (struct launch){BARE, WORDS("TERM=linux"),
                        &(struct answers){"\033[0n", .attributes = "\033[?6c"}, .rows = 0});
    console_await_picture(console, WORDS("room.cub", "--colors=8", "--mode=half"));
    console_type(console, "v");
    console_until(console, console_shows(console, "Mode ascii"));
    console_quit(console);
}

TEST(answers_that_come_late_still_improve_the_picture)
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

TEST(no_color_gets_a_picture_without_colour)
{
    struct console *const console =
        console_play((struct launch){BARE, WORDS("NO_COLOR=1"), .rows = 0});
    console_await_picture(console, WORDS("room.cub", "--colors=mono", "--mode=ascii"));
    ck_assert_uint_eq(console_count(console, "8;2;") + console_count(console, "8;5;"), 0);
    console_quit(console);
}

TEST(walls_stay_square_in_cells_of_another_shape)
{
    struct answers answers = XTERM;
    answers.cell_size = "\033[6;15;10t";
    struct console *const console = console_play((struct launch){BARE, .answers = &answers});
    console_await_picture(console, WORDS("room.cub", "--cell-shape=1.5"));
    console_quit(console);
}

TEST(doctor_says_what_it_found_and_why)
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
