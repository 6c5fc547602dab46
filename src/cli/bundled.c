/* The bundled maps. They are found from where the program lies, so an install may be moved. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/build_config.h"
#include "cli/cli.h"

enum { SUGGESTED_MAPS = 32 };

static const char SHOWCASE[] = "x.cub";

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* For free(); NULL if there is none. */
static char *find_folder(void)
{
    static const char *const PLACES[] = {MAPS_IN_BUILD_TREE, MAPS_FROM_BINDIR};
    char *const program = realpath("/proc/self/exe", NULL);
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

static int is_map(const struct dirent *entry)
{
    return span_ends_with(span_of(entry->d_name), ".cub");
}

/* The campaign, whose levels are numbered; then the showcase; then the rest. */
static int rank(const char *name)
{
    return isdigit((unsigned char)name[0]) ? 0 : 1 + (strcmp(name, SHOWCASE) != 0);
}

static int by_rank(const struct dirent **a, const struct dirent **b)
{
    const int order = rank((*a)->d_name) - rank((*b)->d_name);
    return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

char **list_bundled_maps(void)
{
    char *const folder = find_folder();
    struct dirent **entries = NULL;
    const int found = folder ? scandir(folder, &entries, is_map, by_rank) : 0;
    char **const paths = calloc((size_t)MAX(found, 0) + 1, sizeof *paths);
    for (int i = 0; i < found; i++) {
        struct buffer path = {0};
        if (paths && (i == 0 || paths[i - 1])) {
            buffer_printf(&path, "%s/%s", folder, entries[i]->d_name);
            paths[i] = path.data;
        }
        free(entries[i]);
    }
    free(entries);
    free(folder);
    return paths;
}

void free_paths(char **paths)
{
    for (size_t i = 0; paths && paths[i]; i++) {
        free(paths[i]);
    }
    free(paths);
}

/* A file of the user's own always comes first. */
static bool may_be_bundled(const char *map)
{
    struct stat status;
    return !strchr(map, '/') && (lstat(map, &status) != 0 || is_folder(map));
}

void find_map(struct buffer *path, const char *map)
{
    char **const paths = may_be_bundled(map) ? list_bundled_maps() : NULL;
    const char *found = map;
    for (size_t i = 0; paths && paths[i]; i++) {
        if (span_is(path_map_name(paths[i]), map) || strcmp(path_name(paths[i]), map) == 0) {
            found = paths[i];
        }
    }
    buffer_add_text(path, found);
    free_paths(paths);
}

void suggest_map(struct cub3d_report *report, const char *map)
{
    char **const paths = may_be_bundled(map) && !strchr(map, '.') ? list_bundled_maps() : NULL;
    const char *names[SUGGESTED_MAPS + 1] = {0};
    for (size_t i = 0; paths && paths[i] && i < SUGGESTED_MAPS; i++) {
        names[i] = path_name(paths[i]);
        paths[i][names[i] - paths[i] + (ptrdiff_t)path_map_name(paths[i]).size] = '\0';
    }
    if (names[0]) {
        report_suggest(report, span_of(map), names);
    }
    free_paths(paths);
}
