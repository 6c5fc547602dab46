/* Keys as numbers, and their names. A key that types a character is that character's code point. */
#ifndef TERMINAL_KEYCODE_H
#define TERMINAL_KEYCODE_H

#include "base/buffer.h"

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,

    KEYCODE_UP = 0x110000, /* past Unicode */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_SHIFT,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,

    KEYCODE_CTRL = 0x200000, /* added to another code */
};

/* The small letter for a Latin, Greek or Cyrillic capital, so that Caps Lock changes nothing. */
uint32_t keycode_fold(uint32_t code);

/* Whether the key types something that shows. */
bool keycode_is_character(uint32_t code);

/* The code, if it is a character or a space; otherwise 0. */
static inline uint32_t keycode_text(uint32_t code)
{
    return code == ' ' || keycode_is_character(code) ? code : 0;
}

/* Reads `w`, `left`, `ctrl-l` and so on, in any case. KEYCODE_NONE if that is no key. */
uint32_t keycode_parse(struct span name);

/* The keys that go by a word, ended by NULL. */
extern const char *const KEYCODE_WORDS[];

/* Adds the key as a player would look for it: W, Space, Ctrl-L, an arrow. */
void keycode_add_label(struct buffer *out, uint32_t code);

#endif
