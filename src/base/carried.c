#include "base/carried.h"

#include <stdlib.h>

#include "base/buffer.h"

static bool is_within(struct span path)
{
    return carried_files[0].name && span_starts_with(path, CARRIED_FOLDER "/");
}

char *carried_resolve(const char *path)
{
    struct buffer plain = {0};
    for (struct span rest = span_of(is_within(span_of(path)) ? path : ""); rest.size;) {
        const struct span name = span_take_until(&rest, '/');
        if (span_is(name, "..")) {
            const char *const slash = strrchr(buffer_text(&plain), '/');
            buffer_truncate(&plain, slash ? (size_t)(slash - plain.data) : 0);
        } else if (name.size && !span_is(name, ".")) {
            buffer_printf(&plain, "/%.*s", (int)name.size, name.data);
        }
    }
    if (plain.failed) {
        buffer_free(&plain);
    }
    return plain.data;
}

const struct embedded *carried_find(const char *path)
{
    char *const plain = carried_resolve(path);
    const struct embedded *const file =
        plain && is_within(span_of(plain))
            ? embedded_find(carried_files, plain + strlen(CARRIED_FOLDER "/"))
            : NULL;
    free(plain);
    return file;
}
