#include "replay/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/output.h"
#include "base/path.h"
#include "replay/file.h"
#include "replay/script.h"

enum { FOR_WRITING = O_WRONLY | O_NOCTTY | O_CLOEXEC };

static bool refuse(struct recorder *recorder, int error)
{
    recorder->state = RECORDER_FAILED;
    return report_error(recorder->report, place_in(recorder->path), "unwritable",
                        "can't save a replay there: %s", strerror(error));
}

static void close_file(struct recorder *recorder)
{
    if (recorder->descriptor >= 0) {
        close(recorder->descriptor);
    }
    recorder->descriptor = -1;
}

bool recorder_open(struct recorder *recorder, const char *path, struct cub3d_report *report)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    *recorder = (struct recorder){
        .path = path,
        .report = report,
        .is_stream = exists && !S_ISREG(status.st_mode),
        /* Only trying can tell. A pipe stays open, or its reader would leave. */
        .descriptor = open(path, exists ? FOR_WRITING : FOR_WRITING | O_CREAT | O_EXCL, 0666),
    };
    if (recorder->descriptor < 0) {
        return refuse(recorder, errno);
    }
    if (!exists) {
        unlink(path);
    }
    if (!recorder->is_stream) {
        close_file(recorder);
    }
    return true;
}

void recorder_close(struct recorder *recorder)
{
    if (recorder->path) {
        close_file(recorder);
    }
    buffer_free(&recorder->text);
}

static int open_next_file(struct recorder *recorder)
{
    const char *const path = recorder->path;
    if (recorder->number++ == 0) {
        return open(path, FOR_WRITING | O_CREAT | O_TRUNC, 0666);
    }
    const char *const dot = strrchr(path_name(path), '.');
    const char *const extension = dot && dot != path_name(path) ? dot : strchr(path, '\0');
    struct buffer name = {0};
    buffer_add(&name, path, (size_t)(extension - path));
    const int descriptor = file_create_numbered(&name, 1, extension, &recorder->number);
    if (descriptor >= 0) {
        report_warning(recorder->report, place_in(name.data), "later-game",
                       "a replay holds one game, so a later one is saved here");
    }
    buffer_free(&name);
    return descriptor;
}

static void add_header(struct buffer *out, const struct replay *game, const char *map)
{
    buffer_add_text(out, "# A game on ");
    escape_terminal(out, span_of(path_name(map)));
    buffer_add_text(out, ". Watch it with: cub3d-tty --replay THIS-FILE MAP\n");
    replay_write_header(out, game);
}

/*
 * The last line is written over as its ticks grow. It never gets shorter, and goes in one
 * write with whatever is new, so the file is always whole. A stream gets it only when it is final.
 */
static int write_news(struct recorder *recorder, const struct replay *game, bool is_final)
{
    struct buffer *const text = &recorder->text;
    const size_t count = replay_run_count(game);
    replay_write_log(text, span_skip(buffer_span(&game->log), recorder->log_written),
                     &recorder->last_ticks);
    recorder->log_written = game->log.size;
    if (count) {
        replay_write_ticks(text, recorder->last_ticks);
        recorder->last_ticks = 0;
    }
    for (; recorder->whole_runs + 1 < count; recorder->whole_runs++) {
        script_write_step(text, "STEP", *replay_run_at(game, recorder->whole_runs));
    }
    if (!recorder->is_stream) {
        lseek(recorder->descriptor, recorder->whole_bytes, SEEK_SET);
    }
    recorder->whole_bytes += (off_t)text->size;
    if (is_final || !recorder->is_stream) {
        replay_write_ticks(text, recorder->last_ticks);
    }
    if ((is_final || !recorder->is_stream) && count) {
        script_write_step(text, "STEP", *replay_run_at(game, count - 1));
    }
    return text->failed ? ENOMEM : file_write_all(recorder->descriptor, buffer_span(text));
}

static bool update(struct recorder *recorder, const struct replay *game, const char *map,
                   bool is_final)
{
    if (!recorder->path || recorder->state == RECORDER_FAILED || replay_is_idle(game)) {
        return true;
    }
    buffer_truncate(&recorder->text, 0);
    if (recorder->state == RECORDER_WAITING) {
        recorder->state = RECORDER_WRITING;
        add_header(&recorder->text, game, map);
        recorder->descriptor =
            recorder->is_stream ? recorder->descriptor : open_next_file(recorder);
    }
    const int error = recorder->descriptor < 0 ? errno : write_news(recorder, game, is_final);
    return !error || refuse(recorder, error);
}

bool recorder_update(struct recorder *recorder, const struct replay *game, const char *map)
{
    return update(recorder, game, map, false);
}

void recorder_end_game(struct recorder *recorder, const struct replay *game, const char *map)
{
    update(recorder, game, map, true);
    if (recorder->path && !recorder->is_stream) {
        close_file(recorder);
    }
    recorder->state = RECORDER_WAITING;
    recorder->whole_runs = 0;
    recorder->log_written = 0;
    recorder->last_ticks = 0;
    recorder->whole_bytes = 0;
}
