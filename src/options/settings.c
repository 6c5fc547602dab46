#include "options/settings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_MAX_BYTES = 16 };

void settings_free(struct settings *settings)
{
    for (size_t i = 0; i < settings->strings.size / sizeof(char *); i++) {
        free(((char **)settings->strings.data)[i]);
    }
    buffer_free(&settings->strings);
    buffer_free(&settings->allowed);
    replay_free(&settings->script);
    *settings = (struct settings){0};
}

const char *settings_keep(struct settings *settings, struct buffer *string)
{
    if (!string->failed) {
        buffer_add(&settings->strings, &string->data, sizeof string->data);
    }
    if (string->failed || settings->strings.failed) {
        buffer_free(string);
    }
    return string->data;
}

bool settings_set(struct settings *settings, enum option_id id, struct span value,
                  struct place place, struct cub3d_report *report)
{
    const struct option_spec *const option = &OPTIONS[id];
    settings->given |= UINT64_C(1) << id;
    return option->read(&(struct option_input){option, settings, (char *)settings + option->offset,
                                               value, place, report});
}

static void spell_key(char key[KEY_MAX_BYTES], struct span name)
{
    memset(key, 0, KEY_MAX_BYTES);
    for (size_t i = 0; i < name.size && i + 1 < KEY_MAX_BYTES; i++) {
        const char c = name.data[i];
        key[i] = (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
        if (c == '_') {
            key[i] = '-';
        }
    }
}

void option_add_key(struct buffer *out, const struct option_spec *option)
{
    char key[KEY_MAX_BYTES];
    spell_key(key, span_of(option->name));
    buffer_add_text(out, key);
}

/* OPTION_COUNT, with an error, if there is none. */
static enum option_id find_option(struct span word, enum use use, const char *other_key,
                                  struct place place, struct cub3d_report *report)
{
    char key[KEY_MAX_BYTES];
    char keys[OPTION_COUNT][KEY_MAX_BYTES];
    const char *names[OPTION_COUNT + 2] = {0};
    size_t count = 0;
    spell_key(key, word);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].uses & use) {
            spell_key(keys[id], span_of(OPTIONS[id].name));
            if (strcmp(key, keys[id]) == 0) {
                return id;
            }
            names[count++] = keys[id];
        }
    }
    names[count] = other_key;
    report_error(report, place, "unknown-key", "'%.*s' is not a key of this file", SPAN_ARGS(word));
    report_suggest(report, word, names);
    return OPTION_COUNT;
}

struct span setting_value(struct span value)
{
    value = span_trim(value);
    const bool quoted = span_starts_with(value, "\"") || span_starts_with(value, "'");
    const char *const closing =
        quoted ? memrchr(value.data + 1, value.data[0], value.size - 1) : NULL;
    for (size_t i = closing ? (size_t)(closing - value.data) : 0; i + 1 < value.size; i++) {
        if (value.data[i + 1] == '#' && span_blank(span_skip(value, i))) {
            value.size = i;
        }
    }
    return span_unquote(value);
}

/* Takes the key off a line. Habit also writes `--key value`, `key = value` and `key: value`. */
static struct span take_key(struct span *rest)
{
    *rest = span_trim(*rest);
    *rest = span_skip(*rest, span_starts_with(*rest, "--") ? 2 : 0);
    struct span key = {rest->data, 0};
    while (key.size < rest->size && !strchr("=:", rest->data[key.size]) &&
           !span_blank(span_skip(*rest, key.size))) {
        key.size++;
    }
    *rest = span_trim(span_skip(*rest, key.size));
    *rest = span_skip(*rest, span_starts_with(*rest, "=") || span_starts_with(*rest, ":"));
    return key;
}

/* Whether an option of `set` fills the same member as `id`, as STRICT and LENIENT do. */
static bool fills_member(uint64_t set, enum option_id id)
{
    for (enum option_id other = 0; other < OPTION_COUNT; other++) {
        if (set >> other & 1 && OPTIONS[other].offset == OPTIONS[id].offset) {
            return true;
        }
    }
    return false;
}

bool settings_read_line(struct settings *settings, enum use use, const struct line *line,
                        const char *other_key, struct cub3d_report *report)
{
    struct span rest = line->text;
    const struct span key = take_key(&rest);
    const enum option_id id = find_option(key, use, other_key, line_place(line, key), report);
    if (id == OPTION_COUNT) {
        return false;
    }
    if (fills_member(settings->fixed, id)) {
        return true;
    }
    if (!OPTIONS[id].repeats && fills_member(settings->given, id)) {
        return report_error(report, line_place(line, key), "repeated-key",
                            "an earlier line has set what %.*s sets", SPAN_ARGS(key));
    }
    const struct span value = setting_value(rest);
    return settings_set(settings, id, value, line_place(line, value), report);
}

void settings_write_line(struct buffer *out, enum option_id id, const char *value)
{
    const char *const quote = strpbrk(value, " \t\"'=:\xa0") ? "\"" : "";
    option_add_key(out, &OPTIONS[id]);
    buffer_printf(out, "%s%s%s%s\n", *value ? " " : "", quote, value, quote);
}

void settings_write_start(struct buffer *out, const struct cub3d_start *start)
{
    buffer_printf(out, "SEED %" PRIu64 "\n", start->seed);
    if (start->has_position) {
        buffer_add_text(out, "POS ");
        buffer_add_decimal(out, start->x, POSITION_PLACES);
        buffer_add_text(out, ",");
        buffer_add_decimal(out, start->y, POSITION_PLACES);
        buffer_add_text(out, "\n");
    }
    if (start->has_angle) {
        buffer_add_text(out, "ANGLE ");
        buffer_add_decimal(out, (double)start->angle / CUB3D_DEGREE, ANGLE_PLACES);
        buffer_add_text(out, "\n");
    }
}

bool settings_load_input(const struct settings *settings, const struct cub3d_scene *scene,
                         struct replay *input, struct cub3d_report *report)
{
    if (settings->replay && !replay_load(input, settings->replay, scene, report)) {
        return false;
    }
    const struct replay asked = replay_begin(scene, settings->start);
    input->scene_hash = asked.scene_hash;
    if (settings_given(settings, OPTION_SEED)) {
        input->start.seed = asked.start.seed;
    }
    if (asked.start.has_position) {
        input->start.has_position = true;
        input->start.x = asked.start.x;
        input->start.y = asked.start.y;
    }
    if (asked.start.has_angle) {
        input->start.has_angle = true;
        input->start.angle = asked.start.angle;
    }
    for (size_t i = 0; i < replay_run_count(&settings->script); i++) {
        const struct replay_run *const run = replay_run_at(&settings->script, i);
        if (!replay_append(input, run->command, run->ticks)) {
            return replay_refusal(input, place_in(settings->replay), report);
        }
    }
    return true;
}

struct cub3d_game *settings_play(const struct settings *settings, const struct cub3d_scene *scene,
                                 struct cub3d_report *report)
{
    struct replay input = {0};
    struct cub3d_game *const game = settings_load_input(settings, scene, &input, report)
                                        ? cub3d_game_new(scene, &input.start, report)
                                        : NULL;
    struct replay_cursor cursor = {.replay = &input};
    for (struct cub3d_command command; game && replay_next(&cursor, &command);) {
        cub3d_game_step(game, command);
    }
    replay_free(&input);
    return game;
}
