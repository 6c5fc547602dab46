/* Moving the cursor. Only the plainest sequences are used: the others would save under 1%. */
#ifndef WIRE_CURSOR_H
#define WIRE_CURSOR_H

#include "wire/ansi.h"

enum { CURSOR_LOST = -1, CURSOR_MAX_BYTES = 16 };

struct cursor {
    int32_t x; /* CURSOR_LOST where only an absolute move is safe */
    int32_t y;
};

/* `ESC [ count final`. */
static inline char *put_counted(char *out, int32_t count, char final)
{
    *out++ = '\033';
    *out++ = '[';
    out = ansi_put_number(out, (uint32_t)count);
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
    if (from.x != CURSOR_LOST && down >= 0 && down <= 3) {
        out[0] = out[1] = out[2] = '\n';
        return put_across(out + down, from.x, to.x);
    }
    out = ansi_put_number(put_counted(out, to.y + 1, ';'), (uint32_t)to.x + 1);
    *out = 'H';
    return out + 1;
}

#endif
