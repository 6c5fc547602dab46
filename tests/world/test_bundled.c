/* The maps in maps/. Each that has an exit has a winning replay of the same name in replays/. */
#include <glob.h>

#include "cub3d/screen.h"
#include "replay/file.h"
#include "support/arena.h"

#define MAPS SOURCE_ROOT "/maps/"

static struct cub3d_scene *load_cleanly(const char *path, enum cub3d_level level)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene =
        cub3d_scene_load(path, &(struct cub3d_scene_options){.level = level}, &report);
    ck_assert_msg(report.count == 0, "%s: %s", path, report.count ? report.items[0].message : "");
    return scene;
}

static void play_replay_to_a_win(const struct cub3d_scene *scene, const char *map)
{
    const char *const name = map + strlen(MAPS);
    struct buffer path = {0};
    buffer_printf(&path, SOURCE_ROOT "/tests/world/replays/%.*s.replay", (int)strcspn(name, "."),
                  name);
    struct cub3d_report report = {0};
    struct replay replay = {0};
    replay_load(&replay, buffer_text(&path), scene, &report);
    ck_assert_msg(report.count == 0, "%s: %s", name, report.count ? report.items[0].message : "");

    struct cub3d_game *const game = cub3d_game_new(scene, &replay.start, &report);
    ck_assert(game->players[0].actor.body.position.x == scene->spawn.x);
    ck_assert(game->players[0].actor.body.position.y == scene->spawn.y);
    struct replay_cursor cursor = {.replay = &replay};
    for (struct cub3d_command command; replay_next(&cursor, &command);) {
        cub3d_game_step(game, command);
    }
    ck_assert_msg(game->won, "%s is not won", name);
    cub3d_game_free(game);
    replay_free(&replay);
    buffer_free(&path);
}

TEST(every_map_loads_without_a_warning_and_can_be_won_if_it_has_an_exit)
{
    glob_t maps;
    ck_assert_int_eq(glob(MAPS "*.cub", 0, NULL, &maps), 0);
    ck_assert_uint_ge(maps.gl_pathc, 5);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        struct cub3d_scene *const scene = load_cleanly(maps.gl_pathv[i], CUB3D_LEVEL_DEFAULT);
        struct cub3d_game *const game = cub3d_game_new(scene, NULL, &(struct cub3d_report){0});
        if (game_view(game, NULL).has_exit) {
            play_replay_to_a_win(scene, maps.gl_pathv[i]);
        }
        cub3d_game_free(game);
        cub3d_scene_free(scene);
    }
    globfree(&maps);
}

/* The chooser finds a map's best time by that hash. */
TEST(a_skimmed_map_has_the_title_next_and_hash_of_a_whole_one)
{
    struct cub3d_scene *const whole = load_cleanly(MAPS "3-abbey.cub", CUB3D_LEVEL_DEFAULT);
    struct cub3d_scene *const skimmed = scene_skim(MAPS "3-abbey.cub", NULL);
    ck_assert_str_eq(skimmed->title, whole->title);
    ck_assert_str_eq(skimmed->next, whole->next);
    ck_assert_uint_eq(skimmed->hash, whole->hash);
    ck_assert(!skimmed->faces[FACE_NORTH] && !skimmed->lightmap.numbers);
    cub3d_scene_free(whole);
    cub3d_scene_free(skimmed);
}

TEST(the_school_map_passes_strict)
{
    cub3d_scene_free(load_cleanly(MAPS "school.cub", CUB3D_LEVEL_STRICT));
}

/* So that standing there costs no bytes. */
TEST(nothing_stirs_in_sight_of_the_showcase_spawn)
{
    struct cub3d_scene *const scene = load_cleanly(MAPS "x.cub", CUB3D_LEVEL_DEFAULT);
    struct cub3d_report report = {0};
    struct cub3d_screen *const screen =
        cub3d_screen_new(&(struct cub3d_screen_options){.minimap = CUB3D_MINIMAP_CORNER}, &report);
    for (int32_t degrees = 0; degrees < 360; degrees += 45) {
        const struct cub3d_start start = {.has_angle = true, .angle = degrees * CUB3D_DEGREE};
        struct cub3d_game *const game = cub3d_game_new(scene, &start, &report);
        const uint64_t first = cub3d_frame_hash(cub3d_screen_draw(screen, game));
        for (int look = 0; look < 12; look++) {
            hold(game, WAIT, 25 * LOOK_FRAME_TICKS);
            ck_assert_uint_eq(cub3d_frame_hash(cub3d_screen_draw(screen, game)), first);
        }
        cub3d_game_free(game);
    }
    cub3d_screen_free(screen);
    cub3d_scene_free(scene);
}
