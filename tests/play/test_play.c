/* What is on the screen besides the picture: hints, help, prompts, the win and the chooser. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output.h"
#include "play/fixture.h"

TEST(a_plain_map_shows_a_hint_and_then_only_picture_and_minimap)
{
    struct console *const console = console_play((struct launch){0});
    console_until(console, !console_shows(console, "? help") && console_shows(console, "2,6 N"));
    ck_assert_uint_eq(console_count(console, "help"), 1);
    console_type(console, "mm");
    console_await_picture(console, WORDS("room.cub"));
    console_quit(console);
}

TEST_TIMES(a_letter_that_does_nothing_brings_the_hint_back, 2)
{
    struct console *const console = console_play((struct launch){0});
    console_until(console, !console_shows(console, "? help"));
    console_type(console, _i ? "ж" : "k");
    console_until(console, console_shows(console, "? help"));
    console_quit(console);
}

TEST(keys_cycle_mode_and_palette)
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

TEST(help_scrolls_in_a_small_window_and_esc_only_closes_it)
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

TEST(the_welcome_makes_way_for_the_help)
{
    struct console *const console = console_play((struct launch){.columns = 80, .rows = 24});
    console_until(console, console_shows(console, "sidestep"));
    console_type(console, "?");
    console_until(console, console_shows(console, "resume") && !console_shows(console, "sidestep"));
    console_quit(console);
}

TEST(a_door_in_reach_is_offered)
{
    struct console *const console = console_play((struct launch){0});
    console_hold(console, "w", "E open the door");
    console_type(console, "e");
    console_hold(console, "w", "2,1 N");
    console_until(console, !console_shows(console, "open the door"));
    console_quit(console);
}

TEST(a_game_has_a_status_line_and_a_win_screen_from_which_to_play_again)
{
    write_file("room.cub",
               HEADER "TILE * pickup\nTILE > exit\n111\n1>1\n101\n1*1\n101\n1N1\n111\n");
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

TEST(a_win_on_a_bundled_map_leads_to_the_next)
{
    /* A copy of the program takes the maps beside it for the bundled ones. */
    struct buffer program = read_file(PROGRAM);
    ck_assert(file_save("game", &program, &(struct cub3d_report){0}) && chmod("game", 0700) == 0);
    buffer_free(&program);
    write_file("bundled-maps/x.cub", HEADER "TILE > exit\n111\n1>1\n1N1\n111\n");
    write_file("bundled-maps/y.cub", HEADER HALL);
    struct console *const console =
        console_play((struct launch){WORDS("x", "--pos=1.5,2.4"), .program = "./game"});
    console_hold(console, "w", "N next map");
    console_type(console, "n");
    console_until(console, console_shows(console, "2,4 N"));
    console_quit(console);
}

TEST(the_chooser_describes_each_map_and_starts_the_one_picked)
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

TEST_TIMES(a_win_is_timed_but_not_for_a_guest_and_leads_where_the_map_says, 2)
{
    write_file("room.cub", HEADER "TITLE First\nNEXT hall.cub\nTILE > exit\n111\n1>1\n1N1\n111\n");
    write_file("hall.cub", HEADER HALL);
    struct console *const console = console_play((struct launch){
        WORDS("room.cub", _i ? "--guest" : "--no-mouse"), .columns = 80, .rows = 24});
    console_hold(console, "w", "Enter next level");
    console_type(console, "\r");
    console_until(console, console_shows(console, "2,4 N"));
    console_type(console, "\177");
    console_until(console, console_shows(console, "First") && console_shows(console, "Enter play"));
    ck_assert_int_eq(console_shows(console, "✓ 0:0"), !_i);
    ck_assert_int_eq(access(".local/state/cub3d-tty/times", F_OK) == 0, !_i);
    console_quit(console);
}
