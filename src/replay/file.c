#include "replay/file.h"

#include <inttypes.h>

#include "base/file.h"
#include "replay/script.h"
#include "replay/start.h"

enum { VERSION_ALONE = 1, VERSION_SHARED = 2 };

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

static bool read_player(const struct field_input *input)
{
    *(struct name *)input->member = name_of(input->value);
    return true;
}

static bool add_entry(const struct field_input *input, const struct entry *entry)
{
    struct replay *const replay = input->target;
    if (replay_run_count(replay)) {
        return report_error(input->report, input->place, "bad-step",
                            "STEP lines must come after all that the players do");
    }
    return replay_add_entry(replay, entry) || replay_refusal(replay, input->place, input->report);
}

static bool read_ticks(const struct field_input *input)
{
    uint64_t ticks = 0;
    bool good = span_to_unsigned(input->value, REPLAY_MAX_TICKS, &ticks) ||
                field_refuse(input, "a whole number up to %d", REPLAY_MAX_TICKS);
    for (; good && ticks; ticks--) {
        good = add_entry(input, &(struct entry){.kind = ENTRY_TICK});
    }
    return good;
}

static const char *const KEYS[] = {"TICKS", "HOLD", "LEAVE", "JOIN", NULL}; /* by entry_kind */

static bool read_entry(const struct field_input *input)
{
    struct entry entry = {.kind = (enum entry_kind)span_index(span_of(input->field->name), KEYS)};
    struct span rest = input->value;
    uint64_t player = 0;
    if (!span_to_unsigned(span_take_word(&rest), MAX_PLAYERS - 1, &player) ||
        (entry.kind == ENTRY_LEAVE) != !rest.size) {
        return field_refuse(input, "a player's number from 0 to %d%s", MAX_PLAYERS - 1,
                            input->field->value);
    }
    const struct name name = name_of(rest);
    entry.player = (uint8_t)player;
    entry.text = span_of(entry.kind == ENTRY_JOIN ? name.text : "");
    return (entry.kind != ENTRY_COMMAND ||
            script_read_actions(rest, &entry.command, input->place, input->report)) &&
           add_entry(input, &entry);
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
    /* Version 2 adds these. */
    {"PLAYER", read_player, MEMBER(player), .verbatim = true},
    {"JOIN", read_entry, .repeats = true, .verbatim = true, .value = ", and a name"},
    {"LEAVE", read_entry, .repeats = true, .value = ""},
    {"HOLD", read_entry, .repeats = true, .value = ", and actions"},
    {"TICKS", read_ticks, .repeats = true},
};

enum { PLAYER_FIELD = 6 };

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
        report_help(report, "a replay opens with the line 'REPLAY %d'", VERSION_ALONE);
        return false;
    }
    *replay = replay_begin(scene, (struct cub3d_start){0});
    uint64_t version = 0;
    bool good = check_version(line.value, VERSION_SHARED, line_place(&line, line.value), report);
    replay->is_shared = span_to_unsigned(span_take_word(&line.value), VERSION_SHARED, &version) &&
                        version == VERSION_SHARED;
    struct form form = {FIELDS, replay->is_shared ? COUNT_OF(FIELDS) : PLAYER_FIELD,
                        .target = replay};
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
    buffer_printf(out, "REPLAY %d\nRULES %d\nSCENE %016" PRIx64 "\n",
                  replay->is_shared ? VERSION_SHARED : VERSION_ALONE, CUB3D_RULES_VERSION,
                  replay->scene_hash);
    start_write(out, &replay->start);
    if (*replay->player.text) {
        field_write_line(out, &FIELDS[PLAYER_FIELD], replay->player.text);
    }
    buffer_add_text(out, "\n");
}

void replay_write_ticks(struct buffer *out, uint32_t ticks)
{
    if (ticks) {
        buffer_printf(out, "%s %u\n", KEYS[ENTRY_TICK], ticks);
    }
}

void replay_write_log(struct buffer *out, struct span log, uint32_t *ticks)
{
    for (struct entry entry; (entry = log_take(&log)).kind <= ENTRY_JOIN;) {
        if (entry.kind == ENTRY_TICK) {
            ++*ticks;
            continue;
        }
        replay_write_ticks(out, *ticks);
        *ticks = 0;
        buffer_printf(out, "%s %u%s", KEYS[entry.kind], entry.player,
                      entry.kind == ENTRY_LEAVE ? "" : " ");
        if (entry.kind == ENTRY_COMMAND) {
            script_write_actions(out, entry.command);
        } else if (entry.kind == ENTRY_JOIN) {
            buffer_add_text(out, name_of(entry.text).text);
        }
        buffer_add_text(out, "\n");
    }
}
