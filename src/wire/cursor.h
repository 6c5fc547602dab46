/* The shortest way to move the cursor. */
#ifndef WIRE_CURSOR_H
#define WIRE_CURSOR_H

#include <string.h>

#include "wire/ansi.h"

enum { CURSOR_LOST = -1, CURSOR_MAX_BYTES = 16 };

struct cursor {
    int32_t x; /* CURSOR_LOST where only an absolute move is safe */
    int32_t y;
};

/* `ESC [ count final`, where a count of 1 goes without saying. */
static inline char *put_counted(char *out, int32_t count, char final)
{
    *out++ = '\033';
    *out++ = '[';
    if (count != 1) {
        out = ansi_put_number(out, (uint32_t)count);
    }
    *out++ = final;
    return out;
}

static inline char *put_across(char *out, int32_t from, int32_t to)
{
    if (to > from) {
        return put_counted(out, to - from, 'C');
    }
    if (from - to < 4) {
        out[0] = out[1] = out[2] = '\b';
        return out + (from - to);
    }
    if (to == 0) {
        *out = '\r';
        return out + 1;
    }
    return put_counted(out, from - to, 'D');
}

static inline char *put_move(char *out, struct cursor from, struct cursor to)
{
    const int32_t down = to.y - from.y;
    if (from.x != CURSOR_LOST && down >= -1 && down <= 3) {
        memcpy(out, down < 0 ? "\033M" : "\n\n\n", 3);
        return put_across(out + (down < 0 ? 2 : down), from.x, to.x);
    }
    if (from.x != CURSOR_LOST && to.x <= from.x && from.x - to.x < 3) {
        return put_across(put_counted(out, down < 0 ? -down : down, down < 0 ? 'A' : 'B'), from.x,
                          to.x);
    }
    /* JediTerm drops a first number that is left out, and takes the column for the row. */
    *out++ = '\033';
    *out++ = '[';
    out = ansi_put_number(out, (uint32_t)to.y + 1);
    *out++ = ';';
    if (to.x > 0) {
        out = ansi_put_number(out, (uint32_t)to.x + 1) + 1;
    }
    out[-1] = 'H';
    return out;
}

#endif
