#include "replay/file.h"

#include <inttypes.h>

#include "base/file.h"
#include "replay/script.h"
#include "replay/start.h"

enum { REPLAY_VERSION = 1 };

/* A replay that no longer fits still plays: its owner may be editing the map around it. */
static bool warn_unless(bool same, const struct field_input *input, const char *change)
{
    if (!same) {
        report_warning(input->report, input->place, "stale-replay",
                       "%s since this replay was saved, so it may end differently", change);
        report_help(input->report, "save it again, or delete this line to accept the change");
    }
    return true;
}

static bool read_rules(const struct field_input *input)
{
    uint64_t rules = 0;
    return span_to_unsigned(input->value, UINT32_MAX, &rules)
               ? warn_unless(rules == CUB3D_RULES_VERSION, input, "the game's rules have changed")
               : field_refuse(input, "a whole number");
}

static bool read_scene(const struct field_input *input)
{
    uint64_t hash = 0;
    return span_to_hex(input->value, &hash)
               ? warn_unless(hash == *(const uint64_t *)input->member, input, "the map has changed")
               : field_refuse(input, "16 hexadecimal digits");
}

#define MEMBER(name) .offset = offsetof(struct replay, name)

/* With no member, a reader is given the whole replay. */
static const struct field FIELDS[] = {
    {"STEP", script_read, .repeats = true},
    {"RULES", read_rules, .repeats = true},
    {"SCENE", read_scene, MEMBER(scene_hash), .repeats = true},
    {"SEED", start_read_seed, MEMBER(start.seed)},
    {"POS", start_read_position, MEMBER(start.x)},
    {"ANGLE", start_read_angle, MEMBER(start.angle)},
};

bool replay_parse(struct replay *replay, const char *path, struct span text,
                  const struct cub3d_scene *scene, struct cub3d_report *report)
{
    struct lines lines = lines_open(path, text);
    struct line line;
    if (!lines_check_text(&lines, report)) {
        return false;
    }
    if (!lines_next_entry(&lines, &line) || !span_is(line.key, "REPLAY")) {
        report_error(report, place_in(path), "not-a-replay", "this is not a replay");
        report_help(report, "a replay opens with the line 'REPLAY %d'", REPLAY_VERSION);
        return false;
    }
    *replay = replay_begin(scene, (struct cub3d_start){0});
    struct form form = {FIELDS, COUNT_OF(FIELDS), .target = replay};
    bool good = check_version(line.value, REPLAY_VERSION, line_place(&line, line.value), report);
    while (good && lines_next_entry(&lines, &line)) {
        good = form_read_line(&form, &line, report);
    }
    replay->start = replay_begin(scene, replay->start).start;
    return good;
}

bool replay_load(struct replay *replay, const char *path, const struct cub3d_scene *scene,
                 struct cub3d_report *report)
{
    struct buffer text = {0};
    const bool good = file_load(path, &text, report) &&
                      replay_parse(replay, path, buffer_span(&text), scene, report);
    buffer_free(&text);
    return good;
}

void replay_write_header(struct buffer *out, const struct replay *replay)
{
    buffer_printf(out, "REPLAY %d\nRULES %d\nSCENE %016" PRIx64 "\n", REPLAY_VERSION,
                  CUB3D_RULES_VERSION, replay->scene_hash);
    start_write(out, &replay->start);
    buffer_add_text(out, "\n");
}
