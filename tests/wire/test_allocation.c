/* Stepping, drawing and encoding never allocate. */
#include <glob.h>
#include <stdlib.h>

#include "cells/depth.h"
#include "cells/glyph.h"
#include "cub3d/cub3d.h"
#include "support/test.h"

static size_t allocations;

/* The linker sends this program's and the library's calls through these. */
/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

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

START_TEST(no_mode_or_depth_allocates_on_any_bundled_map)
{
    glob_t maps;
    ck_assert_int_eq(glob(SOURCE_ROOT "/maps/*.cub", 0, NULL, &maps), 0);
    const struct cub3d_screen_options options = {48, 16, _i % MODE_COUNT, _i / MODE_COUNT,
                                                 .minimap = 1 + _i % 2};
    for (size_t i = (size_t)_i % 3; i < maps.gl_pathc; i += 3) {
        play(maps.gl_pathv[i], options, _i % (CUB3D_QUALITY_LOW + 1));
    }
    globfree(&maps);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_mode_or_depth_allocates_on_any_bundled_map, 0,
                        MODE_COUNT * DEPTH_COUNT);
}
