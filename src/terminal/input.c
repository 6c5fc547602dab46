#include "terminal/input.h"

#include "base/utf8.h"
#include "terminal/sequence.h"

enum { ESC = 0x1b, BELL = 0x07, OLD_MOUSE_BYTES = 3, OLD_MOUSE_OFFSET = 32 };

static const struct event NOTHING = {.kind = EVENT_NONE};

static struct event typed(uint32_t code, bool ctrl)
{
    const uint32_t text = ctrl ? 0 : keycode_text(code);
    return (struct event){EVENT_KEY,
                          .key = {.code = keycode_fold(code), .ctrl = ctrl, .text = text}};
}

static struct event enter(struct input *input, enum input_state state)
{
    input->state = state;
    input->size = 0;
    return NOTHING;
}

/* What doesn't fit is dropped: no sequence that we know is so long. */
static struct event keep(struct input *input, uint8_t byte)
{
    if (input->size < INPUT_MAX_SEQUENCE) {
        input->bytes[input->size++] = (char)byte;
    }
    return NOTHING;
}

static struct span finish(struct input *input)
{
    input->state = INPUT_GROUND;
    return (struct span){input->bytes, input->size};
}

static struct event feed_ground(struct input *input, uint8_t byte)
{
    enter(input, INPUT_GROUND);
    switch (byte) {
    case ESC:
        return enter(input, INPUT_ESCAPE);
    case '\n':
        return typed(KEYCODE_ENTER, false);
    case '\b':
        return typed(KEYCODE_BACKSPACE, false);
    case KEYCODE_ENTER:
    case KEYCODE_TAB:
        return typed(byte, false);
    default:
        break;
    }
    if (byte < 0x80) {
        return byte < ' ' ? typed(byte ? byte + '@' : ' ', true) : typed(byte, false);
    }
    if (byte >= 0xc0) {
        enter(input, INPUT_UTF8);
        keep(input, byte);
    }
    return NOTHING;
}

static struct event feed_utf8(struct input *input, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80) {
        return feed_ground(input, byte);
    }
    keep(input, byte);
    const uint32_t code = utf8_take(&(struct span){input->bytes, input->size});
    if (code == UTF8_INVALID) {
        return NOTHING;
    }
    finish(input);
    return typed(code, false);
}

static struct event feed_escape(struct input *input, uint8_t byte)
{
    switch (byte) {
    case '[':
        return enter(input, INPUT_CSI);
    case 'O':
        return enter(input, INPUT_SS3);
    case 'P':
    case ']':
        return enter(input, INPUT_STRING);
    case ESC:
        if (input->has_prefix) {
            return typed(KEYCODE_ESCAPE, false);
        }
        input->has_prefix = true;
        return NOTHING;
    default:
        return feed_ground(input, byte); /* Alt and a key: Alt means nothing here */
    }
}

static struct event feed_sequence(struct input *input, uint8_t byte)
{
    if (byte < '@') {
        return keep(input, byte);
    }
    if (input->state == INPUT_SS3) {
        finish(input);
        return sequence_read_ss3((char)byte);
    }
    if (byte == 'M' && !input->size) {
        return enter(input, INPUT_OLD_MOUSE);
    }
    if (byte == '[' && !input->size) {
        return enter(input, INPUT_CONSOLE_KEY);
    }
    return sequence_read_csi(finish(input), (char)byte);
}

static struct event feed_console_key(struct input *input, uint8_t byte)
{
    if (byte < 'A' || byte > 'E') {
        return feed_ground(input, byte);
    }
    finish(input);
    return typed(KEYCODE_F1 + (uint32_t)(byte - 'A'), false);
}

static struct event feed_old_mouse(struct input *input, uint8_t byte)
{
    keep(input, (uint8_t)(byte - OLD_MOUSE_OFFSET));
    if (input->size < OLD_MOUSE_BYTES) {
        return NOTHING;
    }
    finish(input);
    return sequence_read_mouse((uint8_t)input->bytes[0], (uint8_t)input->bytes[1],
                               (uint8_t)input->bytes[2], false);
}

static struct event feed_string(struct input *input, uint8_t byte)
{
    /* Answers open with a number. Anything else is typing, after Alt and P or ]. */
    if (!input->size && (byte < '0' || byte > '?')) {
        return feed_ground(input, byte);
    }
    if (byte == ESC) {
        input->state = INPUT_STRING_ESCAPE;
        return NOTHING;
    }
    if (byte == BELL) {
        return sequence_read_string(finish(input));
    }
    return byte < ' ' ? feed_ground(input, byte) : keep(input, byte);
}

static struct event feed(struct input *input, uint8_t byte)
{
    switch (input->state) {
    case INPUT_GROUND:
        break;
    case INPUT_UTF8:
        return feed_utf8(input, byte);
    case INPUT_ESCAPE:
        return feed_escape(input, byte);
    case INPUT_CSI:
    case INPUT_SS3:
        /* A control character breaks off any sequence, so that Ctrl-C always gets through. */
        return byte < ' ' || byte > '~' ? feed_ground(input, byte) : feed_sequence(input, byte);
    case INPUT_CONSOLE_KEY:
        return feed_console_key(input, byte);
    case INPUT_OLD_MOUSE:
        return byte && byte < ' ' ? feed_ground(input, byte) : feed_old_mouse(input, byte);
    case INPUT_STRING:
        return feed_string(input, byte);
    case INPUT_STRING_ESCAPE:
        if (byte == '\\') {
            return sequence_read_string(finish(input));
        }
        input->state = INPUT_ESCAPE;
        return feed_escape(input, byte);
    }
    return feed_ground(input, byte);
}

struct event input_feed(struct input *input, uint8_t byte)
{
    const bool in_sequence = input->state != INPUT_ESCAPE;
    struct event event = feed(input, byte);
    if (!input->has_prefix || input->state != INPUT_GROUND) {
        return event;
    }
    input->has_prefix = false;
    if (event.kind == EVENT_NONE) {
        return typed(KEYCODE_ESCAPE, false);
    }
    event.follows_escape = event.kind != EVENT_KEY || !in_sequence;
    return event;
}

struct event input_settle(struct input *input)
{
    if (!input_has_lone_escape(input)) {
        return NOTHING;
    }
    input->state = input->has_prefix ? INPUT_ESCAPE : INPUT_GROUND;
    input->has_prefix = false;
    return typed(KEYCODE_ESCAPE, false);
}
