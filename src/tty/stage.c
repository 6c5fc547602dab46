#include "tty/stage.h"

#include "snapshot/takes.h"
#include "world/game.h"

/* Where the game on `next` starts, coming from `stage`. */
static struct cub3d_start start_of(const struct stage *next, const struct stage *stage,
                                   const struct settings *settings, bool keep_pose)
{
    /* A place that was asked for may be a wall after an edit, and means nothing on another map. */
    const struct cub3d_start spawn = {.seed = next->input.start.seed};
    if (stage_is_scripted(next) || (!keep_pose && next->map == settings->map)) {
        return next->input.start;
    }
    return keep_pose && !stage->game->won ? game_carry_pose(stage->game, next->scene, spawn)
                                          : spawn;
}

bool stage_load(struct stage *stage, const char *map, const struct settings *settings,
                bool keep_pose, struct buffer *takes, struct cub3d_report *report)
{
    struct stage next = {.map = map, .scene = cub3d_scene_load(map, &settings->scene, report)};
    if (next.scene && settings_load_input(settings, next.scene, &next.input, report)) {
        next.history = replay_begin(next.scene, start_of(&next, stage, settings, keep_pose));
        next.game = cub3d_game_new(next.scene, &next.history.start, report);
    }
    if (!next.game) {
        stage_free(&next);
        return false;
    }
    if (takes) {
        takes_add(takes, &stage->history, stage->map);
    }
    stage_free(stage);
    *stage = next;
    stage->cursor.replay = &stage->input;
    return true;
}

void stage_free(struct stage *stage)
{
    cub3d_game_free(stage->game);
    cub3d_scene_free(stage->scene);
    replay_free(&stage->history);
    replay_free(&stage->input);
    *stage = (struct stage){0};
}

bool stage_is_scripted(const struct stage *stage)
{
    return stage->input.ticks > 0;
}

bool stage_is_finished(const struct stage *stage)
{
    return stage_is_scripted(stage) ? stage->game->tick >= stage->input.ticks : stage->game->won;
}

void stage_step(struct stage *stage, struct cub3d_command command)
{
    if (stage_is_scripted(stage)) {
        replay_next(&stage->cursor, &command);
    }
    /* Written down first, so that a replay of a crash holds the tick that crashed. */
    replay_append(&stage->history, command, 1);
    cub3d_game_step(stage->game, command);
}
