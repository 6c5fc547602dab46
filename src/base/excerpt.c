#include "base/excerpt.h"

#include "base/escape.h"
#include "base/utf8.h"

enum { WINDOW_COLUMNS = 72, ESCAPE_COLUMNS = 4 /* \xNN */ };

/* The characters that aren't one column wide, by block. wcwidth would follow the locale. */
static const struct {
    uint32_t first;
    uint32_t last;
    size_t columns;
} WIDTHS[] = {
    {0x0300, 0x036f, 0}, {0x1100, 0x115f, 2},   {0x200b, 0x200f, 0},   {0x2e80, 0xa4cf, 2},
    {0xac00, 0xd7a3, 2}, {0xf900, 0xfaff, 2},   {0xfe00, 0xfe0f, 0},   {0xfeff, 0xfeff, 0},
    {0xff01, 0xff60, 2}, {0x1f300, 0x1faff, 2}, {0x20000, 0x3fffd, 2},
};

/* Takes a character that stands at `column`, and returns the column after it. */
static size_t advance(struct span *rest, size_t column)
{
    const size_t size = rest->size;
    const uint32_t code = utf8_take(rest);
    if (code >= ' ' && code <= '~') {
        return column + 1;
    }
    if (code == '\t') {
        return column + TAB_STOP - column % TAB_STOP;
    }
    if (escape_is_harmful(code)) {
        return column + ESCAPE_COLUMNS * (size - rest->size);
    }
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        if (code >= WIDTHS[i].first && code <= WIDTHS[i].last) {
            return column + WIDTHS[i].columns;
        }
    }
    return column + 1;
}

static void write_window(struct buffer *out, struct span rest, size_t left)
{
    size_t column = 0;
    while (rest.size && column < left) {
        column = advance(&rest, column);
    }
    if (left && column >= left) {
        buffer_printf(out, "...%*s", (int)(column - left), "");
    }
    /* Counting characters as well stops a run of those that have no width. */
    for (int shown = 0; rest.size && column < left + WINDOW_COLUMNS && shown < 2 * WINDOW_COLUMNS;
         shown++) {
        const char *const start = rest.data;
        const size_t next = advance(&rest, column);
        if (*start == '\t') {
            buffer_printf(out, "%*s", (int)(next - column), "");
        } else {
            escape_terminal(out, (struct span){start, (size_t)(rest.data - start)});
        }
        column = next;
    }
    buffer_add_text(out, rest.size ? "...\n" : "\n");
}

void excerpt_write(struct buffer *out, const struct place *lines, size_t count, size_t marked)
{
    size_t caret = 0;
    for (struct span before = {lines[marked].source.data, lines[marked].offset}; before.size;) {
        caret = advance(&before, caret);
    }
    const size_t left = caret < WINDOW_COLUMNS - 8 ? 0 : caret - WINDOW_COLUMNS / 2;
    int gutter = 5;
    for (uint32_t number = lines[count - 1].line; number > 99999; number /= 10) {
        gutter++;
    }
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "%*u | ", gutter, lines[i].line);
        write_window(out, lines[i].source, left);
        if (i == marked) {
            buffer_printf(out, "%*s | %s%*s^\n", gutter, "", left ? "   " : "", (int)(caret - left),
                          "");
        }
    }
}
