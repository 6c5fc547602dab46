#include "cases/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "cases/cache.h"
#include "cases/case.h"

struct search {
    struct suite *suite;
    const char *root;
};

static void add_entry(struct suite *suite, const char *path, int error)
{
    const struct suite_entry entry = {strdup(path), error};
    suite->entries.failed |= !entry.path;
    buffer_add(&suite->entries, &entry, sizeof entry);
    if (suite->entries.failed) {
        free(entry.path);
    }
}

static void visit(void *context, const char *path, int error)
{
    const struct search *const search = context;
    if (!error && strcmp(path, search->root) != 0 && case_is_foreign(path)) {
        search->suite->foreign++;
    } else {
        add_entry(search->suite, path, error);
    }
}

void suite_add(struct suite *suite, const char *path)
{
    const size_t before = suite_size(suite);
    folder_walk(path, CASE_SUFFIX, visit, &(struct search){suite, path});
    if (suite_size(suite) == before) { /* or a slip in a path would pass for ever */
        add_entry(suite, path, SUITE_NO_CASES);
    }
}

void suite_free(struct suite *suite)
{
    for (size_t i = 0; i < suite_size(suite); i++) {
        free(suite_at(suite, i)->path);
    }
    buffer_free(&suite->entries);
    inputs_free(&suite->inputs);
}

static void find_inputs(struct suite *suite)
{
    struct cache cache = {0};
    for (size_t i = 0; i < suite_size(suite); i++) {
        const char *const path = suite_at(suite, i)->path;
        struct cub3d_report ignored = {0};
        struct case_file file;
        const size_t loads = cache.scene_loads;
        const struct cub3d_scene *const scene =
            case_load(&file, path, &ignored)
                ? cache_scene(&cache, file.settings.map, &file.settings.scene, &ignored)
                : NULL;
        inputs_add(&suite->inputs, path);
        inputs_add_settings(&suite->inputs, &file.settings,
                            cache.scene_loads > loads ? scene : NULL);
        case_free(&file);
        cub3d_report_clear(&ignored);
    }
    cache_free(&cache);
}

bool suite_reads(struct suite *suite, const char *path)
{
    /* Finding out means reading every case, which most runs can do without. */
    if (!path || access(path, F_OK) != 0) {
        return false;
    }
    if (!suite->knows_inputs) {
        find_inputs(suite);
        suite->knows_inputs = true;
    }
    return inputs_have(&suite->inputs, path);
}
