#include "controls/pressed.h"

#include <string.h>

#include "terminal/clock.h"

enum {
    FIRST_REPEAT_WITHIN = 2 * SECOND,
    NEXT_REPEAT_WITHIN = 500 * MILLISECOND,

    /* Another key ends a key's repeats for good. It then lasts while the player does anything. */
    LONGEST_SILENCE = 5 * SECOND,
    LONGEST_HOLD = 60 * SECOND,
};

static void remove_key(struct pressed *pressed, size_t index)
{
    pressed->count--;
    memmove(&pressed->keys[index], &pressed->keys[index + 1],
            (pressed->count - index) * sizeof pressed->keys[0]);
}

/* Shift or a change of layout can rename any of these while it is down. */
static void remove_characters(struct pressed *pressed)
{
    for (size_t i = pressed->count; i-- > 0;) {
        if (keycode_is_character(pressed->keys[i].code)) {
            remove_key(pressed, i);
        }
    }
}

void pressed_hear(struct pressed *pressed, const struct key_event *key, enum action action,
                  int64_t now)
{
    size_t index = 0;
    while (index < pressed->count && pressed->keys[index].code != key->code) {
        index++;
    }
    if (index < pressed->count) {
        remove_key(pressed, index);
    } else if (key->stroke != STROKE_PRESS && keycode_is_character(key->code)) {
        remove_characters(pressed); /* it went down as one of them */
    }
    if (key->stroke != STROKE_RELEASE) {
        if (pressed->count == PRESSED_MAX_KEYS) {
            remove_key(pressed, 0);
        }
        pressed->keys[pressed->count++] = (struct pressed_key){key->code, action, now};
    }
    pressed->last = *key;
    pressed->heard_at = now;
}

static int64_t expires_at(const struct pressed *pressed, const struct pressed_key *key)
{
    /* Shift never repeats, and does nothing alone. */
    if (key->action == ACTION_RUN) {
        return key->heard_at + LONGEST_HOLD;
    }
    if (key->code != pressed->last.code) {
        return MIN(pressed->heard_at + LONGEST_SILENCE, key->heard_at + LONGEST_HOLD);
    }
    return key->heard_at +
           (pressed->last.stroke == STROKE_REPEAT ? NEXT_REPEAT_WITHIN : FIRST_REPEAT_WITHIN);
}

void pressed_expire(struct pressed *pressed, int64_t now)
{
    for (size_t i = 0; i < pressed->count; i++) {
        if (now > expires_at(pressed, &pressed->keys[i])) {
            pressed->keys[i].action = ACTION_NONE;
        }
    }
}

void pressed_release_all(struct pressed *pressed)
{
    for (size_t i = 0; i < pressed->count; i++) {
        pressed->keys[i].action = ACTION_NONE;
    }
}
