#include "base/folder.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

void folder_walk(const char *path, const char *suffix, folder_visitor *visit, void *context)
{
    char *const root = strdup(path);
    FTS *const walk = root ? fts_open((char *[]){root, NULL}, FTS_LOGICAL, by_name) : NULL;
    if (!walk) {
        visit(context, path, errno);
        free(root);
        return;
    }
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        const bool named = entry->fts_level == FTS_ROOTLEVEL;
        const int kind = entry->fts_info;
        if (!named && entry->fts_name[0] == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
            visit(context, entry->fts_path, entry->fts_errno);
        } else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
                   (named || span_ends_with(span_of(entry->fts_name), suffix))) {
            visit(context, entry->fts_path, 0);
        }
    }
    fts_close(walk);
    free(root);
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
    char *const folder = realpath(buffer_text(&dot), NULL);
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
