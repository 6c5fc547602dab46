/* `check MAP...`: every finding of every map, for a person or for an editor. */

#include <unistd.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/report.h"
#include "cli/cli.h"

enum { JSON_VERSION = 1 };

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

/* Adds to what is due on standard output and standard error. True if the map would play. */
static bool check_map(const struct settings *settings, const char *map, struct buffer *results,
                      struct buffer *findings)
{
    struct buffer path = {0};
    struct cub3d_report report = {0};
    find_map(&path, map);
    cub3d_scene_free(cub3d_scene_load(buffer_text(&path), &settings->scene, &report));
    if (settings->check_format == CHECK_JSON) {
        write_json(results, buffer_text(&path), &report);
    } else {
        report_write_text(findings, &report, wants_color(STDERR_FILENO));
        write_verdict(results, buffer_text(&path), &report);
    }
    const bool passed = !report.errors;
    cub3d_report_clear(&report);
    buffer_free(&path);
    return passed;
}

/* Nothing is printed until the end, since `Error` must come first if any map has one. */
enum exit_status run_check(const struct call *call)
{
    const bool json = call->settings.check_format == CHECK_JSON;
    struct buffer results = {0};
    struct buffer findings = {0};
    bool passed = true;
    if (json) {
        buffer_printf(&results, "{\"version\": %d, \"maps\": [\n", JSON_VERSION);
    }
    for (size_t i = 0; i < call->operand_count; i++) {
        passed = check_map(&call->settings, call->operands[i], &results, &findings) && passed;
        if (json) {
            buffer_add_text(&results, i + 1 < call->operand_count ? ",\n" : "\n]}\n");
        }
    }
    if (!passed && !json) {
        file_write_all(STDERR_FILENO, span_of("Error\n"));
    }
    file_write_all(STDERR_FILENO, buffer_span(&findings));
    const bool printed = print_output(&results);
    buffer_free(&results);
    buffer_free(&findings);
    return passed && printed ? STATUS_DONE : STATUS_FAILED;
}
