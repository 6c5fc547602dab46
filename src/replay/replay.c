#include "replay/replay.h"

#include "base/angle.h"
#include "scene/scene.h"
#include "world/control.h"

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
    buffer_free(&replay->log);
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
    const bool waits = count == 0 || (count == 1 && same_command(replay_run_at(replay, 0)->command,
                                                                 (struct cub3d_command){0}));
    return waits && !replay->log.size;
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

bool replay_add_entry(struct replay *replay, const struct entry *entry)
{
    if (entry->kind == ENTRY_TICK && replay->ticks == REPLAY_MAX_TICKS) {
        return false;
    }
    log_add(&replay->log, entry);
    replay->ticks += entry->kind == ENTRY_TICK;
    return !replay->log.failed;
}

bool replay_refusal(const struct replay *replay, struct place place, struct cub3d_report *report)
{
    return replay->runs.failed || replay->log.failed
               ? report_no_memory(report)
               : report_error(report, place, "too-long", "the steps last over %d hours",
                              REPLAY_MAX_HOURS);
}

/* Up to the next tick; and that too, if `steps`. */
static bool apply_log(struct replay_cursor *cursor, struct cub3d_game *game, bool steps)
{
    const struct replay *const replay = cursor->replay;
    struct span rest = span_skip(buffer_span(&replay->log), cursor->log_read);
    for (struct entry entry; (entry = log_take(&rest)).kind <= ENTRY_JOIN;) {
        if (entry.kind == ENTRY_TICK && !steps) {
            break;
        }
        cursor->log_read = replay->log.size - rest.size;
        log_apply(&entry, game, cursor->commands);
        if (entry.kind == ENTRY_TICK) {
            return true;
        }
        if (entry.kind == ENTRY_JOIN && span_is(entry.text, replay->player.text)) {
            game_follow(game, entry.player);
        }
    }
    return false;
}

struct cub3d_game *replay_start(struct replay_cursor *cursor, const struct cub3d_scene *scene,
                                struct cub3d_report *report)
{
    struct cub3d_game *const game = cub3d_game_new(scene, &cursor->replay->start, report);
    if (game && cursor->replay->is_shared && !game_share(game)) {
        cub3d_game_free(game);
        report_no_memory(report);
        return NULL;
    }
    if (game) {
        apply_log(cursor, game, false);
    }
    return game;
}

bool replay_step_log(struct replay_cursor *cursor, struct cub3d_game *game)
{
    return apply_log(cursor, game, true);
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

bool replay_step(struct replay_cursor *cursor, struct cub3d_game *game)
{
    struct cub3d_command command;
    if (replay_step_log(cursor, game)) {
        return true;
    }
    if (!replay_next(cursor, &command)) {
        return false;
    }
    cub3d_game_step(game, command);
    return true;
}
