#include "play/times.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/lines.h"
#include "base/output.h"
#include "base/path.h"

static const char VERSION[] = "1";

/* Nothing, for someone without a home. */
static void add_path(struct buffer *path)
{
    const char *const folder = getenv("XDG_STATE_HOME");
    const char *const home = getenv("HOME");
    if (folder && *folder == '/') {
        buffer_printf(path, "%s/cub3d-tty/times", folder);
    } else if (home && *home) {
        buffer_printf(path, "%s/.local/state/cub3d-tty/times", home);
    }
}

static bool read_header(struct lines *lines)
{
    struct line line;
    return lines_next_entry(lines, &line) && span_is(line.key, "TIMES") &&
           span_is(line.value, VERSION);
}

uint32_t times_best(uint64_t scene_hash)
{
    struct buffer path = {0};
    struct buffer text = {0};
    add_path(&path);
    file_read(buffer_text(&path), FILE_LIMIT_BYTES, &text);
    struct lines lines = lines_open(path.data, buffer_span(&text));
    const bool is_known = read_header(&lines);
    uint64_t best = 0;
    for (struct line line; is_known && lines_next_entry(&lines, &line);) {
        uint64_t hash = 0;
        uint64_t ticks = 0;
        /* Without the name, the line was cut short, and so may the number be. */
        if (span_is(line.key, "BEST") && span_to_hex(span_take_word(&line.value), &hash) &&
            span_to_unsigned(span_take_word(&line.value), UINT32_MAX, &ticks) && line.value.size &&
            hash == scene_hash && ticks) {
            best = best ? MIN(best, ticks) : ticks;
        }
    }
    buffer_free(&text);
    buffer_free(&path);
    return (uint32_t)best;
}

/* Adds what must come before another line. False if the file is not of this version. */
static bool add_lead(struct buffer *out, int descriptor)
{
    char head[1024];
    char last = '\n';
    const ssize_t size = pread(descriptor, head, sizeof head, 0);
    if (size <= 0) {
        buffer_printf(out, "TIMES %s\n", VERSION);
        return size == 0;
    }
    const bool has_last = pread(descriptor, &last, 1, lseek(descriptor, 0, SEEK_END) - 1) == 1;
    buffer_add_text(out, last == '\n' ? "" : "\n");
    struct lines lines = lines_open(NULL, (struct span){head, (size_t)size});
    return has_last && read_header(&lines);
}

bool times_add(uint64_t scene_hash, uint32_t ticks, const char *map)
{
    struct buffer path = {0};
    struct buffer text = {0};
    add_path(&path);
    folder_make_for(buffer_text(&path), 0700);
    const int descriptor = open(buffer_text(&path), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    bool kept = descriptor >= 0 && lockf(descriptor, F_LOCK, 0) == 0 && add_lead(&text, descriptor);
    buffer_printf(&text, "BEST %016" PRIx64 " %" PRIu32 " ", scene_hash, ticks);
    escape_terminal(&text, span_of(path_name(map)));
    buffer_add_text(&text, "\n");
    kept = kept && !text.failed && file_write_all(descriptor, buffer_span(&text)) == 0;
    if (descriptor >= 0) {
        close(descriptor);
    }
    buffer_free(&text);
    buffer_free(&path);
    return kept;
}
