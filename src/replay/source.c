#include "replay/source.h"

#include "replay/file.h"

static bool choose_player(struct replay *input, const struct source *source,
                          struct cub3d_report *report)
{
    const struct name wanted = name_of(span_of(source->player));
    struct buffer names = {0};
    bool found = false;
    struct span rest = buffer_span(&input->log);
    for (struct entry entry; (entry = log_take(&rest)).kind <= ENTRY_JOIN;) {
        if (entry.kind == ENTRY_JOIN) {
            found |= span_is(entry.text, wanted.text);
            buffer_printf(&names, "%s%.*s", names.size ? ", " : "", SPAN_ARGS(entry.text));
        }
    }
    if (!found) {
        report_error(report, place_in(source->path), "no-player", "no player is called '%s'",
                     source->player);
        report_help(report, names.size ? "the players are: %.400s" : "%sa room's replay has names",
                    buffer_text(&names));
    }
    buffer_free(&names);
    input->player = wanted;
    return found;
}

bool source_load(const struct source *source, const struct cub3d_scene *scene, struct replay *input,
                 struct cub3d_report *report)
{
    if (source->path && !replay_load(input, source->path, scene, report)) {
        return false;
    }
    if (source->player && !choose_player(input, source, report)) {
        return false;
    }
    const struct replay asked = replay_begin(scene, source->start);
    input->scene_hash = asked.scene_hash;
    if (source->has_seed) {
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
    for (size_t i = 0; i < replay_run_count(&source->script); i++) {
        const struct replay_run *const run = replay_run_at(&source->script, i);
        if (!replay_append(input, run->command, run->ticks)) {
            return replay_refusal(input, place_in(source->path), report);
        }
    }
    return true;
}

struct cub3d_game *source_play(const struct source *source, const struct cub3d_scene *scene,
                               struct cub3d_report *report)
{
    struct replay input = {0};
    struct replay_cursor cursor = {.replay = &input};
    struct cub3d_game *const game =
        source_load(source, scene, &input, report) ? replay_start(&cursor, scene, report) : NULL;
    while (game && replay_step(&cursor, game)) {
    }
    replay_free(&input);
    return game;
}
