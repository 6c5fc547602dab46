/* `test`: runs the cases, accepts what it is told to, and writes the results. */
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/path.h"
#include "cases/report/details.h"
#include "cases/report/diff_images.h"
#include "cases/report/results.h"
#include "cases/report/review.h"
#include "cases/sidecar.h"
#include "cli/cli.h"
#include "cli/guard.h"
#include "cli/output.h"

struct runner {
    const struct settings *settings;
    struct suite suite;
    struct cache cache;
    struct results results;
    struct buffer to_review; /* of pointers to the suite's paths */
};

/* Writes what goes with a case, now that its verdict stands, and frees the result. */
static void finish_case(struct runner *runner, struct case_result *result, const char *note)
{
    const struct settings *const settings = runner->settings;
    const char *const path = result->file.path;
    if ((settings->update || settings->review) && result->verdict < VERDICT_FAILED) {
        const struct snapshot *const expected =
            result->verdict == VERDICT_UPDATED ? &result->actual : &result->file.stored;
        if (!sidecar_update(&runner->suite, path, &expected->frame, settings->pictures,
                            &result->report)) {
            result->verdict = VERDICT_BROKEN;
        }
    }
    struct buffer image = {0};
    if (settings->save_diffs && result->verdict == VERDICT_FAILED && case_has_changed(result) &&
        diff_images_save(settings->save_diffs, path, &result->diff, &image, &result->report)) {
        note = note ? note : image.data;
    }
    results_add(&runner->results, result, note);
    buffer_free(&image);
    case_result_free(result);
}

static void run_entry(struct runner *runner, const struct suite_entry *entry)
{
    struct case_result result = {.file.path = entry->path, .verdict = VERDICT_BROKEN};
    const struct place place = place_in(entry->path);
    if (entry->error == SUITE_NO_CASES) {
        report_error(&result.report, place, "no-cases", "no .snap case was found here");
    } else if (entry->error) {
        report_error(&result.report, place, "unreadable", "can't read it: %s",
                     strerror(entry->error));
    } else {
        case_run(&result, &runner->cache, entry->path);
    }
    if (result.is_acceptable && runner->settings->review) {
        buffer_add(&runner->to_review, &entry->path, sizeof entry->path);
        case_result_free(&result);
        return;
    }
    if (result.is_acceptable && runner->settings->update) {
        case_accept(&result);
    }
    finish_case(runner, &result, NULL);
}

/* Each case runs once more, so that only one case's frames are ever held. */
static void review_all(struct runner *runner, struct cub3d_report *report)
{
    static const char *const NOTES[] = {[DECISION_REJECT] = "rejected",
                                        [DECISION_SKIP] = "skipped",
                                        [DECISION_QUIT] = "not reviewed"};
    const char *const *const paths = (const char *const *)runner->to_review.data;
    const size_t count = runner->to_review.size / sizeof *paths;
    struct session session;
    bool is_open = count && session_open(&session, (struct session_options){0}, report);
    for (size_t i = 0; i < count; i++) {
        struct case_result result;
        case_run(&result, &runner->cache, paths[i]);
        if (!result.is_acceptable) {
            finish_case(runner, &result, NULL);
            continue;
        }
        const enum decision decision =
            is_open ? review_case(&session, &result, i + 1, count) : DECISION_QUIT;
        if (decision == DECISION_ACCEPT) {
            case_accept(&result);
        } else if (decision == DECISION_QUIT && is_open) {
            session_close(&session);
            is_open = false;
        }
        finish_case(runner, &result, NOTES[decision]);
    }
    if (is_open) {
        session_close(&session);
    }
}

static bool wants_junit(const struct settings *settings)
{
    return settings_given(settings, OPTION_TEST_FORMAT)
               ? settings->test_format == TEST_JUNIT
               : settings->output && span_ends_with(span_of(settings->output), ".xml");
}

