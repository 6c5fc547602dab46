#include "replay/name.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"

static struct name cut(struct span text, int length)
{
    struct name name = {0};
    char *end = name.text;
    bool has_gap = false;
    while (text.size && length > has_gap) {
        const bool is_blank = span_blank(text) > 0;
        const uint32_t code = utf8_take(&text);
        if (is_blank) {
            has_gap = end > name.text;
        } else if (!escape_is_harmful(code)) {
            end = utf8_put(has_gap ? utf8_put(end, ' ') : end, code);
            length -= 1 + has_gap;
            has_gap = false;
        }
    }
    return end > name.text ? name : (struct name){"player"};
}

struct name name_of(struct span text)
{
    return cut(text, NAME_LENGTH);
}

struct name name_numbered(struct span text, unsigned number)
{
    struct name name = cut(text, NAME_LENGTH - snprintf(NULL, 0, "%u", number));
    const size_t size = strlen(name.text);
    snprintf(name.text + size, sizeof name.text - size, "%u", number);
    return name;
}
