/*
 * The terminal's bytes, as events: keys, the mouse, and answers to our queries.
 *
 * It takes a byte at a time and knows no clock, so it can't matter where a read ended.
 */
#ifndef TERMINAL_INPUT_H
#define TERMINAL_INPUT_H

#include "terminal/keycode.h"

enum { INPUT_MAX_SEQUENCE = 64, INPUT_MAX_NUMBERS = 3 };

enum event_kind {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_FOCUS_LOST,

    /* From here on, answers. */
    EVENT_ACKNOWLEDGEMENT,
    EVENT_ATTRIBUTES, /* DA1 */
    EVENT_IDENTITY,   /* DA2: type, version, variant */
    EVENT_KEYBOARD,   /* the kitty keyboard protocol is there: its flags */
    EVENT_CURSOR,     /* row, column */
    EVENT_CELL_SIZE,  /* height, width, in pixels */
    EVENT_MODE,       /* DECRQM: mode, and 1 or 2 if it can be set */
    EVENT_COLOR,      /* DECRQSS: 1 if it kept INPUT_TEST_COLOR, 0 if it rounded it */
};

/* Sets a 24-bit colour that is in no palette. */
#define INPUT_TEST_COLOR "\033[48;2;1;2;3m"

enum stroke { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE };

struct key_event {
    uint32_t code;    /* never with KEYCODE_CTRL: a release may come after Ctrl's */
    uint32_t shifted; /* what it types with Shift, if that is down and the terminal says */
    uint32_t latin;   /* the key in that place on a US keyboard, if the terminal says */
    enum stroke stroke;
    bool ctrl;
    bool sequence; /* it came as CSI, which under the kitty protocol promises a release */
    uint32_t text; /* the character that it types, capital or not; or 0 */
};

enum mouse_button {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_NO_BUTTON,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN
};
enum mouse_change { MOUSE_PRESSED, MOUSE_MOVED, MOUSE_RELEASED };

struct mouse_event {
    enum mouse_change change;
    enum mouse_button button;
    int32_t column; /* from 0 */
    int32_t row;
};

struct event {
    enum event_kind kind;
    struct key_event key;
    struct mouse_event mouse;
    uint32_t numbers[INPUT_MAX_NUMBERS];
    bool follows_escape; /* the Esc key came just before, which only this event could show */
};

enum input_state {
    INPUT_GROUND,
    INPUT_UTF8,
    INPUT_ESCAPE,
    INPUT_CSI,
    INPUT_SS3,
    INPUT_CONSOLE_KEY, /* the Linux console's F1 to F5 */
    INPUT_OLD_MOUSE,
    INPUT_STRING,
    INPUT_STRING_ESCAPE,
};

/* Start from {0}. */
struct input {
    enum input_state state;
    char bytes[INPUT_MAX_SEQUENCE];
    size_t size;
    bool has_prefix; /* another ESC came first: the Esc key, or rxvt's Alt */
};

/* The event that this byte completes, if any. */
struct event input_feed(struct input *input, uint8_t byte);

/* The last byte was an ESC: the key, or the start of a sequence. Only the next byte can tell. */
static inline bool input_has_lone_escape(const struct input *input)
{
    return input->state == INPUT_ESCAPE;
}

/* Settles a lone ESC when no byte is going to: it was the key. */
struct event input_settle(struct input *input);

#endif
