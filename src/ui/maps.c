#include "ui/maps.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/lines.h"

enum { LONGEST_BLURB = 240 };

size_t maps_count(const char *const *maps)
{
    size_t count = 0;
    while (maps[count]) {
        count++;
    }
    return count;
}

size_t maps_find(const char *const *maps, const char *map)
{
    size_t i = 0;
    while (maps[i] && !file_is_same(maps[i], map)) {
        i++;
    }
    return i;
}

const char *maps_after(const char *const *maps, const char *map)
{
    const size_t index = maps_find(maps, map);
    return maps[index] && maps[1] ? maps[maps[index + 1] ? index + 1 : 0] : NULL;
}

void map_add_blurb(struct buffer *out, const char *map)
{
    struct buffer text = {0};
    file_peek(map, LONGEST_BLURB, &text);
    struct lines lines = lines_open(map, buffer_span(&text));
    struct line line;
    if (lines_next(&lines, &line) && span_is(line.key, "#")) {
        span_take_until(&line.value, ':');
        escape_terminal(out, span_trim(line.value));
    }
    buffer_free(&text);
}
