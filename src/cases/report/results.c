#include "cases/report/results.h"

#include "base/escape.h"
#include "cases/report/details.h"
#include "cases/report/html.h"
#include "cases/report/junit.h"

enum { MOST_PICTURED = 10 };

static const struct {
    const char *word;
    const char *color;
} VERDICTS[VERDICT_COUNT] = {
    [VERDICT_PASSED] = {"passed", "\033[32m"},
    [VERDICT_UPDATED] = {"updated", "\033[33m"},
    [VERDICT_FAILED] = {"FAILED", "\033[1;31m"},
    [VERDICT_BROKEN] = {"FAILED", "\033[1;31m"},
};

static void add_to_log(struct results *results, const struct case_result *result, const char *note)
{
    const struct results_options *const options = &results->options;
    const bool colored = options->style.depth != CUB3D_DEPTH_MONO;
    const bool failed = result->verdict == VERDICT_FAILED;
    struct buffer *const out = &results->log;
    buffer_printf(out, "%s%s%s ", colored ? VERDICTS[result->verdict].color : "",
                  VERDICTS[result->verdict].word, colored ? "\033[0m" : "");
    escape_terminal(out, span_of(result->file.path));
    buffer_printf(out, "%s%s\n", failed ? ": " : "", failed ? buffer_text(&result->summary) : "");

    const size_t one_line = out->size;
    if (failed && case_has_changed(result) && !options->brief &&
        results->pictured++ < MOST_PICTURED) {
        details_add(out, &result->diff, options->width, options->style);
    }
    if (note) {
        buffer_add_text(out, "     ");
        escape_terminal(out, span_of(note));
        buffer_add_text(out, "\n");
    }
    report_write_text(out, &result->report, colored);
    buffer_add_text(out, out->size > one_line ? "\n" : "");
}

void results_add(struct results *results, const struct case_result *result, const char *note)
{
    const struct results_options *const options = &results->options;
    results->counts[result->verdict]++;
    results->acceptable += result->is_acceptable;
    if (result->verdict >= VERDICT_FAILED) {
        buffer_add_text(&results->failed, "failed ");
        escape_terminal(&results->failed, span_of(result->file.path));
        buffer_add_text(&results->failed, "\n");
    }
    if (!options->quiet && (result->verdict != VERDICT_PASSED || result->report.count)) {
        add_to_log(results, result, note);
    }
    if (options->junit) {
        junit_add_case(&results->junit, result);
    }
    if (options->html && result->verdict != VERDICT_PASSED) {
        html_add_case(&results->html, result);
    }
}

static void add_advice(struct results *results)
{
    struct buffer *const log = &results->log;
    buffer_add_text(log, span_ends_with(buffer_span(log), "\n\n") ? "" : "\n");
    if (results->pictured > MOST_PICTURED) {
        buffer_printf(log, "Only the first %d are pictured; --report FILE.html shows all.\n",
                      MOST_PICTURED);
    }
    if (results->acceptable && !results->options.brief) {
        buffer_add_text(log,
                        "If the frames drawn are right, accept them with --update or --review.\n");
    }
}

bool results_finish(struct results *results, size_t skipped)
{
    const size_t *const counts = results->counts;
    const size_t failed = counts[VERDICT_FAILED] + counts[VERDICT_BROKEN];
    struct buffer count = {0};
    buffer_printf(&count, "%zu passed", counts[VERDICT_PASSED]);
    if (counts[VERDICT_UPDATED]) {
        buffer_printf(&count, ", %zu updated", counts[VERDICT_UPDATED]);
    }
    buffer_printf(&count, ", %zu failed", failed);
    if (skipped) {
        buffer_printf(&count, ", %zu skipped as another tool's", skipped);
    }
    if (failed && !results->options.quiet) {
        add_advice(results);
    }
    buffer_printf(&results->log, "%s%s\n", buffer_text(&results->failed), buffer_text(&count));
    results->log.failed |= results->failed.failed || count.failed;

    struct buffer cases[] = {results->junit, results->html};
    results->junit = results->html = (struct buffer){0};
    junit_write(&results->junit, &cases[0], counts);
    html_write(&results->html, &cases[1], buffer_text(&count));
    buffer_free(&cases[0]);
    buffer_free(&cases[1]);
    buffer_free(&count);
    return !failed;
}

void results_free(struct results *results)
{
    buffer_free(&results->failed);
    buffer_free(&results->log);
    buffer_free(&results->junit);
    buffer_free(&results->html);
}
