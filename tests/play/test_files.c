/* What play reads and writes as it goes: watched maps, replays and screenshots. */
#include <stdio.h>
#include <unistd.h>

#include "play/fixture.h"
#include "support/shell.h"

TEST(after_an_edit_to_the_grid_no_case_claims_the_game)
{
    write_file("room.cub", HEADER "11111\n1ED01\n11111\n");
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--watch"), .columns = 80, .rows = 24});
    console_type(console, "e");
    console_hold(console, "w", "3,1 E");
    write_file("room.cub", HEADER "111111\n1ED001\n111111\n");
    console_until(console, console_shows(console, "Reloaded"));
    console_type(console, "p");
    console_until(console, console_shows(console, "Not saved"));
    console_hold(console, "s", "1,1 E"); /* back through the door, which is still open */
    ck_assert_int_ne(access("room-001.snap", F_OK), 0);
    console_quit(console);
}

TEST(watch_reloads_a_saved_map_in_place_and_outlives_a_broken_one)
{
    write_file("room.cub", HEADER HALL);
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--watch"), .columns = 90});
    console_hold(console, "w", "2,1 N");

    write_file("room.cub", BUNDLED_WALLS "C 9,9,99\nF 9,\033[31m,9\n" HALL);
    console_until(console,
                  console_shows(console, "room.cub:6:") && console_shows(console, "\\x1b[31m"));

    write_file("new.cub", BUNDLED_WALLS "C 9,9,99\nF 200,9,9\n" HALL);
    ck_assert_int_eq(rename("new.cub", "room.cub"), 0);
    console_until(console, !console_shows(console, "Error") && console_shows(console, "2,1 N"));

    write_file("room.cub", HEADER "11111\n10101\n10001\n1E001\n11111\n");
    console_until(console, console_shows(console, "1,3 E"));
    console_quit(console);
}

TEST(watch_reloads_a_saved_texture)
{
    write_file("wall.xpm", "/* XPM */\nchar *a[] = {\"1 1 1 1\", \"a c #ff0000\", \"a\"};\n");
    write_file("room.cub", ALL_WALLS("wall.xpm") "F 9,9,9\nC 9,9,99\n" HALL);
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--watch", "--minimap=off")});
    write_file("wall.xpm", "/* XPM */\nchar *a[] = {\"1 1 1 1\", \"a c #00ff00\", \"a\"};\n");
    console_await_picture(console, WORDS("room.cub"));
    console_quit(console);
}

TEST(a_saved_replay_ends_where_the_game_did)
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

TEST(playing_again_loses_no_saved_game_and_no_other_file)
{
    write_file("room.cub", HEADER "TILE > exit\n111\n1>1\n101\n1N1\n111\n");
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

TEST(a_replay_from_another_map_says_so_at_once)
{
    write_file("old.replay", "REPLAY 1\nSCENE 0123456789abcdef\nSTEP wait 1\n");
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--replay=old.replay"), .columns = 120});
    ck_assert_uint_gt(console_count(console, "changed"), 0);
    console_quit(console);
}

TEST(the_screenshot_key_saves_a_case_that_passes)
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
    expect(0, "cub3d-tty test room-001.snap");
}
