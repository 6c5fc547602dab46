/*
 * Each folder of tests/released holds files that a release wrote or read. They are never edited.
 * tests/example is 0.1.0's too.
 */
#include "support/console.h"
#include "support/shell.h"

static void copy_samples(void)
{
    expect(0, "cp \"$SOURCE\"/tests/released/0.1.0/* .");
}

TEST(cases_pass_with_their_replays_and_palettes)
{
    copy_samples();
    const struct outcome outcome = expect(0, "cub3d-tty test .");
    assert_contains(outcome.out, "3 passed, 0 failed");
    ck_assert_str_eq(outcome.err, "");
}

TEST(a_replay_ends_in_the_same_state)
{
    copy_samples();
    const struct outcome outcome =
        expect(0, "cub3d-tty snapshot goal.cub --replay goal.replay --format json | jq -e "
                  "--slurpfile old goal.json '. == . * $old[0]'");
    ck_assert_str_eq(outcome.err, "");
}

TEST(check_writes_the_same_json)
{
    copy_samples();
    expect(0, "cub3d-tty check --format json goal.cub absent.cub | diff - check.json");
}

TEST(the_config_file_sets_options_and_keys)
{
    copy_samples();
    expect(0, "mkdir -p .config/cub3d-tty && mv config .config/cub3d-tty");
    struct console *const console = console_play((struct launch){.arguments = WORDS("hall.cub")});
    console_await_picture(console, WORDS("hall.cub", "--mode", "ascii", "--fov", "90"));
    console_type(console, "q");
    console_await_restored(console);
    ck_assert_int_eq(console->status, 0);
    ck_assert_uint_eq(console_count(console, "config"), 0);
    console_free(console);
}
