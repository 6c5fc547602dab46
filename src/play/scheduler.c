#include "play/scheduler.h"

#include "terminal/clock.h"

enum {
    MOST_BEHIND = 5 * SECOND,     /* a machine too slow for the map lets the rest go */
    CATCH_UP_EVERY = 60 * SECOND, /* in a still world, whose ticks cost next to nothing */

    /* Between looks at a world that moves only out of sight. */
    NEAR_LOOK_EVERY = 250 * MILLISECOND,
    FAR_LOOK_EVERY = SECOND,
};

static int64_t tick_time(const struct scheduler *scheduler, int64_t ticks)
{
    return scheduler->epoch + ticks * SECOND / CUB3D_TICKS_PER_SECOND;
}

static bool is_still(const struct scheduler *scheduler, enum activity activity)
{
    return activity != ACTIVITY_DRIVEN && scheduler->motion == MOTION_NONE;
}

void scheduler_restart(struct scheduler *scheduler, int64_t now)
{
    scheduler->epoch = now;
    scheduler->ticks = 0;
}

bool scheduler_take_tick(struct scheduler *scheduler, enum activity activity, int64_t until,
                         int64_t *time)
{
    if (activity == ACTIVITY_PAUSED || !scheduler->drawn_at) {
        scheduler_restart(scheduler, until);
        return false;
    }
    if (!is_still(scheduler, activity) &&
        until - tick_time(scheduler, scheduler->ticks) > MOST_BEHIND) {
        scheduler_restart(scheduler, until - MOST_BEHIND);
    }
    *time = tick_time(scheduler, scheduler->ticks + 1);
    if (*time > until) {
        return false;
    }
    scheduler->ticks++;
    scheduler->ticks_since++;
    if (activity == ACTIVITY_DRIVEN) {
        scheduler->motion = MOTION_EVERY_TICK;
    }
    return true;
}

void scheduler_drawn(struct scheduler *scheduler, int64_t now, uint32_t tick, enum motion motion,
                     bool is_exact)
{
    scheduler->drawn_at = now;
    scheduler->is_current = true;
    scheduler->is_exact = is_exact;
    scheduler->motion = motion;
    scheduler->tick = tick;
    scheduler->ticks_since = 0;
}

/* Just after so many ticks from the last frame's. One frame for each tick makes motion even. */
static int64_t after_ticks(const struct scheduler *scheduler, uint32_t count)
{
    return tick_time(scheduler, scheduler->ticks - scheduler->ticks_since + count);
}

int64_t scheduler_next_frame(const struct scheduler *scheduler, enum activity activity, int64_t now)
{
    if (!scheduler->is_current) {
        return now;
    }
    if (activity == ACTIVITY_PAUSED) {
        const bool has_moved = scheduler->ticks_since && scheduler->motion != MOTION_NONE;
        return scheduler->is_exact && !has_moved ? NEVER : now;
    }
    if (activity == ACTIVITY_DRIVEN || scheduler->motion == MOTION_EVERY_TICK) {
        return after_ticks(scheduler, 1);
    }
    if (!scheduler->is_exact) {
        return now;
    }
    switch (scheduler->motion) {
    case MOTION_ANIMATION:
        return after_ticks(scheduler, LOOK_FRAME_TICKS - scheduler->tick % LOOK_FRAME_TICKS);
    case MOTION_NEAR:
        return scheduler->drawn_at + NEAR_LOOK_EVERY;
    case MOTION_FAR:
        return scheduler->drawn_at + FAR_LOOK_EVERY;
    default:
        return NEVER;
    }
}

int64_t scheduler_next_catch_up(const struct scheduler *scheduler, enum activity activity,
                                int64_t now)
{
    if (activity == ACTIVITY_PAUSED) {
        return NEVER;
    }
    return now + (is_still(scheduler, activity) ? CATCH_UP_EVERY : SECOND);
}
