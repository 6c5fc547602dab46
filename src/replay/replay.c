#include "replay/replay.h"

#include "base/angle.h"
#include "scene/scene.h"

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
    return count == 0 || (count == 1 && same_command(replay_run_at(replay, 0)->command,
                                                     (struct cub3d_command){0}));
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

bool replay_refusal(const struct replay *replay, struct place place, struct cub3d_report *report)
{
    return replay->runs.failed ? report_no_memory(report)
                               : report_error(report, place, "too-long",
                                              "the steps last over %d hours", REPLAY_MAX_HOURS);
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
