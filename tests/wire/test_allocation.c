/* Stepping, drawing and encoding never allocate, and what does allocate says when it fails. */
#include <glob.h>
#include <stdlib.h>

#include "cells/depth.h"
#include "cells/glyph.h"
#include "cub3d/cub3d.h"
#include "support/allocations.h"
#include "support/test.h"

static void play(const char *map, struct cub3d_screen_options options, enum cub3d_quality quality)
{
    struct cub3d_report report = {0};
    allocations = 0;
    struct cub3d_scene *const scene = cub3d_scene_load(map, NULL, &report);
    struct cub3d_game *const game = cub3d_game_new(scene, NULL, &report);
    struct cub3d_screen *const screen = cub3d_screen_new(&options, &report);
    struct cub3d_encoder *const encoder = cub3d_encoder_new(
        options.columns, options.rows,
        (struct cub3d_encoder_options){quality, .quirks.synchronized = true}, &report);
    const size_t at_start = allocations;
    for (int tick = 0; tick < 600; tick++) {
        cub3d_game_step(game, (struct cub3d_command){tick / 100 * 300, CUB3D_FULL_THRUST,
                                                     .use = tick % 50 == 0, .fire = true});
        if (tick % 40 == 0) {
            cub3d_encoder_encode(encoder, cub3d_screen_draw(screen, game), 2000);
        }
    }
    const size_t since = allocations - at_start;
    ck_assert_uint_gt(at_start, 0);
    ck_assert_msg(since == 0, "%zu allocations on %s", since, map);
    cub3d_encoder_free(encoder);
    cub3d_screen_free(screen);
    cub3d_game_free(game);
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
}

/* Each mode and depth gets a third of the maps, and a minimap and a quality for each. */
TEST_TIMES(no_mode_or_depth_allocates_on_any_bundled_map, MODE_COUNT *DEPTH_COUNT)
{
    glob_t maps;
    ck_assert_int_eq(glob(SOURCE_ROOT "/maps/*.cub", 0, NULL, &maps), 0);
    for (size_t i = (size_t)(_i + _i / MODE_COUNT) % 3; i < maps.gl_pathc; i += 3) {
        const struct cub3d_screen_options options = {48, 16, _i % MODE_COUNT, _i / MODE_COUNT,
                                                     .minimap = 1 + i % 2};
        play(maps.gl_pathv[i], options, i % (CUB3D_QUALITY_LOW + 1));
    }
    globfree(&maps);
}

TEST_TIMES(a_game_screen_or_encoder_that_finds_no_memory_says_so, MODE_COUNT)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene =
        cub3d_scene_load(SOURCE_ROOT "/maps/2-town.cub", NULL, &report);
    const struct cub3d_screen_options options = {48, 16, _i, CUB3D_DEPTH_256,
                                                 .minimap = CUB3D_MINIMAP_CORNER};
    size_t count = 0;
    for (bool failed = true; failed; count++) {
        failing_allocation = allocations + 1 + count;
        struct cub3d_game *const game = cub3d_game_new(scene, NULL, &report);
        struct cub3d_screen *const screen = cub3d_screen_new(&options, &report);
        struct cub3d_encoder *const encoder =
            cub3d_encoder_new(48, 16, (struct cub3d_encoder_options){0}, &report);
        failed = allocations >= failing_allocation;
        failing_allocation = 0;
        ck_assert_msg(!game + !screen + !encoder == failed, "at allocation %zu", count);
        ck_assert_str_eq(report.count ? report.items[0].name : "", failed ? "no-memory" : "");
        cub3d_encoder_free(encoder);
        cub3d_screen_free(screen);
        cub3d_game_free(game);
        cub3d_report_clear(&report);
    }
    ck_assert_uint_gt(count, 10);
    cub3d_scene_free(scene);
}
