#include "cases/results.h"

#include "base/escape.h"

static const struct {
    const char *word;
    const char *color;
    const char *element; /* of JUnit, for what there is to say */
} VERDICTS[VERDICT_COUNT] = {
    [VERDICT_PASSED] = {"passed", "\033[32m", "system-err"},
    [VERDICT_UPDATED] = {"updated", "\033[33m", "system-err"},
    [VERDICT_FAILED] = {"FAILED", "\033[1;31m", "failure"},
    [VERDICT_BROKEN] = {"FAILED", "\033[1;31m", "error"},
};

static void add_text(struct results *results, const char *path, enum verdict verdict,
                     const struct case_failure *failure, const struct cub3d_report *report)
{
    struct buffer *const out = &results->text;
    buffer_printf(out, "%s%s%s ", results->colored ? VERDICTS[verdict].color : "",
                  VERDICTS[verdict].word, results->colored ? "\033[0m" : "");
    escape_terminal(out, span_of(path));
    buffer_printf(out, "%s%s\n", failure->summary.size ? ": " : "", buffer_text(&failure->summary));
    buffer_add_text(out, buffer_text(&failure->details));
    report_write_text(out, report, results->colored);
    buffer_add_text(out, failure->details.size || report->count ? "\n" : "");
}

static const char *first_error(const struct cub3d_report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        if (report->items[i].severity == CUB3D_ERROR) {
            return report->items[i].message;
        }
    }
    return "";
}

static void add_junit(struct buffer *out, const char *path, enum verdict verdict,
                      const struct case_failure *failure, const struct cub3d_report *report)
{
    buffer_add_text(out, "    <testcase classname=\"cub3d-tty\" name=\"");
    escape_xml(out, span_of(path));
    if (verdict < VERDICT_FAILED && !report->count) {
        buffer_add_text(out, "\"/>\n");
        return;
    }
    buffer_printf(out, "\">\n      <%s", VERDICTS[verdict].element);
    if (verdict >= VERDICT_FAILED) {
        buffer_add_text(out, " message=\"");
        escape_xml(out, verdict == VERDICT_FAILED ? buffer_span(&failure->summary)
                                                  : span_of(first_error(report)));
        buffer_add_text(out, "\"");
    }
    buffer_add_text(out, ">");
    struct buffer body = {0};
    buffer_add_text(&body, buffer_text(&failure->details));
    report_write_text(&body, report, false);
    for (struct span rest = buffer_span(&body); rest.size;) {
        escape_xml(out, span_take_until(&rest, '\n'));
        buffer_add_text(out, "\n");
    }
    buffer_free(&body);
    buffer_printf(out, "</%s>\n    </testcase>\n", VERDICTS[verdict].element);
}

void results_add(struct results *results, const char *path, enum verdict verdict,
                 const struct case_failure *failure, const struct cub3d_report *report)
{
    results->counts[verdict]++;
    if (verdict != VERDICT_PASSED || report->count) {
        add_text(results, path, verdict, failure, report);
    }
    add_junit(&results->junit, path, verdict, failure, report);
}

bool results_finish(struct results *results)
{
    const size_t *const counts = results->counts;
    const size_t failed = counts[VERDICT_FAILED] + counts[VERDICT_BROKEN];
    const size_t total = counts[VERDICT_PASSED] + counts[VERDICT_UPDATED] + failed;
    buffer_printf(&results->text, "%zu passed", counts[VERDICT_PASSED]);
    if (counts[VERDICT_UPDATED]) {
        buffer_printf(&results->text, ", %zu updated", counts[VERDICT_UPDATED]);
    }
    buffer_printf(&results->text, ", %zu failed\n", failed);
    if (counts[VERDICT_FAILED]) {
        buffer_add_text(&results->text,
                        "If the frames drawn are right, accept them with --update.\n");
    }

    struct buffer xml = {.failed = results->junit.failed};
    buffer_add_text(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    static const char *const OPENINGS[] = {"<testsuites", "  <testsuite"};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        buffer_printf(&xml,
                      "%s name=\"cub3d-tty\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                      OPENINGS[i], total, counts[VERDICT_FAILED], counts[VERDICT_BROKEN]);
    }
    buffer_add_text(&xml, buffer_text(&results->junit));
    buffer_add_text(&xml, "  </testsuite>\n</testsuites>\n");
    buffer_free(&results->junit);
    results->junit = xml;
    return !failed;
}

void results_free(struct results *results)
{
    buffer_free(&results->text);
    buffer_free(&results->junit);
}
