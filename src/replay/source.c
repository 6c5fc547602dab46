#include "replay/source.h"

#include "replay/file.h"

bool source_load(const struct source *source, const struct cub3d_scene *scene, struct replay *input,
                 struct cub3d_report *report)
{
    if (source->path && !replay_load(input, source->path, scene, report)) {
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
    struct cub3d_game *const game = source_load(source, scene, &input, report)
                                        ? cub3d_game_new(scene, &input.start, report)
                                        : NULL;
    struct replay_cursor cursor = {.replay = &input};
    for (struct cub3d_command command; game && replay_next(&cursor, &command);) {
        cub3d_game_step(game, command);
    }
    replay_free(&input);
    return game;
}
