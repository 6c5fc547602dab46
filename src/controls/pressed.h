/*
 * The keys that are down, on a terminal that reports releases.
 *
 * A release can be lost, or name another key than its press did, so no key is believed for ever:
 * each needs some sign of life. Times come in as arguments.
 */
#ifndef CONTROLS_PRESSED_H
#define CONTROLS_PRESSED_H

#include "controls/actions.h"
#include "terminal/input.h"

enum { PRESSED_MAX_KEYS = 16 };

struct pressed_key {
    uint32_t code;
    enum action action; /* ACTION_NONE if it holds nothing, or no longer */
    int64_t heard_at;
};

/* Start from {0}. */
struct pressed {
    struct pressed_key keys[PRESSED_MAX_KEYS]; /* the last heard is the last */
    size_t count;
    struct key_event last;
    int64_t heard_at; /* any key, or the mouse */
};

/* Tell it of every key. `action` is what the key holds while it is down. */
void pressed_hear(struct pressed *pressed, const struct key_event *key, enum action action,
                  int64_t now);

/* Lets go of the keys that have given no sign of life for too long. */
void pressed_expire(struct pressed *pressed, int64_t now);

void pressed_release_all(struct pressed *pressed);

#endif
