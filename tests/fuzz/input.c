/* The terminal's input, through the parser and into all that acts on its events. */
#include "controls/bindings.h"
#include "controls/controls.h"
#include "fuzz/fuzz.h"
#include "terminal/clock.h"
#include "terminal/detect.h"

enum { COLUMNS = 80 };

struct listeners {
    struct clues clues;
    struct controls controls;
};

static void hear(struct listeners *listeners, const struct event *event, int64_t now)
{
    static const struct bindings DEFAULTS;
    struct controls *const controls = &listeners->controls;
    const struct key_event *const key = &event->key;
    if (event->kind == EVENT_KEY) {
        require(key->code != KEYCODE_NONE && key->code <= KEYCODE_F12);
        controls_hear_key(controls, key, bindings_action(&DEFAULTS, key), key->sequence, now);
    } else if (event->kind == EVENT_MOUSE) {
        controls_hear_mouse(controls, &event->mouse, COLUMNS, now);
    } else if (clues_hear(&listeners->clues, event)) {
        const double shape = detect(&listeners->clues).cell_shape;
        require(shape >= 1 && shape <= 4);
    }
    struct cub3d_command command = holds_next_command(&controls->holds, now);
    mouse_steer(&controls->mouse, &command);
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
