#include "base/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/carried.h"

const char *path_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct span path_map_name(const char *path)
{
    return span_without_suffix(span_of(path_name(path)), ".cub");
}

void path_add_beside(struct buffer *out, const char *beside, struct span path)
{
    if (!span_starts_with(path, "/")) {
        buffer_add(out, beside, (size_t)(path_name(beside) - beside));
    }
    buffer_add(out, path.data, path.size);
}

bool path_add_folder(struct buffer *out, const char *file)
{
    struct buffer dot = {0};
    path_add_beside(&dot, file, span_of("."));
    char *folder = carried_resolve(buffer_text(&dot));
    folder = folder ? folder : realpath(buffer_text(&dot), NULL);
    const bool found = folder != NULL;
    out->failed |= dot.failed || (!found && errno == ENOMEM);
    if (found) {
        buffer_printf(out, "%s/", folder[1] ? folder : "");
    }
    free(folder);
    buffer_free(&dot);
    return found;
}

void path_add_absolute(struct buffer *out, const char *path)
{
    buffer_add_text(out, path_add_folder(out, path) ? path_name(path) : path);
}

void path_add_relative(struct buffer *out, const char *beside, const char *path)
{
    struct buffer ends[2] = {{0}};
    path_add_absolute(&ends[0], beside);
    path_add_absolute(&ends[1], path);
    const char *const from = buffer_text(&ends[0]);
    const char *const to = buffer_text(&ends[1]);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    for (const char *rest = from + shared; *rest; rest++) {
        buffer_add_text(out, *rest == '/' ? "../" : "");
    }
    buffer_add_text(out, to + shared);
    out->failed |= ends[0].failed || ends[1].failed;
    buffer_free(&ends[0]);
    buffer_free(&ends[1]);
}
