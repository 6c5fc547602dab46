#include "cases/case.h"

#include <string.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/output.h"
#include "cases/diff.h"

struct case_file {
    const char *path;
    struct buffer text;
    struct settings settings;
    bool has_rule;     /* the --- line */
    struct lines body; /* what follows it */
};

static bool is_rule(const struct line *line)
{
    size_t dashes = 0;
    while (dashes < line->key.size && line->key.data[dashes] == '-') {
        dashes++;
    }
    return dashes >= 3 && dashes == line->key.size && !line->value.size;
}

static bool read_header(struct case_file *file, struct cub3d_report *report)
{
    file->body = lines_open(file->path, buffer_span(&file->text));
    if (!lines_check_text(&file->body, report)) {
        return false;
    }
    for (struct line line; !file->has_rule && lines_next_entry(&file->body, &line);) {
        file->has_rule = is_rule(&line);
        if (!file->has_rule &&
            !settings_read_line(&file->settings, USE_CASE, &line, NULL, report)) {
            return false;
        }
    }
    if (!file->settings.map) {
        report_error(report, place_in(file->path), "missing-key", "the case names no map");
        report_help(report,
                    "add a line such as 'MAP room.cub', with a path from the case's folder");
        return false;
    }
    return true;
}

/* The ending of the file's first line, for the lines that we add. */
static const char *line_ending(const struct buffer *text)
{
    const char *const first = strpbrk(buffer_text(text), "\r\n");
    if (!first || first[0] == '\n') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

/* Keeps the header to the byte, and any comments below the rule. */
static bool rewrite(const struct case_file *file, const struct snapshot *snapshot,
                    struct cub3d_report *report)
{
    struct buffer body = {0};
    buffer_add_text(&body, file->has_rule ? "" : "---\n");
    struct lines lines = file->body;
    for (struct line line; lines_next(&lines, &line);) {
        if (line_is_comment(&line)) {
            buffer_add(&body, line.text.data, line.text.size);
            buffer_add_text(&body, "\n");
        }
    }
    snapshot_write(&body, snapshot);

    const char *const ending = line_ending(&file->text);
    const struct span header = {file->text.data, file->text.size - file->body.rest.size};
    struct buffer text = {.failed = body.failed};
    buffer_add(&text, header.data, header.size);
    buffer_add_text(&text, strchr("\r\n", header.data[header.size - 1]) ? "" : ending);
    for (struct span rest = buffer_span(&body); rest.size;) {
        const struct span line = span_take_until(&rest, '\n');
        buffer_add(&text, line.data, line.size);
        buffer_add_text(&text, ending);
    }
    const bool saved = file_save(file->path, &text, report);
    buffer_free(&text);
    buffer_free(&body);
    return saved;
}

static void explain(const struct diff *diff, const struct case_options *options,
                    struct case_failure *failure, struct cub3d_report *report)
{
    diff_add_summary(&failure->summary, diff);
    diff_add_pictures(&failure->details, diff, options->width, options->colored);
    struct buffer image = {0};
    if (options->diff_image && diff_write_png(&image, diff, report) &&
        file_save(options->diff_image, &image, report)) {
        buffer_add_text(&failure->details, "      in colour: ");
        escape_terminal(&failure->details, span_of(options->diff_image));
        buffer_add_text(&failure->details, "\n");
    }
    buffer_free(&image);
}

static enum verdict compare(const struct case_file *file, const struct snapshot *actual,
                            const struct case_options *options, struct case_failure *failure,
                            struct cub3d_report *report)
{
    struct lines lines = file->body;
    struct line line;
    if (!lines_next_entry(&lines, &line)) {
        buffer_add_text(&failure->summary, "it has no expected frame yet; --update writes one");
        return VERDICT_FAILED;
    }
    struct snapshot expected = {0};
    enum verdict verdict = VERDICT_BROKEN;
    if (snapshot_read(&expected, file->body, report)) {
        const struct diff diff = diff_snapshots(&expected, actual, file->settings.tolerance);
        verdict = diff_is_tolerable(&diff) ? VERDICT_PASSED : VERDICT_FAILED;
        if (verdict == VERDICT_FAILED && !options->update) {
            explain(&diff, options, failure, report);
        }
    }
    snapshot_free(&expected);
    return verdict;
}

static enum verdict update(const struct case_file *file, const struct snapshot *actual,
                           const struct case_options *options, struct cub3d_report *report)
{
    struct case_failure failure = {0};
    struct cub3d_report damage = {0};
    const enum verdict verdict = compare(file, actual, options, &failure, &damage);
    const bool from_the_future = damage.count && strcmp(damage.items[0].name, "bad-version") == 0;
    cub3d_report_clear(&damage);
    buffer_free(&failure.summary);
    if (from_the_future) {
        return compare(file, actual, options, &failure, report); /* to say so, and lose nothing */
    }
    if (verdict == VERDICT_PASSED) {
        return verdict;
    }
    return rewrite(file, actual, report) ? VERDICT_UPDATED : VERDICT_BROKEN;
}

static bool draw(struct cache *cache, const struct settings *settings, struct snapshot *snapshot,
                 struct cub3d_report *report)
{
    const struct cub3d_scene *const scene =
        cache_scene(cache, settings->map, &settings->scene, report);
    struct cub3d_game *const game = scene ? source_play(&settings->source, scene, report) : NULL;
    const bool drawn = game && cache_draw(cache, &settings->screen, game, snapshot, report);
    cub3d_game_free(game);
    return drawn;
}

enum verdict case_run(struct cache *cache, const char *path, const struct case_options *options,
                      struct case_failure *failure, struct cub3d_report *report)
{
    struct case_file file = {.path = path};
    struct snapshot actual;
    enum verdict verdict = VERDICT_BROKEN;
    if (file_load(path, &file.text, report) && read_header(&file, report) &&
        draw(cache, &file.settings, &actual, report)) {
        verdict = options->update ? update(&file, &actual, options, report)
                                  : compare(&file, &actual, options, failure, report);
    }
    settings_free(&file.settings);
    buffer_free(&file.text);
    return verdict;
}
