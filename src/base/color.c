#include "base/color.h"

#include <string.h>

static struct span take_channel(struct span *rest, char separator)
{
    return separator ? span_take_until(rest, separator) : span_take_word(rest);
}

bool color_parse(struct span text, uint32_t *color)
{
    text = span_trim(text);
    uint64_t value = 0;
    if (text.size == 7 && text.data[0] == '#' && !span_blank(span_skip(text, 1)) &&
        span_to_hex(span_skip(text, 1), &value)) {
        *color = (uint32_t)value;
        return true;
    }
    char separator = '\0';
    for (const char *each = ";,"; *each && text.size; each++) {
        if (memchr(text.data, *each, text.size)) {
            separator = *each;
        }
    }
    uint64_t red = 0;
    uint64_t green = 0;
    if (!span_to_unsigned(take_channel(&text, separator), 255, &red) ||
        !span_to_unsigned(take_channel(&text, separator), 255, &green) ||
        !span_to_unsigned(text, 255, &value)) {
        return false;
    }
    *color = color_rgb((uint32_t)red, (uint32_t)green, (uint32_t)value);
    return true;
}
