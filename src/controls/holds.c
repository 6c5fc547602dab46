#include "controls/holds.h"

#include <string.h>

#include "base/util.h"
#include "terminal/clock.h"

enum {
    FULL = 1000, /* a key's level while it is held */

    SHORTEST_DELAY = 150 * MILLISECOND, /* from a press to its first repeat */
    LONGEST_DELAY = 1200 * MILLISECOND,
    ASSUMED_DELAY = 660 * MILLISECOND, /* X11's, the longest in common use */
    DELAY_MARGIN = 100 * MILLISECOND,  /* for the network's jitter */
    REPEATS_TO_LEARN = 3,              /* fewer may be fast fingers */

    SLOWEST_REPEAT = 100 * MILLISECOND,
    MOST_QUICK_TAPS = 6, /* more, with no pause after the first, are a program's idea of a hold */

    RELEASE_AFTER = 130 * MILLISECOND, /* without a repeat */
    REPEAT_JITTER = 20 * MILLISECOND,
    CARRY_GRACE = 150 * MILLISECOND,
};

struct feel {
    uint32_t burst_ticks; /* at full speed, on a press */
    uint32_t creep_ticks; /* what the creep adds up to, as ticks at full speed */
    uint32_t rank;        /* a key of a higher rank carries this one on; 0 to take no part */
    enum action opposite;
};

/* A tap walks three quarters of a cell, or fires as soon as it can. taps.c has the turns. */
static const struct feel FEELS[ACTION_HELD_COUNT] = {
    [ACTION_FORWARD] = {6, 9, 1, ACTION_BACK},
    [ACTION_BACK] = {6, 9, 1, ACTION_FORWARD},
    [ACTION_LEFT] = {5, 6, 2, ACTION_RIGHT},
    [ACTION_RIGHT] = {5, 6, 2, ACTION_LEFT},
    [ACTION_TURN_LEFT] = {0, 0, 4, ACTION_TURN_RIGHT},
    [ACTION_TURN_RIGHT] = {0, 0, 4, ACTION_TURN_LEFT},
    [ACTION_USE] = {1, 0, 4, ACTION_NONE},
    [ACTION_FIRE] = {CUB3D_TICKS_PER_SECOND / 2, 0, 3, ACTION_NONE},
    [ACTION_RUN] = {1, 0, 0, ACTION_NONE},
};

/* How long after a press the first repeat may still come. */
static int64_t patience(const struct holds *holds)
{
    return (holds->repeat_delay ? holds->repeat_delay : ASSUMED_DELAY) + DELAY_MARGIN;
}

static uint32_t patience_ticks(const struct holds *holds)
{
    return (uint32_t)(patience(holds) * CUB3D_TICKS_PER_SECOND / SECOND);
}

/* 1 for right, -1 for left, and 0 for an action that is no turn. */
static int32_t turn_side(enum action action)
{
    return (action == ACTION_TURN_RIGHT) - (action == ACTION_TURN_LEFT);
}

static bool is_held(const struct holds *holds, const struct hold *hold, int64_t now)
{
    const int64_t lasts[] = {
        [HOLD_PRESSED] = patience(holds),
        [HOLD_REPEATING] = RELEASE_AFTER,
        [HOLD_CARRIED] = CARRY_GRACE,
    };
    return hold->phase != HOLD_UP && now - hold->heard_at <= lasts[hold->phase];
}

/* Too short a guess stops a hold dead, so it rises at once and falls by halves. */
static void learn_delay(struct holds *holds, int64_t delay)
{
    const int64_t known = holds->repeat_delay ? holds->repeat_delay : delay;
    holds->repeat_delay = MAX(delay, (known + delay) / 2);
}

static void hear_repeat(struct holds *holds, struct hold *hold, int64_t gap)
{
    hold->interval = hold->repeats ? MAX(gap, (3 * hold->interval + gap) / 4) : gap;
    hold->phase = HOLD_REPEATING;
    if (++hold->repeats == REPEATS_TO_LEARN && hold->pause) {
        learn_delay(holds, hold->pause);
    }
}

/* A keyboard repeats only the last key pressed, so this press is the end of all other repeats. */
static void carry_others(struct holds *holds, enum action pressed, int64_t now)
{
    for (enum action action = ACTION_FORWARD; action <= ACTION_FIRE; action++) {
        struct hold *const hold = &holds->holds[action];
        const bool may_be_down = action != ACTION_FIRE || hold->phase != HOLD_PRESSED;
        if (may_be_down && FEELS[action].rank < FEELS[pressed].rank && is_held(holds, hold, now)) {
            hold->in_stride = hold->in_stride || hold->phase == HOLD_REPEATING;
            hold->phase = HOLD_CARRIED;
            hold->heard_at = now;
        }
    }
}

static void end_auto_walk(struct holds *holds, enum action pressed)
{
    if (pressed == ACTION_FORWARD || pressed == ACTION_BACK) {
        holds->auto_walk = false;
    }
}

/* Every tap of a turning key counts, so there it takes more than haste to make a repeat. */
static bool is_repeat(const struct hold *hold, enum action action, int64_t gap)
{
    if (hold->phase == HOLD_CARRIED || hold->phase == HOLD_UP || gap > RELEASE_AFTER) {
        return false;
    }
    return !turn_side(action) || hold->phase == HOLD_REPEATING ||
           (gap <= SLOWEST_REPEAT + REPEAT_JITTER && hold->pause) ||
           hold->quick_taps + 1 >= MOST_QUICK_TAPS;
}

