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
struct ancestor {
    struct file_id id;
    const struct ancestor *outer;
};

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_among(const struct ancestor *ancestor, struct file_id id)
{
    while (ancestor && !file_id_equal(ancestor->id, id)) {
        ancestor = ancestor->outer;
    }
    return ancestor;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a path is long */
static void walk_into(struct walk *walk, const struct ancestor *outer)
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
    const struct ancestor ancestor = {{true, status.st_dev, status.st_ino}, outer};
    struct dirent **entries = NULL;
    const int count = is_among(outer, ancestor.id) ? 0 : scandir(path, &entries, is_shown, by_name);
    if (count < 0) {
        walk->visit(walk->context, path, errno);
    }
    const size_t length = walk->path.size;
    const char *const slash = span_ends_with(buffer_span(&walk->path), "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        buffer_printf(&walk->path, "%s%s", slash, entries[i]->d_name);
        if (!walk->path.failed) {
            walk_into(walk, &ancestor);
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

void folder_make_for(const char *file, mode_t mode)
{
    char *const path = strdup(file);
    for (char *slash = path ? strchr(path, '/') : NULL; slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, mode);
        *slash = '/';
    }
    free(path);
}
