/* Players' names, which are short, and are text that no terminal acts on. */
#ifndef REPLAY_NAME_H
#define REPLAY_NAME_H

#include "base/utf8.h"

enum { NAME_LENGTH = 12 }; /* in characters */

struct name {
    char text[NAME_LENGTH * UTF8_MAX_BYTES + 1];
};

/* Any bytes, less what is not text, with single spaces, and cut short. Never empty. */
struct name name_of(struct span text);

/* The same with a number at its end, to tell it from another. */
struct name name_numbered(struct span text, unsigned number);

#endif
