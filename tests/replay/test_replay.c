#include "base/random.h"
#include "cases/fixture.h"
#include "replay/file.h"
#include "replay/recorder.h"
#include "replay/script.h"
#include "replay/source.h"

static struct cub3d_report report;

static struct replay script(const char *text)
{
    struct replay replay = {0};
    ck_assert_msg(replay_add_script(&replay, span_of(text), place_in(NULL), &report), "%s",
                  told(&report));
    return replay;
}

static void assert_same_runs(const struct replay *a, const struct replay *b)
{
    ck_assert_uint_eq(a->ticks, b->ticks);
    ck_assert_uint_eq(replay_run_count(a), replay_run_count(b));
    for (size_t i = 0; i < replay_run_count(a); i++) {
        const struct cub3d_command x = replay_run_at(a, i)->command;
        const struct cub3d_command y = replay_run_at(b, i)->command;
        ck_assert(x.turn == y.turn && x.forward == y.forward && x.right == y.right &&
                  x.run == y.run && x.use == y.use && x.fire == y.fire);
        ck_assert_uint_eq(replay_run_at(a, i)->ticks, replay_run_at(b, i)->ticks);
    }
}

TEST(a_script_gives_one_command_a_tick)
{
    struct replay wanted = {0};
    replay_append(&wanted, (struct cub3d_command){.forward = 100}, 90);
    replay_append(&wanted, (struct cub3d_command){.forward = -100, .turn = 2000, .run = true}, 30);
    replay_append(&wanted, (struct cub3d_command){.right = -40, .turn = -250, .fire = true}, 7);
    replay_append(&wanted, (struct cub3d_command){.use = true}, 1);
    replay_append(&wanted, (struct cub3d_command){0}, 120);
    struct replay read = script("forward 1.5; back+turn-right+run 0.5; left=40+turn-left=.25+fire "
                                "7 ticks; use 0.001; left+right 1; wait 1");
    assert_same_runs(&read, &wanted);
    replay_free(&read);
    replay_free(&wanted);
}

static const char *const SPELLINGS[] = {
    "FORWARD+Use 1",        " forward + use   1.0 ; ", "use+forward 1s",
    "forward+use 1 second", "forward+use 60 ticks",    "forward+use .5\nforward+use .5;;wait 0"};

TEST_EACH(a_step_may_be_typed_in_any_usual_way, SPELLINGS)
{
    struct replay plain = script("forward+use 1");
    struct replay other = script(SPELLINGS[_i]);
    assert_same_runs(&other, &plain);
    replay_free(&plain);
    replay_free(&other);
}

static const char *const BAD_SCRIPTS[][2] = {
    {"forwrd 1", "did you mean 'forward'?"},
    {"forward", "needs an action and a time"},
    {"1", "needs an action and a time"},
    {"forward -1", "needs an action and a time"},
    {"forward 1,5", "needs an action and a time"},
    {"forward nan", "needs an action and a time"},
    {"forward 1 use 1", "steps with ';'"},
    {"forward=101 1", "no amount for forward"},
    {"forward=0.5 1", "a whole percent"},
    {"wait 1.5 ticks", "whole ticks"},
    {"wait 1.000 ticks", "whole ticks"},
    {"fire=1 1", "no amount for fire"},
    {"forward+ 1", "is not an action"},
    {"wait 999999999", "100 hours"},
    {"wait 360000; fire 1", "over 100 hours"},
};

TEST_EACH(a_bad_step_is_named, BAD_SCRIPTS)
{
    struct replay replay = {0};
    ck_assert(!replay_add_script(&replay, span_of(BAD_SCRIPTS[_i][0]), place_in(NULL), &report));
    const char *const text = told(&report);
    assert_contains(text, BAD_SCRIPTS[_i][1]);
    replay_free(&replay);
}

TEST(a_cursor_follows_a_replay_that_grows)
{
    struct replay replay = {0};
    struct replay_cursor cursor = {.replay = &replay};
    struct cub3d_command command;
    for (int32_t tick = 0; tick < 6; tick++) {
        ck_assert(!replay_next(&cursor, &command));
        replay_append(&replay, (struct cub3d_command){.turn = tick / 2}, 1);
        ck_assert(replay_next(&cursor, &command));
        ck_assert_int_eq(command.turn, tick / 2);
    }
    ck_assert_uint_eq(replay_run_count(&replay), 3);
    replay_free(&replay);
}

