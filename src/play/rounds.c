/* From one game to the next, and what the best times, --save-replay and --watch hear of each. */
#include <string.h>

#include "play/state.h"
#include "play/times.h"
#include "terminal/clock.h"
#include "ui/maps.h"

/* Previews and reruns are not the player's games, and no replay could start an inherited one. */
static bool is_recorded(const struct play *play)
{
    const struct recorder *const recorder = &play->recorder;
    const bool is_first = recorder->state != RECORDER_WAITING || !recorder->number;
    return (round_is_played(&play->round) && !play->round.is_inherited) ||
           (play->round.driver == DRIVER_SCRIPT && is_first);
}

void rounds_save(struct play *play)
{
    if (is_recorded(play) &&
        !recorder_update(&play->recorder, &play->round.history, play->round.map)) {
        notice_show(&play->notice, STYLE_ALARM "The replay can't be saved");
    }
}

/* Only a game from the spawn counts. */
static void keep_time(struct play *play)
{
    struct round *const round = &play->round;
    if (play->options->session.guest || round->history.start.has_position || round->is_inherited) {
        return;
    }
    const uint32_t ticks = cub3d_game_status(round->game).won_at_tick;
    round->best_ticks = times_best(round->scene->hash);
    if (!round->best_ticks || ticks < round->best_ticks) {
        round->is_best = times_add(round->scene->hash, ticks, round->map);
        if (!round->is_best) {
            notice_show(&play->notice, STYLE_ALARM "The time can't be saved");
        }
    }
}

const char *rounds_open_chooser(struct play *play)
{
    struct chooser *const chooser = &play->chooser;
    if (!chooser_open(chooser)) {
        return NULL;
    }
    for (size_t i = chooser->room_count; i < chooser->count && !play->options->session.guest; i++) {
        chooser->choices[i].best_ticks = times_best(chooser->choices[i].scene_hash);
    }
    chooser_pick(chooser, play->round.map);
    return chooser_move(chooser, 0);
}

void rounds_step(struct play *play, struct cub3d_command command)
{
    struct round *const round = &play->round;
    if (!round_step_log(round)) {
        command = round_next_command(round, command);
        if (!same_command(command, (struct cub3d_command){0})) {
            rounds_save(play); /* first, so that a crash's replay holds the move that caused it */
        }
        cub3d_game_step(round->game, command);
    }
    if (round->driver == DRIVER_PLAYER && round_is_finished(round)) {
        keep_time(play);
    } else if (round->driver == DRIVER_SCRIPT && round_is_finished(round)) {
        notice_show(&play->notice, "End of the replay%s",
                    cub3d_game_status(round->game).won ? ": " STYLE_KEY "won" : "");
    }
}

void rounds_end(struct play *play)
{
    if (is_recorded(play)) {
        recorder_end_game(&play->recorder, &play->round.history, play->round.map);
    }
    round_free(&play->round);
}

bool rounds_begin(struct play *play, const char *map, struct cub3d_scene *scene,
                  enum round_start start, struct cub3d_report *report)
{
    struct round next = {.map = strdup(map), .scene = scene};
    if (!next.map) {
        report_no_memory(report);
    }
    if (start == START_IN_ROOM
            ? !round_begin_shared(&next, play->multiplayer.client.round.seed, report)
            : !round_begin(&next, &play->round, play->options->source, start, report)) {
        return false;
    }
    if (next.is_inherited && !play->round.is_inherited && play->recorder.path) {
        report_warning(play->report, place_in(play->recorder.path), "edited-map",
                       "a replay ends where the map's grid was edited");
    }
    if (next.is_continued) {
        round_free(&play->round);
    } else {
        rounds_end(play);
    }
    play->round = next;
    play->next_map = scene->next ? scene->next : maps_after(play->options->bundled, next.map);
    scheduler_restart(&play->scheduler, clock_now());
    if (start != START_IN_PLACE) {
        play->page = round_page(&next);
        play->shows_welcome = round_is_played(&next);
        play->welcome_from = 0;
        buffer_truncate(&play->blurb, 0);
        map_add_blurb(&play->blurb, next.map);
        watch_begin(&play->watch, &scene->sources, clock_now());
    }
    return true;
}

/* Only the first error: the pane is small, and the rest often follow from it. */
static void describe_problem(struct buffer *out, const struct cub3d_report *report)
{
    for (size_t i = 0; i < report->count && !out->size; i++) {
        if (report->items[i].severity == CUB3D_ERROR) {
            report_write_text(out, &(struct cub3d_report){&report->items[i], .count = 1}, false);
        }
    }
    if (report->errors > 1) {
        buffer_printf(out, STYLE_FAINT "and %zu more, which 'cub3d-tty check' lists",
                      report->errors - 1);
    }
}

void rounds_show_problem(struct play *play, struct cub3d_report *report)
{
    buffer_truncate(&play->problem, 0);
    describe_problem(&play->problem, report);
    cub3d_report_clear(report);
    scheduler_invalidate(&play->scheduler);
}

bool rounds_load(struct play *play, const char *map, enum round_start start)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene = cub3d_scene_load(map, &play->options->scene, &report);
    const bool loaded = rounds_begin(play, map, scene, start, &report);
    if (loaded && start == START_IN_PLACE) {
        notice_show(&play->notice, report.warnings
                                       ? "Reloaded, with warnings that 'cub3d-tty check' lists"
                                       : "Reloaded");
    }
    rounds_show_problem(play, &report);
    return loaded;
}
