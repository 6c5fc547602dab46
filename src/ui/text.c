#include "ui/text.h"

#include <string.h>

#include "base/escape.h"
#include "base/utf8.h"

static const char SEPARATOR[] = STYLE_FAINT " · ";

void text_add_separator(struct buffer *out)
{
    buffer_add_text(out, out->size ? SEPARATOR : "");
}

void text_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                  const char *what)
{
    struct buffer key = {0};
    bindings_add_labels(&key, bindings, action, 1);
    if (key.size) {
        text_add_separator(out);
        buffer_printf(out, STYLE_KEY "%s " STYLE_PLAIN "%s", buffer_text(&key), what);
    }
    buffer_free(&key);
}

void text_add_short(struct buffer *out, struct span text, int32_t columns)
{
    const size_t start = out->size;
    escape_terminal(out, text);
    struct span rest = span_skip(buffer_span(out), start);
    for (int32_t i = 0; i < columns && rest.size; i++) {
        utf8_take(&rest);
    }
    buffer_truncate(out, out->size - rest.size);
}

void text_add_time(struct buffer *out, uint32_t ticks)
{
    const uint32_t tenths = ticks / (CUB3D_TICKS_PER_SECOND / 10);
    buffer_printf(out, "%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void text_pad(struct buffer *out, size_t start, int32_t column)
{
    const int32_t width = pane_text_width(span_skip(buffer_span(out), start));
    buffer_printf(out, "%*s", MAX(column - width, 1), "");
}

int32_t text_wrap(struct buffer *line, int32_t columns, int32_t most)
{
    struct buffer wrapped = {0};
    int32_t lines = 1;
    size_t start = 0;
    for (struct span rest = buffer_span(line); rest.size;) {
        const struct span after = span_from(rest, SEPARATOR);
        const struct span item = {rest.data, rest.size - after.size};
        const int32_t width = pane_text_width(span_skip(buffer_span(&wrapped), start)) +
                              pane_text_width(span_of(SEPARATOR)) + pane_text_width(item);
        if (wrapped.size && width > columns && lines < most) {
            buffer_add_text(&wrapped, "\n");
            start = wrapped.size;
            lines++;
        } else {
            text_add_separator(&wrapped);
        }
        buffer_add(&wrapped, item.data, item.size);
        rest = span_skip(after, MIN(after.size, strlen(SEPARATOR)));
    }
    buffer_free(line);
    *line = wrapped;
    return lines;
}
