#include "play/round.h"

#include "replay/recorder.h"
#include "world/game.h"

/* Where the game on `next` starts, coming from `round`. */
static struct cub3d_start start_of(const struct round *next, const struct round *round,
                                   const struct settings *settings, bool keep_pose)
{
    /* A place that was asked for may be a wall after an edit, and means nothing on another map. */
    const struct cub3d_start spawn = {.seed = next->input.start.seed};
    if (round_is_scripted(next) || (!keep_pose && next->map == settings->map)) {
        return next->input.start;
    }
    return keep_pose && !round->game->won ? game_carry_pose(round->game, next->scene, spawn)
                                          : spawn;
}

bool round_load(struct round *round, const char *map, const struct settings *settings,
                bool keep_pose, struct buffer *takes, struct cub3d_report *report)
{
    struct round next = {.map = map, .scene = cub3d_scene_load(map, &settings->scene, report)};
    if (next.scene && settings_load_input(settings, next.scene, &next.input, report)) {
        next.history = replay_begin(next.scene, start_of(&next, round, settings, keep_pose));
        next.game = cub3d_game_new(next.scene, &next.history.start, report);
    }
    if (!next.game) {
        round_free(&next);
        return false;
    }
    if (takes) {
        takes_add(takes, &round->history, round->map);
    }
    round_free(round);
    *round = next;
    round->cursor.replay = &round->input;
    return true;
}

void round_free(struct round *round)
{
    cub3d_game_free(round->game);
    cub3d_scene_free(round->scene);
    replay_free(&round->history);
    replay_free(&round->input);
    *round = (struct round){0};
}

bool round_is_scripted(const struct round *round)
{
    return round->input.ticks > 0;
}

bool round_is_finished(const struct round *round)
{
    return round_is_scripted(round) ? round->game->tick >= round->input.ticks : round->game->won;
}

void round_step(struct round *round, struct cub3d_command command)
{
    if (round_is_scripted(round)) {
        replay_next(&round->cursor, &command);
    }
    /* Written down first, so that a replay of a crash holds the tick that crashed. */
    replay_append(&round->history, command, 1);
    cub3d_game_step(round->game, command);
}
