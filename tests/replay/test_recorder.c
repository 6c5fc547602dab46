#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "replay/recorder.h"
#include "support/test.h"

static struct cub3d_report report;
static struct recorder recorder;
static struct replay game;

static void tick(int8_t forward, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        replay_append(&game, (struct cub3d_command){.forward = forward}, 1);
        ck_assert(recorder_update(&recorder, &game, "first.cub"));
    }
}

static void end_game(void)
{
    recorder_end_game(&recorder, &game, "first.cub");
    replay_free(&game);
}

static void assert_ends_with(const char *path, const char *end)
{
    struct buffer text = read_file(path);
    ck_assert_msg(span_ends_with(buffer_span(&text), end), "%s", text.data);
    buffer_free(&text);
}

TEST_TIMES(a_game_without_a_move_changes_nothing, 2)
{
    write_file("old.replay", "old");
    ck_assert(recorder_open(&recorder, _i ? "old.replay" : "new.replay", &report));
    tick(0, 100);
    end_game();
    recorder_close(&recorder);
    assert_ends_with("old.replay", "old");
    ck_assert_int_ne(access("new.replay", F_OK), 0);
}

TEST(the_file_is_whole_after_every_tick)
{
    write_file("a.replay", "REPLAY 1\n# A longer game than the one that takes its place.\n");
    ck_assert(recorder_open(&recorder, "a.replay", &report));
    tick(0, 3);
    tick(100, 1);
    assert_ends_with("a.replay", "\nSTEP wait 3 ticks\nSTEP forward 1 tick\n");
    tick(100, 10);
    tick(0, 2);
    assert_ends_with("a.replay", "\nSTEP wait 3 ticks\nSTEP forward 11 ticks\nSTEP wait 2 ticks\n");
    end_game();
    recorder_close(&recorder);
}

static const char *const NAMES[][2] = {
    {"a.b/run", "a.b/run-2"}, {"a.b/.run", "a.b/.run-2"}, {"a.b/r.1.txt", "a.b/r.1-2.txt"}};

TEST_EACH(later_games_get_free_numbered_names, NAMES)
{
    write_file(NAMES[_i][0], "old");
    ck_assert(recorder_open(&recorder, NAMES[_i][0], &report));
    tick(100, 2);
    end_game();
    tick(-100, 2);
    end_game();
    recorder_close(&recorder);
    assert_ends_with(NAMES[_i][0], "\n\nSTEP forward 2 ticks\n");
    assert_ends_with(NAMES[_i][1], "\n\nSTEP back 2 ticks\n");
    const char *const text = told(&report);
    assert_contains(text, NAMES[_i][1]);
}

TEST(a_pipe_gets_each_game_in_turn)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    ck_assert(recorder_open(&recorder, "pipe", &report));
    tick(100, 2);
    end_game();
    tick(-100, 3);
    end_game();
    recorder_close(&recorder);
    char piped[1000] = "";
    ck_assert_int_gt(read(reader, piped, sizeof piped - 1), 0);
    close(reader);
    assert_contains(piped, "\n\nSTEP forward 2 ticks\n# A game on first.cub");
    assert_contains(piped, "\n\nSTEP back 3 ticks\n");
}

TEST(a_full_disk_is_told_at_the_first_move_and_only_once)
{
    ck_assert(recorder_open(&recorder, "/dev/full", &report));
    replay_append(&game, (struct cub3d_command){.fire = true}, 1);
    ck_assert(!recorder_update(&recorder, &game, "first.cub"));
    tick(100, 2);
    end_game();
    recorder_close(&recorder);
    ck_assert_uint_eq(report.errors, 1);
    cub3d_report_clear(&report);
}

TEST(a_shared_game_is_whole_after_every_update)
{
    const struct entry entries[] = {
        {ENTRY_JOIN, 3, .text = span_of("Ann # Lee")},
        {.kind = ENTRY_TICK},
        {.kind = ENTRY_TICK},
        {ENTRY_COMMAND, 3, .command = {.turn = -500, .fire = true}},
        {.kind = ENTRY_TICK},
        {ENTRY_LEAVE, .player = 3},
    };
    static const char *const ENDINGS[] = {
        "PLAYER \"Ann # Lee\"\n\nJOIN 3 Ann # Lee\n", "Lee\nTICKS 1\n",  "Lee\nTICKS 2\n",
        "Lee\nTICKS 2\nHOLD 3 turn-left=0.5+fire\n",  "fire\nTICKS 1\n", "fire\nTICKS 1\nLEAVE 3\n",
    };
    game = (struct replay){.is_shared = true, .player = {"Ann # Lee"}};
    ck_assert(recorder_open(&recorder, "a.replay", &report));
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        ck_assert(replay_add_entry(&game, &entries[i]));
        ck_assert(recorder_update(&recorder, &game, "first.cub"));
        struct buffer text = read_file("a.replay");
        assert_contains(text.data, "\nREPLAY 2\n");
        ck_assert_msg(span_ends_with(buffer_span(&text), ENDINGS[i]), "%s", text.data);
        buffer_free(&text);
    }
    end_game();
    recorder_close(&recorder);
}
