/* The map that the snapshot tests draw, and short ways to run a case and to read a report. */
#ifndef CASES_FIXTURE_H
#define CASES_FIXTURE_H

#include "cases/case.h"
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

/* The report as it would be printed, until the next call. Clears it. */
static inline const char *told(struct cub3d_report *report)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    report_write_text(&text, report, false);
    cub3d_report_clear(report);
    return buffer_text(&text);
}

struct judgement {
    enum verdict verdict;
    const char *text; /* all that the case had to say, until the next call */
};

static inline struct judgement judge(const char *path, bool update)
{
    static struct buffer text;
    struct cache cache = {0};
    struct case_failure failure = {0};
    struct cub3d_report report = {0};
    const struct case_options options = {.update = update, .width = 100};
    const enum verdict verdict = case_run(&cache, path, &options, &failure, &report);
    buffer_truncate(&text, 0);
    buffer_printf(&text, "%s\n%s%s", buffer_text(&failure.summary), buffer_text(&failure.details),
                  told(&report));
    buffer_free(&failure.summary);
    buffer_free(&failure.details);
    cache_free(&cache);
    return (struct judgement){verdict, buffer_text(&text)};
}

#endif
