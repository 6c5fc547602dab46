#include "cli/bundled.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/carried.h"
#include "base/path.h"
#include "base/report.h"
#include "cli/build_config.h"

enum { SUGGESTED_MAPS = 32 };

static const char SHOWCASE[] = "x.cub";

const char *program_name = "";

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* As the shell found it. For free(); NULL if it isn't there. */
static char *find_program(void)
{
    if (strchr(program_name, '/')) {
        return realpath(program_name, NULL);
    }
    const char *const folders = getenv("PATH");
    char *program = NULL;
    for (struct span rest = span_of(folders ? folders : ""); rest.size && !program;) {
        const struct span folder = span_take_until(&rest, ':');
        struct buffer path = {0};
        buffer_printf(&path, "%.*s%s%s", (int)folder.size, folder.data, folder.size ? "/" : "",
                      program_name);
        if (access(buffer_text(&path), X_OK) == 0 && !is_folder(path.data)) {
            program = realpath(path.data, NULL);
        }
        buffer_free(&path);
    }
    return program;
}

/* For free(); NULL if there is none. */
static char *find_folder(void)
{
    static const char *const PLACES[] = {MAPS_IN_BUILD_TREE, MAPS_FROM_BINDIR};
    char *const program = find_program();
    char *folder = NULL;
    for (size_t i = 0; program && !folder && i < COUNT_OF(PLACES); i++) {
        struct buffer path = {0};
        path_add_beside(&path, program, span_of(PLACES[i]));
        folder = realpath(buffer_text(&path), NULL);
        buffer_free(&path);
    }
    free(program);
    return folder ? folder : realpath(MAPS_INSTALLED, NULL);
}

struct list {
    struct pool *pool;
    struct buffer paths; /* pointers */
};

static void add_if_map(struct list *list, const char *folder, const char *name)
{
    if (span_ends_with(span_of(name), ".cub") && !strchr(name, '/')) {
        struct buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, name);
        const char *const kept = pool_keep(list->pool, path.data);
        buffer_add(&list->paths, (const void *)&kept, sizeof kept);
    }
}

static void add_maps_in(struct list *list, const char *folder)
{
    DIR *const entries = folder ? opendir(folder) : NULL;
    if (entries) {
        for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
            add_if_map(list, folder, entry->d_name);
        }
        closedir(entries);
    }
}

/* The campaign, whose levels are numbered; then the showcase; then the rest. */
static int rank(const char *name)
{
    return isdigit((unsigned char)name[0]) ? 0 : 1 + (strcmp(name, SHOWCASE) != 0);
}

static int by_rank(const void *a, const void *b)
{
    const char *const names[] = {path_name(*(char *const *)a), path_name(*(char *const *)b)};
    const int order = rank(names[0]) - rank(names[1]);
    return order ? order : strcmp(names[0], names[1]);
}

const char *const *list_bundled_maps(struct pool *pool)
{
    static const char *const NONE[] = {NULL};
    struct list list = {.pool = pool};
    for (const struct embedded *file = carried_files; file->name; file++) {
        add_if_map(&list, CARRIED_FOLDER, file->name);
    }
    if (!list.paths.size) {
        char *const folder = find_folder();
        add_maps_in(&list, folder);
        free(folder);
    }
    const size_t count = list.paths.size / sizeof *NONE;
    buffer_add(&list.paths, (const void *)NONE, sizeof NONE);
    const char **const paths = pool_keep(pool, list.paths.data);
    pool->failed |= list.paths.failed;
    if (pool->failed) {
        return NONE;
    }
    qsort(paths, count, sizeof *paths, by_rank);
    return paths;
}

/* A file of the user's own always comes first. */
static bool may_be_bundled(const char *map)
{
    struct stat status;
    return !strchr(map, '/') && (lstat(map, &status) != 0 || is_folder(map));
}

void find_map(struct buffer *path, const char *map)
{
    struct pool pool = {0};
    const char *const *const paths = may_be_bundled(map) ? list_bundled_maps(&pool) : NULL;
    const char *found = map;
    for (size_t i = 0; paths && paths[i]; i++) {
        if (span_is(path_map_name(paths[i]), map) || strcmp(path_name(paths[i]), map) == 0) {
            found = paths[i];
        }
    }
    buffer_add_text(path, found);
    pool_free(&pool);
}

void suggest_map(struct cub3d_report *report, const char *map)
{
    struct pool pool = {0};
    const char *const *const paths =
        may_be_bundled(map) && !strchr(map, '.') ? list_bundled_maps(&pool) : NULL;
    const char *names[SUGGESTED_MAPS + 1] = {0};
    for (size_t i = 0; paths && paths[i] && i < SUGGESTED_MAPS; i++) {
        names[i] = pool_text(&pool, path_map_name(paths[i]));
    }
    if (names[0]) {
        report_suggest(report, span_of(map), names);
    }
    pool_free(&pool);
}
