/* Keys and the mouse, from the terminal's bytes to the player's moves. */
#include "support/console.h"

static const char *const FORWARD[] = {"w", "W", "\033[A", "\033OA", "\033[1;2A"};

TEST_EACH(holding_a_key_walks_on_however_it_is_spelled, FORWARD)
{
    struct console *const console = console_play((struct launch){0});
    console_hold(console, FORWARD[_i], "2,3 N");
    console_quit(console);
}

TEST(letter_keys_turn)
{
    struct console *const console = console_play((struct launch){0});
    console_hold(console, "l", "2,6 S");
    console_hold(console, "J", "2,6 N");
    console_quit(console);
}

TEST(an_azerty_config_moves_the_keys_and_the_help)
{
    write_file(".config/cub3d-tty/config",
               "BIND z forward\nBIND q left\nBIND w nothing\nBIND é minimap\n");
    struct console *const console = console_play((struct launch){.columns = 80, .rows = 24});
    console_hold(console, "z", "2,3 N");
    console_type(console, "?");
    console_until(console, console_shows(console, "Z ↑     walk forward"));
    ck_assert(console_shows(console, "é M       minimap"));
    console_quit(console);
}

TEST(kitty_keys_walk_and_quit)
{
    struct console *const console = console_play((struct launch){.answers = &KITTY});
    console_until(console, console_count(console, "\033[>11u"));
    console_type(console, "\033[119;65u"); /* with Caps Lock */
    console_hold(console, "\033[119;65:2u", "2,3 N");
    console_type(console, "\033[119;1:3u\033[115u");
    console_hold(console, "\033[115;1:2u", "2,6 N");
    console_type(console, "\033[115;1:3u\033[99;5u");
    console_await_end(console);
}

TEST(losing_the_focus_lets_go_of_every_key)
{
    struct console *const console = console_play((struct launch){.answers = &KITTY});
    console_type(console, "\033[108u\033[O");
    console_await_quiet(console, SECOND);
    assert_contains(console_text(console), "2,6 N ");
    console_type(console, "\033[I\033[108u"); /* with the focus, the same press turns on and on */
    console_until(console, !console_shows(console, "2,6 N "));
    console_quit(console);
}

TEST(a_tap_ends_where_the_keyboard_protocol_is_taken_without_releases)
{
    struct answers answers = KITTY;
    answers.pushed_keyboard = "\033[?1u";
    struct console *const console = console_play((struct launch){.answers = &answers});
    console_type(console, "\033[C");
    console_await_quiet(console, SECOND);
    assert_contains(console_text(console), "2,6 N ");
    console_quit(console);
}

TEST(gnu_screen_gets_the_mouse_only_for_free_look)
{
    struct console *const console = console_play((struct launch){
        .environment = WORDS("STY=x"),
        .answers = &(struct answers){"\033[0n", "\033[?1;2c", .identity = "\033[>83;40900;0c"}});
    ck_assert_uint_eq(console_count(console, "\033[?1006h"), 0);
    console_type(console, "f");
    console_until(console, console_count(console, "\033[?1003h"));
    console_quit(console);
}

TEST(dragging_turns)
{
    struct console *const console = console_play((struct launch){0});
    console_type(console, "\033[<0;10;5M\033[<32;40;5M\033[<0;40;5m");
    console_until(console, console_shows(console, "2,6 E"));
    console_quit(console);
}

TEST(no_mouse_leaves_the_mouse_alone)
{
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--no-mouse")});
    console_type(console, "fr");
    console_until(console, console_shows(console, "Run on"));
    ck_assert_uint_eq(console_count(console, "\033[?1006h"), 0);
    console_quit(console);
}
