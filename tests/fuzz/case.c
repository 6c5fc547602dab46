/* Any bytes as a snapshot case. A frame that is read whole is the same when written and read again.
 */

#include "cases/case.h"
#include "cases/expect.h"
#include "fuzz/fuzz.h"

static void require_same_when_written(const struct snapshot *snapshot)
{
    struct buffer text = {0};
    struct cub3d_report report = {0};
    struct snapshot again = {0};
    snapshot_write(&text, snapshot);
    require(snapshot_read(&again, lines_open("again", buffer_span(&text)), &report));
    require(cub3d_frame_hash(&again.frame) == cub3d_frame_hash(&snapshot->frame));
    snapshot_free(&again);
    cub3d_report_clear(&report);
    buffer_free(&text);
}

static void check_expectations(const struct buffer *list, struct cub3d_report *report)
{
    static const char STATE[] =
        "{\"tick\": 3, \"player\": {\"x\": 1.5, \"keys\": [\"k\"]}, \"won\": false}\n";
    const struct expectation *const expectations = (const struct expectation *)list->data;
    struct buffer failures = {0};
    for (size_t i = 0; i < list->size / sizeof *expectations; i++) {
        expect_check(&expectations[i], span_of(STATE), &failures, report);
    }
    require_plain(buffer_span(&failures));
    buffer_free(&failures);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct cub3d_report report = {0};
    struct case_file file;
    (void)text_is_case(text);
    const bool parsed = case_parse(&file, "fuzz.snap", text, &report);
    require(parsed == !report.errors);
    if (parsed) {
        check_expectations(&file.settings.expectations, &report);
        if (case_read_stored(&file, &report) == STORED_FRAME) {
            require_same_when_written(&file.stored);
        }
    }
    require_harmless(&report);
    case_free(&file);
    cub3d_report_clear(&report);
    return 0;
}
