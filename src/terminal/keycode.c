#include "terminal/keycode.h"

#include "base/utf8.h"

/* From "up" on, these are in the order of their codes. */
const char *const KEYCODE_WORDS[] = {
    "space", "tab",    "enter",  "esc",     "backspace", "up",    "down", "right", "left", "home",
    "end",   "insert", "delete", "page-up", "page-down", "shift", "f1",   "f2",    "f3",   "f4",
    "f5",    "f6",     "f7",     "f8",      "f9",        "f10",   "f11",  "f12",   NULL,
};
static const uint32_t TYPED[] = {' ', KEYCODE_TAB, KEYCODE_ENTER, KEYCODE_ESCAPE,
                                 KEYCODE_BACKSPACE};

static uint32_t code_of_word(size_t index)
{
    return index < COUNT_OF(TYPED) ? TYPED[index]
                                   : KEYCODE_UP + (uint32_t)(index - COUNT_OF(TYPED));
}

uint32_t keycode_fold(uint32_t code)
{
    static const struct {
        uint32_t first, last, small;
    } CAPITALS[] = {
        {'A', 'Z', 'a'},       {0xc0, 0xd6, 0xe0},    {0xd8, 0xde, 0xf8},
        {0x391, 0x3a9, 0x3b1}, {0x400, 0x40f, 0x450}, {0x410, 0x42f, 0x430},
    };
    for (size_t i = 0; i < COUNT_OF(CAPITALS); i++) {
        if (code >= CAPITALS[i].first && code <= CAPITALS[i].last) {
            return code - CAPITALS[i].first + CAPITALS[i].small;
        }
    }
    return code;
}

bool keycode_is_character(uint32_t code)
{
    enum { PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff }; /* where kitty numbers its other keys */
    return code > ' ' && code != KEYCODE_BACKSPACE && code < KEYCODE_UP &&
           (code < PRIVATE_FIRST || code > PRIVATE_LAST);
}

uint32_t keycode_parse(struct span name)
{
    static const char CTRL[] = "ctrl-";
    const bool ctrl = span_starts_with(name, CTRL) || span_starts_with(name, "ctrl+");
    name = span_skip(name, ctrl ? sizeof CTRL - 1 : 0);

    const int word = span_index(name, KEYCODE_WORDS);
    if (word >= 0) {
        return code_of_word((size_t)word) | (ctrl ? KEYCODE_CTRL : 0);
    }
    const uint32_t code = name.size ? utf8_take(&name) : UTF8_INVALID;
    if (name.size || code == UTF8_INVALID || code < ' ') {
        return KEYCODE_NONE;
    }
    return keycode_fold(code) | (ctrl ? KEYCODE_CTRL : 0);
}

void keycode_add_label(struct buffer *out, uint32_t code)
{
    static const char *const ARROWS[] = {"↑", "↓", "→", "←"};
    if (code & KEYCODE_CTRL) {
        buffer_add_text(out, "Ctrl-");
        code -= KEYCODE_CTRL;
    }
    if (code >= KEYCODE_UP && code <= KEYCODE_LEFT) {
        buffer_add_text(out, ARROWS[code - KEYCODE_UP]);
        return;
    }
    for (size_t i = 0; KEYCODE_WORDS[i]; i++) {
        if (code_of_word(i) == code) {
            buffer_printf(out, "%c%s", KEYCODE_WORDS[i][0] - 'a' + 'A', KEYCODE_WORDS[i] + 1);
            return;
        }
    }
    buffer_add_glyph(out, code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
}
