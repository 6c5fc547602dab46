#include "cli/commands.h"
#include "support/shell.h"

static const char *const WRONG_CALLS[][2] = {
    {"snapshto x", "did you mean 'snapshot'?"},
    {"doctr", "did you mean 'doctor'?"},
    {"--lenient check x", "must come before"},
    {"snapshot x --pallete flat", "did you mean '--palette'?"},
    {"snapshot x -size 10x10", "did you mean '--size'?"},
    {"snapshot x --mode=sextent", "did you mean 'sextant'?"},
    {"snapshot x --format bitmap", "choose from ansi, text, png, svg, json"},
    {"check x --allow open-conrer", "did you mean 'open-corner'?"},
    {"snapshot x --watch", "an option of: play"},
    {"snapshot x --size", "--size needs a value"},
    {"snapshot x -o", "--output needs a value"},
    {"snapshot x --script 'jump 1'", "'jump' is not an action"},
    {"snapshot x --scale 65", "from 1 to 64"},
    {"snapshot x --pos 9000,1", "outside the map"},
    {"snapshot", "needs MAP"},
    {"test", "needs PATH"},
    {"snapshot x y", "'y' is one argument too many"},
    {"record x", "needs -o"},
    {"check --strict --lenient x", "don't go together"},
    {"--guest --save-replay a x", "writes no file"},
    {"snapshot \"--a$(printf '\\033')b\"", "--a\\x1bb"},
    {"x", "terminal"},
};

TEST_EACH(a_wrong_call_ends_with_2_and_says_what_was_meant, WRONG_CALLS)
{
    const struct outcome outcome = expect(2, "cub3d-tty %s", WRONG_CALLS[_i][0]);
    assert_contains(outcome.err, WRONG_CALLS[_i][1]);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_ptr_null(strstr(outcome.err, "Error\n"));
}

static const char *const LOADERS[] = {"", "play", "check", "snapshot", "record -o a.cast"};

TEST_EACH(a_bad_map_prints_error_first_even_without_a_terminal, LOADERS)
{
    write_file("bad.cub", "111\n1N\n");
    const struct outcome outcome = expect(1, "cub3d-tty %s bad.cub", LOADERS[_i]);
    ck_assert_mem_eq(outcome.err, "Error\nbad.cub:", 14);
    expect(1, "test -e a.cast");
}

TEST_EACH(help_fits_a_terminal_and_its_examples_are_valid_calls, COMMANDS)
{
    expect(0, "cub3d-tty %s --help >a && cub3d-tty help %s | cmp - a && ! grep '.\\{81\\}' a",
           COMMANDS[_i].name, COMMANDS[_i].name);
    expect(0, "sed -n '/^Examples/,$s/^  cub3d-tty .*/& --version/p' a >b && test -s b && sh -e b");
}

TEST(options_may_follow_the_map_whatever_the_environment)
{
    expect(0, "cp -r \"$MAPS\"/. . && cp room.cub ./-r.cub && cub3d-tty snapshot --size=9x3 -- "
              "-r.cub >a && POSIXLY_CORRECT=1 cub3d-tty snapshot room.cub --size 9x3 | cmp - a");
}

TEST(a_bundled_map_is_found_by_name_unless_a_file_has_it)
{
    expect(0, "mkdir x && cub3d-tty snapshot \"$SOURCE/maps/x.cub\" >a && cub3d-tty snapshot x | "
              "cmp - a && cub3d-tty snapshot x.cub | cmp - a");
    expect(1, "echo mine >x.cub && cub3d-tty snapshot x.cub");
    const struct outcome outcome = expect(1, "cub3d-tty snapshot dungen");
    assert_contains(outcome.err, "did you mean 'dungeon'?");
}

TEST(only_play_and_doctor_read_the_config_and_never_for_a_guest)
{
    write_file(".config/cub3d-tty/config", "FOV 70\nBIDN z forward\n");
    const struct outcome outcome = expect(2, "cub3d-tty x");
    assert_contains(outcome.err, "config:2:1: error");
    assert_contains(outcome.err, "did you mean 'BIND'?");
    expect(0, "cub3d-tty doctor 2>&1 | grep BIDN");
    assert_contains(expect(2, "cub3d-tty --guest x").err, "needs a terminal");
    assert_contains(expect(2, "XDG_CONFIG_HOME=$PWD/other cub3d-tty x").err, "needs a terminal");
    expect(0, "cub3d-tty snapshot x >a && HOME=/none cub3d-tty snapshot x | cmp - a");
}

TEST(the_command_line_overrides_the_config)
{
    write_file(".config/cub3d-tty/config", "LENIENT\n");
    write_file("bare.cub", "111\n1N1\n111\n");
    expect(2, "cub3d-tty bare.cub"); /* it loads, and then finds no terminal */
    expect(1, "cub3d-tty bare.cub --strict");
    expect(1, "cub3d-tty bare.cub --lenient=no");
}

TEST(doctor_shows_what_options_and_the_config_choose)
{
    write_file(".config/cub3d-tty/config", "MODE solid\n");
    const struct outcome outcome = expect(0, "cub3d-tty doctor --colors 16 --cell-shape 3");
    assert_contains(outcome.out, "(--colors 16): set by");
    assert_contains(outcome.out, "--mode solid: set by");
    assert_contains(outcome.out, "3.00 times as high as wide: set by");
}
