/*
 * Turns key events into a command for each tick.
 *
 * The kitty protocol reports releases. Every other terminal sends a held key as one press, a pause
 * of up to two thirds of a second, and then repeats, so a tap and a hold begin alike. A press
 * therefore gives a short burst and then a creep, which lasts as long as the pause can: a tap stays
 * small, and a hold never stops dead. Times come in as arguments.
 */
#ifndef CONTROLS_HOLDS_H
#define CONTROLS_HOLDS_H

#include "controls/pressed.h"
#include "controls/taps.h"

enum hold_phase {
    HOLD_UP,
    HOLD_PRESSED, /* a tap, or a hold before its repeats */
    HOLD_REPEATING,
    HOLD_CARRIED, /* another key has ended its repeats, but it is likely still down */
};

struct hold {
    enum hold_phase phase;
    bool in_stride;   /* it was at full speed when it came to this phase */
    bool just_down;   /* a key with a release went down, and no tick has seen it yet */
    int64_t heard_at; /* its last press or repeat; if carried, when its carrier was last held */
    int64_t pause;    /* before the last press, if that may have been the first repeat; else 0 */
    int64_t interval; /* between repeats */
    uint32_t repeats;
    uint32_t quick_taps; /* in a row, each as soon after the last as a repeat would be */
    uint32_t ticks;      /* since the last press */
};

/* Start from {0}. */
struct holds {
    struct hold holds[ACTION_HELD_COUNT];
    struct pressed pressed;
    struct taps taps;
    int64_t repeat_delay; /* the keyboard's, once learned */
    bool always_run;
    bool auto_walk;
};

/* A press or a repeat, from a terminal that won't say which, nor when the key goes up. */
void holds_type(struct holds *holds, enum action action, int64_t now);

/* Every key from one that will, with ACTION_NONE if it is to hold nothing. */
void holds_hear(struct holds *holds, const struct key_event *key, enum action action, int64_t now);

/* Lets go of every key, and ends an auto-walk. */
void holds_release_all(struct holds *holds);

/* Call once for each tick, with that tick's time, after taps_aim. */
struct cub3d_command holds_next_command(struct holds *holds, int64_t now);

/* True if every command will be empty until the next key. */
bool holds_are_idle(const struct holds *holds);

#endif
