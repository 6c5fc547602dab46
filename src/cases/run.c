#include "cases/run.h"

#include "cases/expect.h"
#include "export/export.h"

struct cub3d_game *case_play(const struct case_file *file, struct cache *cache,
                             struct cub3d_report *report)
{
    const struct settings *const settings = &file->settings;
    const struct cub3d_scene *const scene =
        cache_scene(cache, settings->map, &settings->scene, report);
    return scene ? source_play(&settings->source, scene, report) : NULL;
}

/* Adds each EXPECT that doesn't hold to the summary. False if one can't be understood. */
static bool check_state(struct case_result *result, const struct cub3d_game *game)
{
    const struct buffer *const list = &result->file.settings.expectations;
    if (!list->size) {
        return true;
    }
    struct buffer state = {0};
    export_json(&state, &result->actual.frame, game);
    bool understood = !state.failed || report_no_memory(&result->report);
    const struct expectation *const expectations = (const struct expectation *)list->data;
    for (size_t i = 0; understood && i < list->size / sizeof *expectations; i++) {
        understood =
            expect_check(&expectations[i], buffer_span(&state), &result->summary, &result->report);
    }
    buffer_free(&state);
    return understood;
}

static void judge(struct case_result *result)
{
    struct buffer *const summary = &result->summary;
    const bool state_holds = !summary->size && !summary->failed;
    const enum stored stored = case_read_stored(&result->file, &result->report);
    result->diff =
        diff_snapshots(&result->file.stored, &result->actual, result->file.settings.tolerance);
    const bool frame_holds = diff_is_tolerable(&result->diff);
    result->is_acceptable = state_holds && !frame_holds && stored != STORED_PRECIOUS;
    if (stored != STORED_NOTHING && stored != STORED_FRAME) {
        return;
    }
    result->verdict = state_holds && frame_holds ? VERDICT_PASSED : VERDICT_FAILED;
    buffer_add_text(summary, state_holds || frame_holds ? "" : "; ");
    if (stored == STORED_NOTHING) {
        buffer_printf(summary, "it has no expected frame yet%s",
                      state_holds ? "; --update writes one" : "");
    } else if (!frame_holds) {
        diff_add_summary(summary, &result->diff);
    }
}

void case_run(struct case_result *result, struct cache *cache, const char *path)
{
    *result = (struct case_result){.verdict = VERDICT_BROKEN};
    const struct settings *const settings = &result->file.settings;
    struct cub3d_report *const report = &result->report;
    struct cub3d_game *const game =
        case_load(&result->file, path, report) ? case_play(&result->file, cache, report) : NULL;
    if (game &&
        cache_draw(cache, &settings->screen, settings->hud, game, &result->actual, report) &&
        check_state(result, game)) {
        judge(result);
    }
    cub3d_game_free(game);
}

void case_result_free(struct case_result *result)
{
    case_free(&result->file);
    buffer_free(&result->summary);
    cub3d_report_clear(&result->report);
}

bool case_has_changed(const struct case_result *result)
{
    return result->file.stored.frame.cells && (result->diff.count || !result->diff.same_shape);
}

const char *case_reason(const struct case_result *result)
{
    const struct cub3d_report *const report = &result->report;
    for (size_t i = 0; result->verdict == VERDICT_BROKEN && i < report->count; i++) {
        if (report->items[i].severity == CUB3D_ERROR) {
            return report->items[i].message;
        }
    }
    return buffer_text(&result->summary);
}

void case_accept(struct case_result *result)
{
    if (result->verdict == VERDICT_BROKEN) {
        cub3d_report_clear(&result->report); /* it tells of damage that is about to go */
    }
    if (!result->file.stored.frame.cells) {
        buffer_truncate(&result->summary, 0);
    }
    result->is_acceptable = false;
    result->verdict = case_rewrite(&result->file, &result->actual, &result->report)
                          ? VERDICT_UPDATED
                          : VERDICT_BROKEN;
}
