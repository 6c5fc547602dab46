/* The map that the snapshot tests draw, and a short way to run a case. */
#ifndef CASES_FIXTURE_H
#define CASES_FIXTURE_H

#include "cases/report/details.h"
#include "cases/run.h"
#include "support/test.h"

#define ARENA SOURCE_ROOT "/tests/golden/maps/arena.cub"
#define ROOM SOURCE_ROOT "/tests/golden/maps/room.cub"

static inline struct cub3d_scene *load_map(const char *path)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene = cub3d_scene_load(path, NULL, &report);
    ck_assert_ptr_nonnull(scene);
    cub3d_report_clear(&report);
    return scene;
}

struct judgement {
    enum verdict verdict;
    const char *text; /* all that the case had to say, until the next call */
};

static inline struct judgement judge(const char *path, bool update)
{
    static struct buffer text;
    struct cache cache = {0};
    struct case_result result;
    case_run(&result, &cache, path);
    if (update && result.is_acceptable) {
        case_accept(&result);
    }
    const enum verdict verdict = result.verdict;
    buffer_truncate(&text, 0);
    buffer_printf(&text, "%s\n", buffer_text(&result.summary));
    if (case_has_changed(&result)) {
        details_add(&text, &result.diff, 100, (struct panel_style){CUB3D_DEPTH_MONO, true});
    }
    buffer_add_text(&text, told(&result.report));
    case_result_free(&result);
    cache_free(&cache);
    return (struct judgement){verdict, buffer_text(&text)};
}

#endif
