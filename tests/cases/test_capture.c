#include <unistd.h>

#include "cases/capture.h"
#include "cases/fixture.h"
#include "replay/script.h"
#include "replay/source.h"

static struct cub3d_report report;

/* Plays a script, presses the key, and returns the case that it saved under `name`. */
static struct buffer capture_after(const char *map, const char *script, const char *name)
{
    struct cub3d_scene *const scene = load_map(map);
    struct source source = {.start.seed = 3, .has_seed = true};
    struct replay history = {0};
    ck_assert(replay_add_script(&source.script, span_of(script), place_in(NULL), &report));
    ck_assert(source_load(&source, scene, &history, &report));
    struct cub3d_game *const game = source_play(&source, scene, &report);
    const struct capture capture = {
        .map = map,
        .scene.level = CUB3D_LEVEL_LENIENT,
        .screen = {50, 15, CUB3D_MODE_QUADRANT, CUB3D_DEPTH_256, CUB3D_MINIMAP_CORNER, 70500,
                   17.0 / 9, "flat"},
        .game = game,
        .history = &history,
    };
    struct buffer path = {0};
    ck_assert(capture_save(&capture, &path, &report));
    ck_assert_str_eq(path.data, name);
    buffer_add_text(&path, ".snap");
    const struct judgement judgement = judge(path.data, false);
    ck_assert_msg(judgement.verdict == VERDICT_PASSED, "%.2000s", judgement.text);
    const struct buffer text = read_file(path.data);
    buffer_free(&path);
    cub3d_game_free(game);
    replay_free(&history);
    replay_free(&source.script);
    cub3d_scene_free(scene);
    return text;
}

TEST(a_view_of_a_quiet_maze_is_saved_as_a_pose)
{
    struct buffer text = capture_after(ROOM, "turn-right 0.6; forward 0.4", "room-001");
    assert_contains(text.data, "ANGLE 72.0\n");
    ck_assert_ptr_null(strstr(text.data, "SCRIPT"));
    ck_assert_int_eq(access("room-001.png", R_OK), 0);
    buffer_free(&text);
}

TEST(a_view_of_a_changed_world_is_saved_with_the_way_there)
{
    struct buffer text = capture_after(ARENA, "forward 0.6; use 0.1; wait 1", "arena-001");
    assert_contains(text.data, "SCRIPT use 6 ticks\n");
    buffer_free(&text);
}

TEST(no_file_is_overwritten)
{
    write_file("room-001.snap", "mine");
    write_file("room-002.png", "mine");
    struct buffer text = capture_after(ROOM, "", "room-003");
    buffer_free(&text);
    text = read_file("room-002.png");
    ck_assert_str_eq(text.data, "mine");
    ck_assert_int_ne(access("room-002.snap", F_OK), 0);
    buffer_free(&text);
}
