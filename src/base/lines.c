#include "base/lines.h"

#include <string.h>

static const char BOM[] = "\xef\xbb\xbf";

struct lines lines_open(const char *path, struct span text)
{
    return (struct lines){path, span_skip(text, span_starts_with(text, BOM) ? strlen(BOM) : 0), 0};
}

/* By the chunk, or a file with no LF would be searched to its end for every line. */
static size_t line_size(struct span text)
{
    enum { CHUNK_BYTES = 256 };
    for (size_t done = 0; done < text.size; done += CHUNK_BYTES) {
        const char *const chunk = text.data + done;
        const size_t size = MIN(text.size - done, CHUNK_BYTES);
        const char *const feed = memchr(chunk, '\n', size);
        const char *const carriage = memchr(chunk, '\r', feed ? (size_t)(feed - chunk) : size);
        if (feed || carriage) {
            return (size_t)((carriage ? carriage : feed) - text.data);
        }
    }
    return text.size;
}

bool lines_next(struct lines *lines, struct line *line)
{
    const struct span rest = lines->rest;
    if (!rest.size) {
        return false;
    }
    const size_t size = line_size(rest);
    const struct span ending = span_skip(rest, size);
    lines->rest = span_skip(ending, span_starts_with(ending, "\r\n") ? 2 : ending.size > 0);
    *line = (struct line){lines->path, ++lines->number, {rest.data, size}, {0}, {0}};
    line->value = span_trim(line->text);
    line->key = span_take_word(&line->value);
    return true;
}

bool line_is_comment(const struct line *line)
{
    return span_starts_with(line->key, "#") || span_starts_with(line->key, "//");
}

bool lines_next_entry(struct lines *lines, struct line *line)
{
    while (lines_next(lines, line)) {
        if (line->key.size && !line_is_comment(line)) {
            return true;
        }
    }
    return false;
}

struct place line_place(const struct line *line, struct span part)
{
    return (struct place){line->path, line->number, line->text,
                          (size_t)(part.data - line->text.data)};
}

bool lines_check_text(const struct lines *lines, struct cub3d_report *report)
{
    if (!lines->rest.size || !memchr(lines->rest.data, '\0', lines->rest.size)) {
        return true;
    }
    report_error(report, (struct place){.path = lines->path, .line = 1}, "not-text",
                 "this is a binary or UTF-16 file, not UTF-8 text");
    report_help(report, "save it as plain text in UTF-8");
    return false;
}

bool check_version(struct span value, uint32_t newest, struct place place,
                   struct cub3d_report *report)
{
    uint64_t version = 0;
    if (span_to_unsigned(value, newest, &version) && version > 0) {
        return true;
    }
    report_error(report, place, "bad-version", "this release reads versions up to %u, not '%.*s'",
                 newest, SPAN_ARGS(value));
    report_help(report, "a newer cub3d-tty may have written the file");
    return false;
}
