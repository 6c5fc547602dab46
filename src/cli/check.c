/* `check MAP|FOLDER...`: every finding of every map, for a person or for an editor. */

#include <unistd.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/report.h"
#include "cli/bundled.h"
#include "cli/cli.h"
#include "cli/output.h"

enum { JSON_VERSION = 1 };

struct check {
    const struct settings *settings;
    struct buffer results;  /* due on standard output */
    struct buffer findings; /* and on standard error */
    size_t maps;
    bool failed;
};

static void add_count(struct buffer *out, size_t count, const char *noun)
{
    if (count) {
        buffer_printf(out, ", %zu %s%s", count, noun, count == 1 ? "" : "s");
    }
}

static void write_verdict(struct buffer *out, const char *path, const struct cub3d_report *report)
{
    escape_terminal(out, span_of(path));
    buffer_add_text(out, report->errors ? ": failed" : ": ok");
    add_count(out, report->errors, "error");
    add_count(out, report->warnings, "warning");
    buffer_add_text(out, "\n");
}

static void write_json(struct buffer *out, const char *path, const struct cub3d_report *report)
{
    buffer_add_text(out, "  {\"file\": ");
    escape_json(out, span_of(path));
    buffer_printf(out, ", \"ok\": %s, \"errors\": %zu, \"warnings\": %zu, \"omitted\": %zu",
                  report->errors ? "false" : "true", report->errors, report->warnings,
                  report->omitted);
    buffer_add_text(out, ", \"findings\": ");
    report_write_json(out, report, "    ");
    buffer_add_text(out, "}");
}

/* Takes over the report. */
static void add_result(struct check *check, const char *path, struct cub3d_report *report)
{
    if (check->settings->check_format == LIST_JSON) {
        buffer_add_text(&check->results, check->maps ? ",\n" : "");
        write_json(&check->results, path, report);
    } else {
        report_write_text(&check->findings, report, wants_color(STDERR_FILENO));
        write_verdict(&check->results, path, report);
    }
    check->maps++;
    check->failed |= report->errors > 0;
    cub3d_report_clear(report);
}

static void check_map(void *context, const char *path, int error)
{
    struct check *const check = context;
    struct cub3d_report report = {0};
    if (error) {
        report_error(&report, place_in(path), "unreadable", "can't read it: %s",
                     file_problem(error));
    } else {
        cub3d_scene_free(cub3d_scene_load(path, &check->settings->scene, &report));
    }
    add_result(check, path, &report);
}

static void check_operand(struct check *check, const char *operand)
{
    struct buffer found = {0};
    find_map(&found, operand);
    const char *const path = buffer_text(&found);
    const size_t before = check->maps;
    folder_walk(path, ".cub", check_map, check);
    if (check->maps == before) {
        struct cub3d_report report = {0};
        report_error(&report, place_in(path), "no-maps", "this folder has no .cub file");
        add_result(check, path, &report);
    }
    buffer_free(&found);
}

/* Nothing is printed until the end, since `Error` must come first if any map has one. */
enum exit_status run_check(const struct call *call)
{
    const bool json = call->settings.check_format == LIST_JSON;
    struct check check = {.settings = &call->settings};
    if (json) {
        buffer_printf(&check.results, "{\"version\": %d, \"maps\": [\n", JSON_VERSION);
    }
    for (size_t i = 0; i < call->operand_count; i++) {
        check_operand(&check, call->operands[i]);
    }
    buffer_add_text(&check.results, json ? "\n]}\n" : "");
    if (check.failed && !json) {
        file_write_all(STDERR_FILENO, span_of("Error\n"));
    }
    file_write_all(STDERR_FILENO, buffer_span(&check.findings));
    check.results.failed |= check.findings.failed;
    const bool printed = print_output(&check.results);
    buffer_free(&check.results);
    buffer_free(&check.findings);
    return !check.failed && printed ? STATUS_DONE : STATUS_FAILED;
}
