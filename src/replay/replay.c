#include "replay/replay.h"

#include <inttypes.h>

#include "base/angle.h"
#include "base/file.h"
#include "options/settings.h"
#include "scene/scene.h"

enum { REPLAY_VERSION = 1 };

static double round_position(double value)
{
    const double unit = 1e9; /* POSITION_PLACES */
    return floor(value * unit + 0.5) / unit;
}

struct replay replay_begin(const struct cub3d_scene *scene, struct cub3d_start start)
{
    start.x = round_position(start.x);
    start.y = round_position(start.y);
    start.angle = angle_wrap(start.angle);
    return (struct replay){.start = start, .scene_hash = scene->hash};
}

void replay_free(struct replay *replay)
{
    buffer_free(&replay->runs);
    *replay = (struct replay){0};
}

bool same_command(struct cub3d_command a, struct cub3d_command b)
{
    return a.turn == b.turn && a.forward == b.forward && a.right == b.right && a.run == b.run &&
           a.use == b.use && a.fire == b.fire;
}

bool replay_is_idle(const struct replay *replay)
{
    const size_t count = replay_run_count(replay);
    return count == 0 || (count == 1 && same_command(replay_run_at(replay, 0)->command,
                                                     (struct cub3d_command){0}));
}

bool replay_append(struct replay *replay, struct cub3d_command command, uint32_t ticks)
{
    if (replay->runs.failed || ticks > REPLAY_MAX_TICKS - replay->ticks) {
        return false;
    }
    const size_t count = replay_run_count(replay);
    if (count && same_command(replay_run_at(replay, count - 1)->command, command)) {
        replay_run_at(replay, count - 1)->ticks += ticks;
    } else if (ticks) {
        buffer_add(&replay->runs, &(struct replay_run){command, ticks}, sizeof(struct replay_run));
    }
    replay->ticks += replay->runs.failed ? 0 : ticks;
    return !replay->runs.failed;
}

bool replay_refusal(const struct replay *replay, struct place place, struct cub3d_report *report)
{
    return replay->runs.failed ? report_no_memory(report)
                               : report_error(report, place, "too-long",
                                              "the steps last over %d hours", REPLAY_MAX_HOURS);
}

bool replay_next(struct replay_cursor *cursor, struct cub3d_command *command)
{
    const size_t count = replay_run_count(cursor->replay);
    if (cursor->run + 1 < count &&
        cursor->ticks_into_run == replay_run_at(cursor->replay, cursor->run)->ticks) {
        cursor->run++;
        cursor->ticks_into_run = 0;
    }
    if (!count || cursor->ticks_into_run == replay_run_at(cursor->replay, cursor->run)->ticks) {
        return false;
    }
    *command = replay_run_at(cursor->replay, cursor->run)->command;
    cursor->ticks_into_run++;
    return true;
}

/* A replay that no longer fits still plays: its owner may be editing the map around it. */
static bool check_origin(const struct line *line, bool readable, bool same, const char *change,
                         struct cub3d_report *report)
{
    const struct place place = line_place(line, line->value);
    if (!readable) {
        return report_error(report, place, "bad-value", "'%.*s' is not a value for %.*s",
                            SPAN_ARGS(line->value), SPAN_ARGS(line->key));
    }
    if (!same) {
        report_warning(report, place, "stale-replay",
                       "%s since this replay was saved, so it may end differently", change);
        report_help(report, "save it again, or delete this line to accept the change");
    }
    return true;
}

static bool read_line(struct settings *file, const struct line *line, uint64_t scene_hash,
                      struct cub3d_report *report)
{
    uint64_t number = 0;
    if (span_is(line->key, "STEP")) {
        return settings_set(file, OPTION_SCRIPT, setting_value(line->value),
                            line_place(line, line->value), report);
    }
    if (span_is(line->key, "RULES")) {
        const bool readable = span_to_unsigned(line->value, UINT32_MAX, &number);
        return check_origin(line, readable, number == CUB3D_RULES_VERSION,
                            "the game's rules have changed", report);
    }
    if (span_is(line->key, "SCENE")) {
        const bool readable = span_to_hex(line->value, &number);
        return check_origin(line, readable, number == scene_hash, "the map has changed", report);
    }
    return settings_read_line(file, USE_REPLAY, line, "STEP", report);
}

static bool read_lines(struct settings *file, struct lines lines, uint64_t scene_hash,
                       struct cub3d_report *report)
{
    struct line line;
    if (!lines_check_text(&lines, report)) {
        return false;
    }
    if (!lines_next_entry(&lines, &line) || !span_is(line.key, "REPLAY")) {
        report_error(report, place_in(lines.path), "not-a-replay", "this is not a replay");
        report_help(report, "a replay opens with the line 'REPLAY %d'", REPLAY_VERSION);
        return false;
    }
    bool good = line_check_version(&line, REPLAY_VERSION, report);
    while (good && lines_next_entry(&lines, &line)) {
        good = read_line(file, &line, scene_hash, report);
    }
    return good;
}

bool replay_load(struct replay *replay, const char *path, const struct cub3d_scene *scene,
                 struct cub3d_report *report)
{
    struct buffer text = {0};
    struct settings file = {0};
    const bool good = file_load(path, &text, report) &&
                      read_lines(&file, lines_open(path, buffer_span(&text)), scene->hash, report);
    if (good) {
        *replay = replay_begin(scene, file.start);
        replay->ticks = file.script.ticks;
        replay->runs = file.script.runs;
        file.script = (struct replay){0};
    }
    settings_free(&file);
    buffer_free(&text);
    return good;
}

void replay_write(struct buffer *out, const struct replay *replay)
{
    buffer_printf(out, "REPLAY %d\nRULES %d\nSCENE %016" PRIx64 "\n", REPLAY_VERSION,
                  CUB3D_RULES_VERSION, replay->scene_hash);
    settings_write_start(out, &replay->start);
    buffer_add_text(out, "\n");
    replay_write_steps(out, replay, "STEP");
}
