#include "play/round.h"

#include <stdlib.h>

#include "world/control.h"
#include "world/view.h"

enum {
    PREVIEW_TURN = CUB3D_DEGREE / 5,
    PREVIEW_TICKS = 360 * CUB3D_DEGREE / PREVIEW_TURN, /* once round, and then it rests */
};

static struct cub3d_start start_of(const struct round *next, const struct round *last,
                                   enum round_start start)
{
    if (start == START_AS_ASKED || next->driver == DRIVER_SCRIPT) {
        return next->input.start;
    }
    /* A place that was asked for may be a wall after an edit, and means nothing on another map. */
    const uint64_t seed = next->input.start.seed;
    if (start == START_IN_PLACE) {
        const struct cub3d_status now = cub3d_game_status(last->game);
        if (!now.won && grid_can_stand(&next->scene->grid, (struct vec){now.x, now.y})) {
            return (struct cub3d_start){seed, true, true, now.x, now.y, now.angle};
        }
    }
    return (struct cub3d_start){.seed = seed};
}

/* If the new map plays as the old one did, the same commands lead to the very same moment. */
static bool can_continue(const struct round *next, const struct round *last)
{
    return next->scene->hash == last->scene->hash && !last->is_inherited;
}

static void catch_up(struct round *next, const struct round *last)
{
    struct replay_cursor cursor = {.replay = &last->history};
    for (struct cub3d_command command; replay_next(&cursor, &command);) {
        cub3d_game_step(next->game, round_next_command(next, command));
    }
}

/* A shared replay's log is history from the start: no one can add to it. */
static struct cub3d_game *start_game(struct round *next, struct cub3d_report *report)
{
    const struct replay *const input = &next->input;
    if (!input->is_shared) {
        return cub3d_game_new(next->scene, &next->history.start, report);
    }
    next->history.is_shared = true;
    next->history.player = input->player;
    buffer_add(&next->history.log, buffer_text(&input->log), input->log.size);
    next->cursor.replay = input;
    return replay_start(&next->cursor, next->scene, report);
}

bool round_begin(struct round *next, const struct round *last, const struct source *source,
                 enum round_start start, struct cub3d_report *report)
{
    if (next->map && next->scene && source_load(source, next->scene, &next->input, report)) {
        next->driver = next->input.ticks || next->input.is_shared ? DRIVER_SCRIPT : DRIVER_PLAYER;
        if (start == START_PREVIEW || (start == START_IN_PLACE && last->driver == DRIVER_PREVIEW)) {
            next->driver = DRIVER_PREVIEW;
            replay_append(&next->input, (struct cub3d_command){.turn = PREVIEW_TURN},
                          PREVIEW_TICKS);
        }
        const bool keeps_progress = start == START_IN_PLACE && next->driver == DRIVER_PLAYER &&
                                    last->driver == DRIVER_PLAYER && !round_is_finished(last);
        next->is_continued = keeps_progress && can_continue(next, last);
        next->history = replay_begin(next->scene, next->is_continued ? last->history.start
                                                                     : start_of(next, last, start));
        next->game = start_game(next, report);
        if (next->game && next->is_continued) {
            catch_up(next, last);
        } else if (next->game && keeps_progress) {
            next->is_inherited = game_inherit(next->game, last->game);
        }
    }
    if (!next->game) {
        round_free(next);
    }
    return next->game != NULL;
}

bool round_begin_shared(struct round *next, uint64_t seed, struct cub3d_report *report)
{
    next->driver = DRIVER_ROOM;
    next->history = replay_begin(next->scene, (struct cub3d_start){.seed = seed});
    next->history.is_shared = true;
    next->cursor.replay = &next->history;
    next->game = next->map ? replay_start(&next->cursor, next->scene, report) : NULL;
    if (!next->game) {
        round_free(next);
    }
    return next->game != NULL;
}

void round_free(struct round *round)
{
    free(round->map);
    cub3d_game_free(round->game);
    cub3d_scene_free(round->scene);
    replay_free(&round->history);
    replay_free(&round->input);
    *round = (struct round){0};
}

bool round_is_finished(const struct round *round)
{
    const struct cub3d_status status = cub3d_game_status(round->game);
    return round_is_played(round) ? status.won : status.tick >= round->input.ticks;
}

bool round_step_log(struct round *round)
{
    round->cursor.replay = &round->input;
    return replay_step_log(&round->cursor, round->game);
}

struct cub3d_command round_next_command(struct round *round, struct cub3d_command player)
{
    struct cub3d_command command = player;
    round->cursor.replay = &round->input;
    replay_next(&round->cursor, &command);
    replay_append(&round->history, command, 1);
    return command;
}
