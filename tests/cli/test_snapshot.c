#include "support/shell.h"

#define SNAPSHOT "cub3d-tty snapshot \"$MAPS/arena.cub\" "

static const char *const FORMATS[][2] = {
    {"ansi", "out"}, {"text", "txt"}, {"png", "PNG"}, {"svg", "svg"}, {"json", "json"}};

TEST_EACH(the_extension_chooses_the_format, FORMATS)
{
    expect(0, SNAPSHOT "-o a.%s && " SNAPSHOT "--format %s | cmp - a.%s", FORMATS[_i][1],
           FORMATS[_i][0], FORMATS[_i][1]);
    expect(0, SNAPSHOT "-o b.txt --format %s && cmp b.txt a.%s", FORMATS[_i][0], FORMATS[_i][1]);
}

TEST_EACH(the_environment_changes_nothing, FORMATS)
{
    expect(0,
           SNAPSHOT "--format %s --minimap corner --script 'forward 0.55' >a && cd \"$MAPS\" && "
                    "TERM=dumb NO_COLOR=1 COLORTERM= COLUMNS=9 LINES=9 LC_ALL=de_DE.ISO-8859-1 "
                    "cub3d-tty snapshot arena.cub --format %s --minimap corner --script 'forward "
                    "0.55' | cmp - \"$HOME/a\"",
           FORMATS[_i][0], FORMATS[_i][0]);
}

TEST(text_is_plain_ascii_of_the_size_asked)
{
    ck_assert_str_eq(
        expect(0, SNAPSHOT
               "--format text --size 33x7 --minimap corner | LC_ALL=C grep -c '^[ -~]\\{33\\}$'")
            .out,
        "7\n");
}

TEST(ansi_rows_each_end_in_a_reset)
{
    ck_assert_str_eq(expect(0, SNAPSHOT "| grep -c '\033\\[0m$'").out, "24\n");
}

TEST(json_holds_the_state_after_the_last_step)
{
    expect(0, SNAPSHOT "--format json --pos 3.5,3.5 --angle 30 --script 'turn-right 0.5; use 0.1; "
                       "wait 1; fire 1 tick' | jq -e '"
                       ".tick == 97 and (.frame_hash | length) == 16 and .deaths == 0 and "
                       ".pickups_left == 1 and .won == false and .shots == 1 and "
                       "(.player | del(.health, .keys)) == "
                       "{x: 3.5, y: 3.5, angle: 90, vx: 0, vy: 0, alive: true} and "
                       ".doors[0] == {x: 4, y: 3, open: 1} and .doors[1].open == 0 and "
                       "(.asteroids | length) == 5 and (.asteroids[0] | keys) == [\"vx\", \"vy\", "
                       "\"x\", \"y\"] and .lasers[0].y == 3.5 and "
                       ".waypoint == {x: 12.5, y: 4.5, bearing: 6.34}'");
    expect(0, "cub3d-tty snapshot \"$MAPS/room.cub\" --format json | jq -e 'has(\"waypoint\") and "
              ".waypoint == null and .doors == []'");
}

TEST(any_name_of_a_map_gives_valid_output)
{
    expect(0, "cp -r \"$MAPS\"/. . && name=$(printf '<&\"\\047\\033\\001\\377.cub') && mv room.cub "
              "\"$name\" && "
              "cub3d-tty snapshot \"$name\" --format json | jq -e .tick && cub3d-tty snapshot "
              "\"$name\" --mode ascii --format svg | xmllint --noout -");
}

TEST(a_failed_write_is_reported_and_leaves_the_old_file)
{
    struct outcome outcome = expect(1, SNAPSHOT ">/dev/full");
    assert_contains(outcome.err, "No space left");
    outcome = expect(1, "echo old >a.svg; ulimit -f 2; " SNAPSHOT "-o a.svg");
    assert_contains(outcome.err, "a.svg: error: can't write it");
    ck_assert_str_eq(expect(0, "cat a.svg; ls -A").out, "old\na.svg\n");
    outcome = expect(0, "{ " SNAPSHOT "--size 500x200; echo \"ended $?\" >&2; } | true");
    assert_contains(outcome.err, "Broken pipe");
    assert_contains(outcome.err, "ended 1");
}

TEST(the_output_never_replaces_the_map)
{
    expect(2, "cp -r \"$MAPS\"/. . && cub3d-tty snapshot room.cub -o ./room.cub");
    expect(0, "cmp room.cub \"$MAPS/room.cub\"");
}
