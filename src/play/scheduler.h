/*
 * Decides when the world ticks and when there is something new to draw. The world keeps real time;
 * frames follow only what can change. It is a pure state machine: times come in as arguments.
 */
#ifndef PLAY_SCHEDULER_H
#define PLAY_SCHEDULER_H

#include "world/view.h"

/* What becomes of the world just now. */
enum activity {
    ACTIVITY_PAUSED,
    ACTIVITY_RUNNING,
    ACTIVITY_DRIVEN, /* something is about to give it commands */
};

/* Start from {0}. The world waits for the first frame. */
struct scheduler {
    int64_t epoch;
    int64_t ticks; /* stepped since `epoch` */

    /* Of the last frame. */
    int64_t drawn_at; /* 0 before the first */
    bool is_current;  /* nothing but the world has changed since */
    bool is_exact;
    enum motion motion;
    uint32_t tick;
    uint32_t ticks_since;
};

/* The world goes on from `now`, with nothing to catch up on. */
void scheduler_restart(struct scheduler *scheduler, int64_t now);

/* Something besides the world has changed the picture. */
static inline void scheduler_invalidate(struct scheduler *scheduler)
{
    scheduler->is_current = false;
}

/* True if a tick is due by `until`: the caller must then step it, as of `*time`. */
bool scheduler_take_tick(struct scheduler *scheduler, enum activity activity, int64_t until,
                         int64_t *time);

/* A frame of that tick of the game has gone. */
void scheduler_drawn(struct scheduler *scheduler, int64_t now, uint32_t tick, enum motion motion,
                     bool is_exact);

/* When there will be something new to draw, if the player does nothing more; or NEVER. */
int64_t scheduler_next_frame(const struct scheduler *scheduler, enum activity activity,
                             int64_t now);

/* When the world should be stepped even if no frame goes; or NEVER. */
int64_t scheduler_next_catch_up(const struct scheduler *scheduler, enum activity activity,
                                int64_t now);

#endif