void holds_type(struct holds *holds, enum action action, int64_t now)
{
    struct hold *const hold = &holds->holds[action];
    const int64_t gap = now - hold->heard_at;
    if (is_repeat(hold, action, gap)) {
        hear_repeat(holds, hold, gap);
    } else {
        const bool may_repeat = hold->heard_at && !hold->repeats && hold->phase != HOLD_CARRIED &&
                                gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
        *hold = (struct hold){
            .phase = HOLD_PRESSED,
            .in_stride = hold->phase == HOLD_CARRIED && hold->in_stride,
            .pause = may_repeat ? gap : 0,
            .quick_taps = gap <= SLOWEST_REPEAT ? hold->quick_taps + 1 : 0,
        };
        if (turn_side(action)) {
            taps_add(&holds->taps, turn_side(action), patience_ticks(holds));
        }
    }
    hold->heard_at = now;
    holds->holds[FEELS[action].opposite] = (struct hold){.phase = HOLD_UP};
    carry_others(holds, action, now);
    end_auto_walk(holds, action);
}

void holds_hear(struct holds *holds, const struct key_event *key, enum action action, int64_t now)
{
    pressed_hear(&holds->pressed, key, action, now);
    if (key->stroke != STROKE_RELEASE && action != ACTION_NONE) {
        holds->holds[action].just_down = true;
        if (key->stroke == STROKE_PRESS && turn_side(action)) {
            holds->taps.pressed = turn_side(action);
        }
        end_auto_walk(holds, action);
    }
}

void holds_release_all(struct holds *holds)
{
    memset(holds->holds, 0, sizeof holds->holds);
    pressed_release_all(&holds->pressed);
    holds->taps = (struct taps){0};
    holds->auto_walk = false;
}

static int32_t creep(const struct holds *holds, enum action action)
{
    return (int32_t)(FULL * FEELS[action].creep_ticks / patience_ticks(holds));
}

/* A held key must work a door only once, so what may be a first repeat waits to see. */
static int32_t use_level(struct hold *hold, int64_t now)
{
    const bool due = !hold->pause || now - hold->heard_at > RELEASE_AFTER;
    const bool is_first_repeat = hold->pause && hold->phase == HOLD_REPEATING;
    return due && !is_first_repeat && hold->ticks++ == 0 ? FULL : 0;
}

static int32_t carried_level(struct holds *holds, enum action action, int64_t now)
{
    struct hold *const hold = &holds->holds[action];
    for (enum action other = ACTION_FORWARD; other <= ACTION_RUN; other++) {
        const struct hold *const carrier = &holds->holds[other];
        if (FEELS[other].rank > FEELS[action].rank && carrier->phase != HOLD_CARRIED &&
            is_held(holds, carrier, now)) {
            hold->heard_at = now;
            hold->in_stride = hold->in_stride || carrier->phase == HOLD_REPEATING;
        }
    }
    return hold->in_stride ? FULL : creep(holds, action);
}

static int32_t inferred_level(struct holds *holds, enum action action, int64_t now)
{
    struct hold *const hold = &holds->holds[action];
    if (!is_held(holds, hold, now)) {
        hold->phase = HOLD_UP;
        return 0;
    }
    if (action == ACTION_USE) {
        return use_level(hold, now);
    }
    const bool bursting = hold->ticks++ < FEELS[action].burst_ticks;
    if (hold->phase == HOLD_CARRIED) {
        const int32_t level = carried_level(holds, action, now);
        return bursting ? FULL : level;
    }
    if (hold->phase == HOLD_REPEATING) {
        /* A repeat is overdue: most likely the key is up, so overshoot less. */
        return now - hold->heard_at > 2 * hold->interval + REPEAT_JITTER ? FULL / 2 : FULL;
    }
    return bursting || hold->in_stride ? FULL : creep(holds, action);
}

struct cub3d_command holds_next_command(struct holds *holds, int64_t now)
{
    int32_t levels[ACTION_HELD_COUNT] = {0};
    for (enum action action = ACTION_FORWARD; action <= ACTION_RUN; action++) {
        const int32_t inferred = inferred_level(holds, action, now);
        levels[action] = holds->holds[action].just_down ? FULL : inferred;
        holds->holds[action].just_down = false;
    }
    pressed_expire(&holds->pressed, now);
    for (size_t i = 0; i < holds->pressed.count; i++) {
        levels[holds->pressed.keys[i].action] = FULL;
    }
    const int32_t forward = holds->auto_walk ? FULL : levels[ACTION_FORWARD] - levels[ACTION_BACK];
    const int32_t right = levels[ACTION_RIGHT] - levels[ACTION_LEFT];
    const bool is_turning_over = holds->holds[ACTION_TURN_LEFT].phase == HOLD_UP &&
                                 holds->holds[ACTION_TURN_RIGHT].phase == HOLD_UP;
    const int32_t turn = levels[ACTION_TURN_RIGHT] - levels[ACTION_TURN_LEFT];
    return (struct cub3d_command){
        .turn = taps_next_turn(&holds->taps, turn * CUB3D_KEY_TURN / FULL, is_turning_over),
        .forward = (int8_t)(forward * CUB3D_FULL_THRUST / FULL),
        .right = (int8_t)(right * CUB3D_FULL_THRUST / FULL),
        .run = (forward || right) && holds->always_run != (levels[ACTION_RUN] > 0),
        .use = levels[ACTION_USE] > 0,
        .fire = levels[ACTION_FIRE] > 0,
    };
}

bool holds_are_idle(const struct holds *holds)
{
    bool idle = !holds->auto_walk && !holds->taps.rest_ticks;
    for (size_t i = 0; i < ACTION_HELD_COUNT; i++) {
        idle = idle && holds->holds[i].phase == HOLD_UP && !holds->holds[i].just_down;
    }
    for (size_t i = 0; i < holds->pressed.count; i++) {
        const enum action action = holds->pressed.keys[i].action;
        idle = idle && (action == ACTION_NONE || action == ACTION_RUN);
    }
    return idle;
}
