#include "cases/case.h"

#include <string.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/output.h"

enum { TELLING_BYTES = 8 << 10 }; /* of a file's start, which show what it is */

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
    struct settings *const settings = &file->settings;
    file->body = lines_open(file->path, buffer_span(&file->text));
    file->header = file->body.rest;
    if (!lines_check_text(&file->body, report)) {
        return false;
    }
    for (struct line line; !file->has_rule && lines_next_entry(&file->body, &line);) {
        file->has_rule = is_rule(&line);
        if (file->has_rule) {
            file->header.size = (size_t)(line.text.data - file->header.data);
        } else if (!settings_read_line(settings, USE_CASE, &line, NULL, report)) {
            return false;
        }
    }
    if (!settings->map) {
        report_error(report, place_in(file->path), "missing-key", "the case names no map");
        report_help(report,
                    "add a line such as 'MAP room.cub', with a path from the case's folder");
        return false;
    }
    return settings->scene.image_folder ||
           settings_set(settings, OPTION_IMAGE_FOLDER, span_of("."), place_in(file->path), report);
}

bool case_load(struct case_file *file, const char *path, struct cub3d_report *report)
{
    *file = (struct case_file){.path = path};
    return file_load(path, &file->text, report) && read_header(file, report);
}

bool case_parse(struct case_file *file, const char *path, struct span text,
                struct cub3d_report *report)
{
    *file = (struct case_file){.path = path};
    buffer_add(&file->text, text.data, text.size);
    return file->text.failed ? report_no_memory(report) : read_header(file, report);
}

void case_free(struct case_file *file)
{
    snapshot_free(&file->stored);
    settings_free(&file->settings);
    buffer_free(&file->text);
}

void case_add_options(struct buffer *out, const struct case_file *file)
{
    enum { MOST_LINES = 100 }; /* a captured game has a SCRIPT line for every move */
    struct lines lines = lines_open(NULL, file->header);
    for (struct line line; lines.number < MOST_LINES && lines_next(&lines, &line);) {
        escape_terminal(out, line.key);
        buffer_add_text(out, line.value.size ? " " : "");
        escape_terminal(out, line.value);
        buffer_add_text(out, line.key.size ? "\n" : "");
    }
    buffer_add_text(out, lines.rest.size ? "...\n" : "");
}

/* One of a frame's own, whole or not, or one that a merge has put among them. */
static bool is_replaceable(const struct line *line)
{
    static const char *const OPENINGS[] = {"|", ":", "'", "<<<<<<<", "=======", ">>>>>>>"};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (span_starts_with(line->key, OPENINGS[i])) {
            return true;
        }
    }
    return span_is(line->key, "FRAME") || is_rule(line);
}

static bool check_replaceable(struct lines lines, struct cub3d_report *report)
{
    for (struct line line; lines_next_entry(&lines, &line);) {
        if (span_is(line.key, "SNAPSHOT")) {
            if (!check_version(line.value, SNAPSHOT_VERSION, line_place(&line, line.value),
                               report)) {
                return false;
            }
        } else if (!is_replaceable(&line)) {
            report_error(report, line_place(&line, line.key), "stray-line",
                         "this line is below the ---, where only the frame belongs");
            report_help(report, "move a key above the ---, put # before a note, or delete it");
            return false;
        }
    }
    return true;
}

enum stored case_read_stored(struct case_file *file, struct cub3d_report *report)
{
    struct lines ahead = file->body;
    if (!lines_next_entry(&ahead, &(struct line){0})) {
        return STORED_NOTHING;
    }
    struct cub3d_report damage = {0};
    const bool is_whole = snapshot_read(&file->stored, file->body, &damage);
    cub3d_report_clear(&damage);
    if (is_whole) {
        return STORED_FRAME;
    }
    snapshot_free(&file->stored);
    if (!check_replaceable(file->body, report)) {
        return STORED_PRECIOUS;
    }
    snapshot_read(&file->stored, file->body, report); /* now to tell of the damage */
    snapshot_free(&file->stored);
    return STORED_DAMAGED;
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

/* A review can take minutes, with an editor open beside it. */
static bool check_unchanged(const struct case_file *file, struct cub3d_report *report)
{
    struct buffer now = {0};
    const bool read = file_load(file->path, &now, report);
    const bool same = now.size == file->text.size &&
                      memcmp(buffer_text(&now), buffer_text(&file->text), now.size) == 0;
    buffer_free(&now);
    return read &&
           (same || report_error(report, place_in(file->path), "changed-file",
                                 "it has been edited since it was run, so it stays as it is"));
}

bool case_rewrite(const struct case_file *file, const struct snapshot *snapshot,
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
    const struct span kept = {file->text.data, file->text.size - file->body.rest.size};
    struct buffer text = {.failed = body.failed};
    buffer_add(&text, kept.data, kept.size);
    buffer_add_text(&text, strchr("\r\n", kept.data[kept.size - 1]) ? "" : ending);
    for (struct span rest = buffer_span(&body); rest.size;) {
        const struct span line = span_take_until(&rest, '\n');
        buffer_add(&text, line.data, line.size);
        buffer_add_text(&text, ending);
    }
    const bool saved = check_unchanged(file, report) && file_save(file->path, &text, report);
    buffer_free(&text);
    buffer_free(&body);
    return saved;
}

static bool names_a_map(const struct line *line)
{
    for (struct span rest = line->text; rest.size; rest = span_skip(rest, 1)) {
        if (span_starts_with(rest, ".cub")) {
            return true;
        }
    }
    return false;
}

bool text_is_case(struct span text)
{
    struct lines lines = lines_open(NULL, text);
    bool in_header = true;
    uint64_t number = 0;
    for (struct line line; lines_next_entry(&lines, &line);) {
        struct span rest = line.text;
        const struct span key = form_take_key(&rest);
        in_header = in_header && !is_rule(&line);
        if ((in_header && span_is(key, "MAP") && names_a_map(&line)) ||
            (span_is(key, "SNAPSHOT") && span_to_unsigned(line.value, UINT32_MAX, &number)) ||
            (span_is(key, "FRAME") && snapshot_read_shape(line.value, &(struct cub3d_frame){0}))) {
            return true;
        }
    }
    return false;
}

/* An empty file, or one that opens with a key of ours or a slip for one, is a case to be fixed. */
static bool opens_like_case(struct span text)
{
    struct lines lines = lines_open(NULL, text);
    struct line line;
    if (!lines_next_entry(&lines, &line) || names_a_map(&line)) {
        return true;
    }
    const char *keys[OPTION_COUNT + 1] = {0};
    for (size_t id = 0, count = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].uses & USE_CASE) {
            keys[count++] = OPTIONS[id].name;
        }
    }
    return span_suggest(form_take_key(&line.text), keys) != NULL;
}

bool case_is_foreign(const char *path)
{
    struct buffer text = {0};
    bool foreign = file_peek(path, TELLING_BYTES, &text) == 0 && !text_is_case(buffer_span(&text));
    if (foreign) {
        /* Without its NULs, a case that was saved as UTF-16 can be recognised. */
        size_t size = 0;
        for (size_t i = 0; i < text.size; i++) {
            text.data[size] = text.data[i];
            size += text.data[i] != '\0';
        }
        buffer_truncate(&text, size);
        foreign = !text_is_case(buffer_span(&text)) && !opens_like_case(buffer_span(&text));
    }
    buffer_free(&text);
    return foreign;
}