static struct results_options results_options_of(const struct settings *settings)
{
    struct results_options options = {
        .quiet = settings->quiet,
        .brief = settings->review,
        .width = DETAILS_LOG_WIDTH,
        .style = {CUB3D_DEPTH_MONO, true},
        .junit = wants_junit(settings),
        .html = settings->report != NULL,
    };
    if (!options.junit && !is_standard_output(settings->output)) {
        return options; /* the log goes to a file */
    }
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col) {
        options.width = size.ws_col;
    }
    if (wants_color(STDOUT_FILENO)) {
        const struct clues clues = clues_from_environment();
        const struct traits traits = detect(&clues);
        options.style = (struct panel_style){traits.depth, traits.unicode};
    }
    return options;
}

static bool share_a_file(const char *a, const char *b)
{
    if (is_standard_output(a) || is_standard_output(b)) {
        return is_standard_output(a) && is_standard_output(b);
    }
    struct buffer way = {0};
    path_add_relative(&way, a, b);
    const bool same = strcmp(buffer_text(&way), path_name(a)) == 0;
    buffer_free(&way);
    return same;
}

static const char *find_conflict(const struct settings *settings)
{
    if (settings->update && settings->review) {
        return "--update accepts every frame, so there would be none to --review";
    }
    if (settings->pictures && !settings->update && !settings->review) {
        return "--pictures goes with --update or --review";
    }
    if (settings->review && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
        return "--review needs a terminal; without one, use --report FILE.html";
    }
    if (settings->report && share_a_file(settings->report, settings->output)) {
        return "--report and the results can't both go to one place";
    }
    return NULL;
}

static bool check_call(struct runner *runner, struct cub3d_report *report)
{
    const char *const conflict = find_conflict(runner->settings);
    if (conflict) {
        return refuse_call(report, "%s", conflict);
    }
    const char *const outputs[] = {runner->settings->output, runner->settings->report};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (!guard_output(outputs[i], KIND_OTHER, report)) {
            return false;
        }
        if (!is_standard_output(outputs[i]) && suite_reads(&runner->suite, outputs[i])) {
            return refuse_overwrite(outputs[i], report);
        }
    }
    return true;
}

static void write_results(const struct runner *runner, struct cub3d_report *report)
{
    const struct settings *const settings = runner->settings;
    const struct results *const results = &runner->results;
    const bool junit = results->options.junit;
    if (settings->report) {
        folder_make_for(settings->report, 0777);
        save_output(settings->report, &results->html, report);
    }
    save_output(settings->output, junit ? &results->junit : &results->log, report);
    if (junit && !is_standard_output(settings->output) &&
        !(settings->report && is_standard_output(settings->report))) {
        save_output(NULL, &results->log, report);
    }
}

static enum exit_status run_suite(struct runner *runner, struct cub3d_report *report)
{
    if (runner->settings->save_diffs) {
        diff_images_clear(runner->settings->save_diffs, &runner->suite);
    }
    for (size_t i = 0; i < suite_size(&runner->suite); i++) {
        run_entry(runner, suite_at(&runner->suite, i));
    }
    review_all(runner, report);
    if (runner->suite.entries.failed || runner->to_review.failed) {
        report_no_memory(report);
    }
    const bool passed = results_finish(&runner->results, runner->suite.foreign);
    write_results(runner, report);
    return conclude(STATUS_DONE, report) == STATUS_DONE && passed ? STATUS_DONE : STATUS_FAILED;
}

enum exit_status run_test(const struct call *call)
{
    struct runner runner = {.settings = &call->settings,
                            .results.options = results_options_of(&call->settings)};
    struct cub3d_report report = {0};
    for (size_t i = 0; i < call->operand_count; i++) {
        suite_add(&runner.suite, call->operands[i]);
    }
    const enum exit_status status = check_call(&runner, &report)
                                        ? run_suite(&runner, &report)
                                        : finish(STATUS_WRONG_CALL, &report);
    buffer_free(&runner.to_review);
    results_free(&runner.results);
    cache_free(&runner.cache);
    suite_free(&runner.suite);
    return status;
}
