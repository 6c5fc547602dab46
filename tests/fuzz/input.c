/* The terminal's input, through the parser and into all that acts on its events. */
#include "controls/bindings.h"
#include "controls/holds.h"
#include "controls/mouse.h"
#include "fuzz/fuzz.h"
#include "terminal/clock.h"
#include "terminal/detect.h"

enum { COLUMNS = 80 };

struct listeners {
    struct clues clues;
    struct holds holds;
    struct mouse mouse;
};

static void hear_key(struct holds *holds, const struct key_event *key, int64_t now)
{
    static const struct bindings DEFAULTS;
    const enum action action = bindings_action(&DEFAULTS, key);
    require(key->code != KEYCODE_NONE && key->code <= KEYCODE_F12);
    const bool is_held = action != ACTION_NONE && action <= ACTION_RUN;
    if (key->sequence) {
        holds_hear(holds, key, is_held ? action : ACTION_NONE, now);
    } else if (is_held) {
        holds_type(holds, action, now);
    }
}

static void hear(struct listeners *listeners, const struct event *event, int64_t now)
{
    if (event->kind == EVENT_KEY) {
        hear_key(&listeners->holds, &event->key, now);
    } else if (event->kind == EVENT_MOUSE) {
        mouse_hear(&listeners->mouse, &event->mouse, COLUMNS);
    } else if (clues_hear(&listeners->clues, event)) {
        const double shape = detect(&listeners->clues).cell_shape;
        require(shape >= 1 && shape <= 4);
    }
    struct cub3d_command command = holds_next_command(&listeners->holds, now);
    mouse_steer(&listeners->mouse, &command);
    require(abs(command.forward) <= CUB3D_FULL_THRUST && abs(command.right) <= CUB3D_FULL_THRUST);
    require(abs(command.turn) < 20 * CUB3D_DEGREE);
}

/* Wherever the bytes stop, what comes next must be understood. */
static void require_recovery(const struct input *input)
{
    struct input copy = *input;
    struct event event = input_feed(&copy, '\3');
    require(key_is_interrupt(&event.key));

    copy = *input;
    for (const char *byte = "\033[0n"; *byte; byte++) {
        event = input_feed(&copy, (uint8_t)*byte);
    }
    require(event.kind == EVENT_ACKNOWLEDGEMENT);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct listeners listeners = {.clues = {.term = "", .colorterm = "", .locale = ""}};
    struct input input = {0};
    int64_t now = SECOND;
    for (size_t i = 0; i < size; i++) {
        const struct event event = input_feed(&input, data[i]);
        now += data[i] * MILLISECOND;
        hear(&listeners, &event, now);
        require(!input_has_lone_escape(&input) || data[i] == '\033');
        require_recovery(&input);
    }
    return 0;
}
