#include "scene/search.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

static bool try_path(struct loader *loader, struct search *search, struct span folder,
                     struct span name)
{
    buffer_truncate(&search->path, 0);
    buffer_add(&search->path, folder.data, folder.size);
    if (folder.size && !span_ends_with(folder, "/")) {
        buffer_add_text(&search->path, "/");
    }
    buffer_add(&search->path, name.data, name.size);
    if (search->path.failed) {
        return false;
    }
    buffer_add(&loader->scene->sources, search->path.data, search->path.size + 1);
    if (file_status(search->path.data, &search->status) != 0) {
        return false;
    }
    if (!S_ISREG(search->status.st_mode) && !search->refused.size) {
        buffer_add_text(&search->refused, search->path.data);
    }
    return S_ISREG(search->status.st_mode);
}

/* The map's folder, then each of its ancestors, then the working directory or its stand-in. */
static bool try_folders(struct loader *loader, struct search *search, struct span name)
{
    buffer_truncate(&search->folders, 0);
    if (span_starts_with(name, "/")) {
        return try_path(loader, search, span_of(""), name);
    }
    for (struct span folder = buffer_span(&loader->folder); folder.size; folder.size--) {
        if (folder.data[folder.size - 1] == '/') {
            if (try_path(loader, search, folder, name)) {
                return true;
            }
            buffer_printf(&search->folders, "%.*s, ", (int)folder.size, folder.data);
        }
    }
    buffer_printf(&loader->scene->unfound, "%.*s%c", (int)name.size, name.data, '\0');
    const char *const last = loader->options->image_folder;
    buffer_printf(&search->folders, "and %s", last ? last : "the working directory");
    return try_path(loader, search, span_of(last ? last : ""), name);
}

/* A backslash is Windows' slash, or else a shell's escape for a space. */
static void add_without_backslashes(struct buffer *out, struct span name)
{
    for (; name.size; name = span_skip(name, 1)) {
        if (!span_starts_with(name, "\\ ")) {
            buffer_add(out, name.data[0] == '\\' ? "/" : name.data, 1);
        }
    }
}

bool search_find(struct loader *loader, struct search *search, struct span name)
{
    name = span_unquote(name);
    if (!name.size || name.size >= PATH_MAX) {
        return false;
    }
    const size_t sources = loader->scene->sources.size;
    bool found = try_folders(loader, search, name);
    if (!found && memchr(name.data, '\\', name.size)) {
        struct buffer plain = {0};
        add_without_backslashes(&plain, name);
        found = try_folders(loader, search, buffer_span(&plain));
        loader->out_of_memory |= plain.failed;
        buffer_free(&plain);
    }
    if (found) {
        buffer_truncate(&loader->scene->sources, sources);
    }
    return found;
}

void search_free(struct loader *loader, struct search *search)
{
    loader->out_of_memory |=
        search->path.failed || search->folders.failed || search->refused.failed;
    buffer_free(&search->path);
    buffer_free(&search->folders);
    buffer_free(&search->refused);
}

bool search_exists(struct loader *loader, struct span name)
{
    struct search search = {0};
    const bool found = search_find(loader, &search, name);
    search_free(loader, &search);
    return found;
}

struct span search_leading_path(struct loader *loader, struct span value)
{
    enum { MOST_WORDS = 6 };
    struct span rest = value;
    for (int words = 0; words < MOST_WORDS && rest.size; words++) {
        span_take_quoted(&rest);
        const struct span path = span_trim((struct span){value.data, value.size - rest.size});
        if (search_exists(loader, path)) {
            return path;
        }
    }
    return (struct span){value.data, 0};
}

bool scene_finds_in(const struct cub3d_scene *scene, const char *folder)
{
    struct buffer path = {0};
    bool found = false;
    for (struct span rest = buffer_span(&scene->unfound); rest.size && !found;) {
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%s/%s", folder, span_take_until(&rest, '\0').data);
        found = path.failed || access(path.data, F_OK) == 0;
    }
    buffer_free(&path);
    return found;
}
