#include "terminal/sequence.h"

enum {
    MAX_NUMBER = 0x10ffff,
    MAX_PARTS = 3,
    MODIFIER_CTRL = 4,
    MODIFIER_CAPS_LOCK = 64,
    MOUSE_BUTTON_BITS = 3,
    MOUSE_MOTION_BIT = 32,
    MOUSE_WHEEL_BIT = 64,
    MOUSE_EXTRA_BIT = 128,
    REPORT_CELL_SIZE = 6,
};

/* `1:2;3` is {{1, 2}, {3}}. What is missing or unreadable is 0. */
struct parameters {
    uint32_t at[INPUT_MAX_NUMBERS][MAX_PARTS];
};

/* The keys that type nothing, by final byte and number: xterm's, rxvt's and kitty's. */
static const struct {
    char final;
    uint32_t number;
    uint32_t count; /* of keys whose numbers and codes both run on from here */
    uint32_t code;
} NUMBERED_KEYS[] = {
    {'~', 1, 1, KEYCODE_HOME},      {'~', 2, 2, KEYCODE_INSERT},    {'~', 4, 1, KEYCODE_END},
    {'~', 5, 2, KEYCODE_PAGE_UP},   {'~', 7, 2, KEYCODE_HOME},      {'~', 11, 5, KEYCODE_F1},
    {'~', 17, 5, KEYCODE_F1 + 5},   {'~', 23, 2, KEYCODE_F1 + 10},  {'u', 57399, 10, '0'},
    {'u', 57414, 1, KEYCODE_ENTER}, {'u', 57417, 1, KEYCODE_LEFT},  {'u', 57418, 1, KEYCODE_RIGHT},
    {'u', 57419, 2, KEYCODE_UP},    {'u', 57441, 1, KEYCODE_SHIFT}, {'u', 57447, 1, KEYCODE_SHIFT},
};

static const uint32_t LETTERED_KEYS['z' + 1] = {
    ['A'] = KEYCODE_UP,    ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,  ['D'] = KEYCODE_LEFT,
    ['a'] = KEYCODE_UP,    ['b'] = KEYCODE_DOWN,   ['H'] = KEYCODE_HOME,   ['F'] = KEYCODE_END,
    ['P'] = KEYCODE_F1,    ['Q'] = KEYCODE_F1 + 1, ['R'] = KEYCODE_F1 + 2, ['S'] = KEYCODE_F1 + 3,
    ['c'] = KEYCODE_RIGHT, ['d'] = KEYCODE_LEFT,   ['M'] = KEYCODE_ENTER,
};

static struct parameters read_parameters(struct span body)
{
    struct parameters parameters = {0};
    for (size_t i = 0; i < INPUT_MAX_NUMBERS; i++) {
        struct span parts = span_take_until(&body, ';');
        for (size_t part = 0; part < MAX_PARTS; part++) {
            uint64_t number = 0;
            if (span_to_unsigned(span_take_until(&parts, ':'), MAX_NUMBER, &number)) {
                parameters.at[i][part] = (uint32_t)number;
            }
        }
    }
    return parameters;
}

static uint32_t code_of(char final, uint32_t number)
{
    for (size_t i = 0; i < COUNT_OF(NUMBERED_KEYS); i++) {
        const uint32_t offset = number - NUMBERED_KEYS[i].number;
        if (NUMBERED_KEYS[i].final == final && offset < NUMBERED_KEYS[i].count) {
            return NUMBERED_KEYS[i].code + offset;
        }
    }
    if (final == 'u') {
        return keycode_fold(number);
    }
    return final <= 'z' && number <= 1 ? LETTERED_KEYS[(size_t) final] : KEYCODE_NONE;
}