TEST_TIMES(any_replay_comes_back_from_its_file_unchanged, 6)
{
    uint64_t random = (uint64_t)_i;
    struct cub3d_scene *const scene = load_map(ROOM);
    const struct cub3d_start start = {UINT64_MAX - random, true,    true,
                                      65000.0 / (3 + _i),  2.0 / 3, -1 - _i};
    struct replay saved = replay_begin(scene, start);
    replay_append(&saved, (struct cub3d_command){.turn = _i % 2 ? INT32_MIN : INT32_MAX}, 1);
    for (int i = 0; i < 500; i++) {
        const uint32_t bits = random_below(&random, 8);
        const struct cub3d_command command = {(int32_t)random_below(&random, 40001) - 20000,
                                              (int8_t)((int)random_below(&random, 201) - 100),
                                              (int8_t)((int)random_below(&random, 201) - 100),
                                              bits & 1,
                                              bits & 2,
                                              bits & 4};
        replay_append(&saved, command, 1 + random_below(&random, 1000));
    }
    struct replay loaded = {0};
    struct recorder recorder;
    ck_assert(recorder_open(&recorder, "a.replay", &report));
    recorder_end_game(&recorder, &saved, "a\nmap.cub");
    recorder_close(&recorder);
    ck_assert(replay_load(&loaded, "a.replay", scene, &report));
    ck_assert_uint_eq(report.count, 0);
    assert_same_runs(&loaded, &saved);
    ck_assert(loaded.start.seed == start.seed && loaded.start.angle == saved.start.angle);
    ck_assert(loaded.start.x == saved.start.x && loaded.start.y == saved.start.y);
    replay_free(&saved);
    replay_free(&loaded);
    cub3d_scene_free(scene);
}

static const struct {
    const char *file;
    bool loads;
    const char *message;
} FILES[] = {
    {"REPLAY 1\nSCENE 1234\nSTEP wait 1\n", true, "the map has changed"},
    {"REPLAY 1\nRULES 999\n", true, "rules have changed"},
    {"REPLAY 3\n", false, "versions up to 2"},
    {"REPLAY 1\nJOIN 0 Ann\n", false, "JOIN"},
    {"REPLAY 2\nJOIN 32 Ann\n", false, "from 0 to 31, and a name"},
    {"REPLAY 2\nHOLD 0 fyre\n", false, "did you mean 'fire'?"},
    {"REPLAY 2\nSTEP wait 1\nTICKS 1\n", false, "must come after"},
    {"", false, "not a replay"},
    {"REPLAY 1\nSTPE wait 1\n", false, "did you mean 'STEP'?"},
    {"REPLAY 1\nSTEP wait 1; fyre 1\n", false, "a.replay:2:14: error"},
    {"REPLAY 1\nSEED 1\nSEED 2\n", false, "repeated-key"},
};

TEST_EACH(a_replay_that_does_not_fit_says_why, FILES)
{
    struct cub3d_scene *const scene = load_map(ROOM);
    struct replay replay = {0};
    write_file("a.replay", FILES[_i].file);
    ck_assert_int_eq(replay_load(&replay, "a.replay", scene, &report), FILES[_i].loads);
    const char *const text = told(&report);
    assert_contains(text, FILES[_i].message);
    replay_free(&replay);
    cub3d_scene_free(scene);
}

TEST(options_override_the_start_and_a_script_follows_the_replay)
{
    struct cub3d_scene *const scene = load_map(ROOM);
    write_file("a.replay", "REPLAY 1\r\nSEED 5\r\nANGLE 10\r\nSTEP fire 3 ticks # bang\r\n");
    struct source source = {
        .path = "a.replay", .start = {.has_angle = true, .angle = 7}, .script = script("use 1")};
    struct replay input = {0};
    struct replay wanted = script("fire 3 ticks; use 1");
    ck_assert(source_load(&source, scene, &input, &report));
    ck_assert(input.start.seed == 5 && input.start.angle == 7 && !input.start.has_position);
    assert_same_runs(&input, &wanted);
    replay_free(&wanted);
    replay_free(&input);
    replay_free(&source.script);
    cub3d_scene_free(scene);
}
