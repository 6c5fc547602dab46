/* `test`: finds the cases and runs them, in an order that is the same everywhere. */
#include <errno.h>
#include <fts.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cases/results.h"
#include "cli/cli.h"

enum { LOG_WIDTH = 3 * 80 + 9 }; /* away from a terminal, three frames of the default size fit */

struct runner {
    const struct settings *settings;
    struct case_options options;
    struct cache cache;
    struct results results;
    size_t count;
};

/* Cases in different folders may share a name, so the image's has the whole path in it. */
static void add_diff_path(struct buffer *out, const char *folder, const char *path)
{
    buffer_printf(out, "%s%s", folder, span_ends_with(span_of(folder), "/") ? "" : "/");
    struct span rest = span_of(path + strspn(path, "./"));
    rest.size -= span_ends_with(rest, ".snap") ? strlen(".snap") : 0;
    while (rest.size) {
        const struct span name = span_take_until(&rest, '/');
        buffer_printf(out, "%.*s%s", SPAN_ARGS(name), rest.size ? "--" : "");
    }
    buffer_add_text(out, ".diff.png");
}

static void run_case(struct runner *runner, const char *path)
{
    struct case_options options = runner->options;
    struct buffer diff_path = {0};
    if (runner->settings->save_diffs) {
        add_diff_path(&diff_path, runner->settings->save_diffs, path);
        options.diff_image = diff_path.data;
    }
    struct case_failure failure = {0};
    struct cub3d_report report = {0};
    const enum verdict verdict = case_run(&runner->cache, path, &options, &failure, &report);
    results_add(&runner->results, path, verdict, &failure, &report);
    runner->count++;
    cub3d_report_clear(&report);
    buffer_free(&failure.summary);
    buffer_free(&failure.details);
    buffer_free(&diff_path);
}

/* A path that gives no case counts as a broken one, or a slip in it would pass for ever. */
static void add_problem(struct runner *runner, const char *path, int error)
{
    struct cub3d_report report = {0};
    if (error) {
        report_error(&report, place_in(path), "unreadable", "can't read it: %s", strerror(error));
    } else {
        report_error(&report, place_in(path), "no-cases", "no .snap case was found here");
    }
    results_add(&runner->results, path, VERDICT_BROKEN, &(struct case_failure){0}, &report);
    runner->count++;
    cub3d_report_clear(&report);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void visit(struct runner *runner, FTS *walk, FTSENT *entry)
{
    const bool named = entry->fts_level == FTS_ROOTLEVEL;
    const int kind = entry->fts_info;
    if (!named && entry->fts_name[0] == '.') {
        fts_set(walk, entry, FTS_SKIP);
    } else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
        add_problem(runner, entry->fts_path, entry->fts_errno);
    } else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
               (named || span_ends_with(span_of(entry->fts_name), ".snap"))) {
        run_case(runner, entry->fts_path);
    }
}

static void run_path(struct runner *runner, char *path)
{
    const size_t before = runner->count;
    FTS *const walk = fts_open((char *[]){path, NULL}, FTS_LOGICAL, by_name);
    if (!walk) {
        add_problem(runner, path, errno);
        return;
    }
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        visit(runner, walk, entry);
    }
    fts_close(walk);
    if (runner->count == before) {
        add_problem(runner, path, 0);
    }
}

/* Saving an image will tell of any failure. */
static void make_folders(const char *path)
{
    struct buffer folder = {0};
    for (struct span rest = span_of(path); rest.size;) {
        const struct span name = span_take_until(&rest, '/');
        buffer_printf(&folder, "%.*s/", (int)name.size, name.data);
        mkdir(buffer_text(&folder), 0777);
    }
    buffer_free(&folder);
}

static bool wants_junit(const struct settings *settings)
{
    return settings_given(settings, OPTION_TEST_FORMAT)
               ? settings->test_format == TEST_JUNIT
               : settings->output && span_ends_with(span_of(settings->output), ".xml");
}

static int32_t output_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : LOG_WIDTH;
}

enum exit_status run_test(const struct call *call)
{
    const struct settings *const settings = &call->settings;
    const bool junit = wants_junit(settings);
    const bool for_eyes = !junit && is_standard_output(settings->output);
    struct runner runner = {
        .settings = settings,
        .options = {.update = settings->update,
                    .width = for_eyes ? output_width() : LOG_WIDTH,
                    .colored = for_eyes && wants_color(STDOUT_FILENO)},
    };
    runner.results.colored = runner.options.colored;
    if (settings->save_diffs) {
        make_folders(settings->save_diffs);
    }
    for (size_t i = 0; i < call->operand_count; i++) {
        run_path(&runner, call->operands[i]);
    }
    const bool passed = results_finish(&runner.results);

    struct cub3d_report report = {0};
    save_output(settings->output, junit ? &runner.results.junit : &runner.results.text, &report);
    if (junit && !is_standard_output(settings->output)) {
        save_output(NULL, &runner.results.text, &report);
    }
    results_free(&runner.results);
    cache_free(&runner.cache);
    return conclude(STATUS_DONE, &report) == STATUS_DONE && passed ? STATUS_DONE : STATUS_FAILED;
}