static struct event read_key(const struct parameters *parameters, char final, bool is_csi)
{
    const uint32_t *const codes = parameters->at[0];
    const uint32_t modifiers = MAX(parameters->at[1][0], 1) - 1;
    const uint32_t code = code_of(final, codes[0]);
    const bool is_locked = modifiers & MODIFIER_CAPS_LOCK && code >= 'a' && code <= 'z';
    const uint32_t unshifted = is_locked ? code - 'a' + 'A' : code;
    const struct key_event key = {
        .code = code,
        .shifted = keycode_fold(codes[1]),
        .latin = codes[2],
        .stroke = (enum stroke)(CLAMP(parameters->at[1][1], 1, 3) - 1),
        .ctrl = modifiers & MODIFIER_CTRL,
        .sequence = is_csi,
        .text = modifiers & MODIFIER_CTRL ? 0 : keycode_text(codes[1] ? codes[1] : unshifted),
    };
    return (struct event){key.code ? EVENT_KEY : EVENT_NONE, .key = key};
}

/* An answer whose numbers start at parameter `first`. */
static struct event answer(enum event_kind kind, const struct parameters *parameters, size_t first)
{
    struct event event = {.kind = kind};
    for (size_t i = first; i < INPUT_MAX_NUMBERS; i++) {
        event.numbers[i - first] = parameters->at[i][0];
    }
    return event;
}

struct event sequence_read_mouse(uint32_t code, uint32_t column, uint32_t row, bool released)
{
    const uint32_t button =
        (code & MOUSE_BUTTON_BITS) + (code & MOUSE_WHEEL_BIT ? MOUSE_WHEEL_UP : 0);
    if (code & MOUSE_EXTRA_BIT || button > MOUSE_WHEEL_DOWN || !column || !row) {
        return (struct event){.kind = EVENT_NONE};
    }
    struct mouse_event mouse = {MOUSE_PRESSED, button, (int32_t)column - 1, (int32_t)row - 1};
    if (code & MOUSE_MOTION_BIT) {
        mouse.change = MOUSE_MOVED;
    } else if (released || mouse.button == MOUSE_NO_BUTTON) {
        mouse.change = MOUSE_RELEASED;
    }
    return (struct event){EVENT_MOUSE, .mouse = mouse};
}

static struct event read_marked(char mark, const struct parameters *parameters, char final)
{
    if (mark == '<' && (final == 'M' || final == 'm')) {
        return sequence_read_mouse(parameters->at[0][0], parameters->at[1][0], parameters->at[2][0],
                                   final == 'm');
    }
    if (mark == '?' && final == 'y') {
        return answer(EVENT_MODE, parameters, 0);
    }
    if (final == 'c') {
        return answer(mark == '>' ? EVENT_IDENTITY : EVENT_ATTRIBUTES, parameters, 0);
    }
    return answer(mark == '?' && final == 'u' ? EVENT_KEYBOARD : EVENT_NONE, parameters, 0);
}

struct event sequence_read_csi(struct span body, char final)
{
    const bool marked = body.size && body.data[0] >= '<';
    body.size -= span_ends_with(body, "$");
    const struct parameters parameters = read_parameters(span_skip(body, marked));
    if (marked) {
        return read_marked(body.data[0], &parameters, final);
    }
    switch (final) {
    case 'n':
        return answer(EVENT_ACKNOWLEDGEMENT, &parameters, 0);
    case 'O':
        return answer(EVENT_FOCUS_LOST, &parameters, 0);
    case 'R':
        return answer(EVENT_CURSOR, &parameters, 0);
    case 't':
        return answer(parameters.at[0][0] == REPORT_CELL_SIZE ? EVENT_CELL_SIZE : EVENT_NONE,
                      &parameters, 1);
    default:
        return read_key(&parameters, final, true);
    }
}

struct event sequence_read_ss3(char final)
{
    return read_key(&(struct parameters){0}, final, false);
}

struct event sequence_read_string(struct span body)
{
    /* xterm.js answers so whatever its colours are. */
    if (!span_starts_with(body, "1$r") || span_is(body, "1$r0m")) {
        return (struct event){.kind = EVENT_NONE};
    }
    const bool kept = span_ends_with(body, ":1:2:3m") || span_ends_with(body, ";1;2;3m");
    return (struct event){EVENT_COLOR, .numbers = {kept}};
}
