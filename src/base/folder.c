#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"

struct walk {
    const char *suffix;
    folder_visitor *visit;
    void *context;
    struct buffer path;
};

/* The folders that the walk is inside, for a link that leads back to one. */
struct trail {
    struct file_id id;
    const struct trail *outer;
};

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_on(const struct trail *trail, struct file_id id)
{
    while (trail && !file_id_equal(trail->id, id)) {
        trail = trail->outer;
    }
    return trail;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a path is long */
static void walk_into(struct walk *walk, const struct trail *outer)
{
    const char *const path = buffer_text(&walk->path);
    struct stat status;
    const int error = file_status(path, &status);
    if (error || !S_ISDIR(status.st_mode)) {
        /* What can't be looked at may be a folder, unless it is a link to nothing. */
        if (!outer || (error && error != ENOENT) ||
            span_ends_with(buffer_span(&walk->path), walk->suffix)) {
            walk->visit(walk->context, path, error);
        }
        return;
    }
    const struct trail trail = {{true, status.st_dev, status.st_ino}, outer};
    struct dirent **entries = NULL;
    const int count = is_on(outer, trail.id) ? 0 : scandir(path, &entries, is_shown, by_name);
    if (count < 0) {
        walk->visit(walk->context, path, errno);
    }
    const size_t length = walk->path.size;
    const char *const slash = span_ends_with(buffer_span(&walk->path), "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        buffer_printf(&walk->path, "%s%s", slash, entries[i]->d_name);
        if (!walk->path.failed) {
            walk_into(walk, &trail);
        }
        buffer_truncate(&walk->path, length);
        free(entries[i]);
    }
    free(entries);
}

void folder_walk(const char *path, const char *suffix, folder_visitor *visit, void *context)
{
    struct walk walk = {suffix, visit, context, {0}};
    buffer_add_text(&walk.path, path);
    if (!walk.path.failed) {
        walk_into(&walk, NULL);
    }
    if (walk.path.failed) {
        visit(context, path, ENOMEM);
    }
    buffer_free(&walk.path);
}

void folder_make_for(const char *file)
{
    char *const path = strdup(file);
    for (char *slash = path ? strchr(path, '/') : NULL; slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    free(path);
}

void path_add_absolute(struct buffer *out, const char *path)
{
    struct buffer dot = {0};
    path_add_beside(&dot, path, span_of("."));
    char *const folder = path_resolve(buffer_text(&dot));
    if (folder) {
        buffer_printf(out, "%s/", folder[1] ? folder : "");
    }
    buffer_add_text(out, folder ? path_name(path) : path);
    free(folder);
    buffer_free(&dot);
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
