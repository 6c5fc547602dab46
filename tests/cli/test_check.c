#include "support/shell.h"

#define HEADER ALL_WALLS("w.xpm") "F 1,2,3\nC 1,2,3\n"

static void write_maps(void)
{
    write_file("w.xpm", "\"1 1 1 1\" \"a c red\" \"a\"");
    write_file("good.cub", HEADER "1111\n1N01\n1111\n");
    write_file("corner.cub", HEADER "111\n1N01\n1111\n");
    write_file("\033<\".cub", HEADER "11111\n1N\03300\n11111\n");
}

TEST(a_warning_passes_unless_strict_and_can_be_allowed)
{
    write_maps();
    const struct outcome outcome = expect(0, "cub3d-tty check good.cub corner.cub");
    ck_assert_str_eq(outcome.out, "good.cub: ok\ncorner.cub: ok, 1 warning\n");
    ck_assert(span_starts_with(span_of(outcome.err), "corner.cub:8:3: warning: "));
    expect(1, "cub3d-tty check --strict corner.cub");
    ck_assert_str_eq(expect(0, "cub3d-tty check --strict corner.cub --allow open-corner").err, "");
}

TEST(error_comes_first_and_every_map_is_checked_with_nothing_raw)
{
    write_maps();
    const struct outcome outcome =
        expect(1, "cub3d-tty check corner.cub gone.cub ?\\<*.cub good.cub");
    ck_assert(span_starts_with(span_of(outcome.err), "Error\ncorner.cub:8:3: warning: "));
    assert_contains(outcome.err, "[unreadable]");
    assert_contains(outcome.err, "\\x1b<\".cub:8:3: error: unknown grid character '\\x1b'");
    assert_contains(outcome.out, "gone.cub: failed, 1 error\n");
    assert_contains(outcome.out, "good.cub: ok\n");
    ck_assert(!strchr(outcome.out, '\033') && !strchr(outcome.err, '\033'));
}

TEST(json_is_valid_whatever_the_name)
{
    write_maps();
    ck_assert_str_eq(expect(1, "cub3d-tty check --format json good.cub ?\\<*.cub >out").err, "");
    const struct outcome outcome =
        expect(0, "jq -c '.maps[] | [.file, .ok, (.findings[] | .name, .line, .column)]' out");
    ck_assert_str_eq(outcome.out, "[\"good.cub\",true]\n[\"\\u001b<\\\".cub\",false,"
                                  "\"unknown-tile\",8,3,\"open-unreachable\",8,5]\n");
}

TEST(outside_check_each_kind_of_warning_shows_once)
{
    write_file("m.cub", " 1 \n1N1\n101\n 1 \n");
    expect(0, "cub3d-tty check --lenient m.cub 2>&1 | grep -c open-corner | grep -qx 4");
    const struct outcome outcome = expect(0, "cub3d-tty snapshot --lenient m.cub");
    assert_contains(outcome.err, "more not shown; `cub3d-tty check` lists");
    expect(0, "cub3d-tty snapshot --lenient m.cub 2>&1 | grep -c open-corner | grep -qx 1");
}

TEST(a_folder_stands_for_the_maps_under_it_and_an_empty_one_fails)
{
    write_maps();
    write_file("m/b.cub", HEADER "111\n1N1\n111\n");
    write_file("m/a/a.cub", HEADER "111\n1N1\n111\n");
    write_file("m/notes/notes.txt", "no map");
    ck_assert_str_eq(expect(0, "cub3d-tty check m good.cub").out,
                     "m/a/a.cub: ok\nm/b.cub: ok\ngood.cub: ok\n");
    ck_assert_str_eq(expect(0, "cub3d-tty check --format json m | jq '.maps | length'").out, "2\n");
    assert_contains(expect(1, "cub3d-tty check m/notes").err, "no .cub file");
}

TEST(the_command_that_an_unknown_tile_offers_works_as_it_is)
{
    write_maps();
    write_file("it's $x.cub", HEADER "1111\n1Nk1\n1111\n");
    const struct outcome outcome =
        expect(0, "cub3d-tty snapshot it*.cub 2>&1 | tail -n 1 | "
                  "sed 's/.*: cub3d-tty/cub3d-tty check/' >again; . ./again");
    ck_assert_str_eq(outcome.out, "it's $x.cub: ok, 1 warning\n");
}
