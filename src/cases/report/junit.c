#include "cases/report/junit.h"

#include "base/escape.h"
#include "cases/report/details.h"

/* For what there is to say of a case. */
static const char *const ELEMENTS[VERDICT_COUNT] = {"system-err", "system-err", "failure", "error"};

void junit_add_case(struct buffer *cases, const struct case_result *result)
{
    const enum verdict verdict = result->verdict;
    buffer_add_text(cases, "    <testcase classname=\"cub3d-tty\" name=\"");
    escape_xml(cases, span_of(result->file.path));
    if (verdict < VERDICT_FAILED && !result->report.count) {
        buffer_add_text(cases, "\"/>\n");
        return;
    }
    buffer_printf(cases, "\">\n      <%s", ELEMENTS[verdict]);
    if (verdict >= VERDICT_FAILED) {
        buffer_add_text(cases, " message=\"");
        escape_xml(cases, span_of(case_reason(result)));
        buffer_add_text(cases, "\"");
    }
    buffer_add_text(cases, ">");
    struct buffer body = {0};
    if (verdict == VERDICT_FAILED && case_has_changed(result)) {
        details_add(&body, &result->diff, DETAILS_LOG_WIDTH,
                    (struct panel_style){CUB3D_DEPTH_MONO, true});
    }
    report_write_text(&body, &result->report, false);
    escape_xml(cases, buffer_span(&body));
    buffer_free(&body);
    buffer_printf(cases, "</%s>\n    </testcase>\n", ELEMENTS[verdict]);
}

void junit_write(struct buffer *out, const struct buffer *cases, const size_t counts[VERDICT_COUNT])
{
    static const char *const OPENINGS[] = {"<testsuites", "  <testsuite"};
    size_t total = 0;
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        total += counts[i];
    }
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        buffer_printf(out, "%s name=\"cub3d-tty\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                      OPENINGS[i], total, counts[VERDICT_FAILED], counts[VERDICT_BROKEN]);
    }
    buffer_add_text(out, buffer_text(cases));
    buffer_add_text(out, "  </testsuite>\n</testsuites>\n");
    out->failed |= cases->failed;
}
