#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/random.h"
#include "scene/loader.h"

/* Replays hold this, so it must not change. */
static uint64_t hash_scene(const struct cub3d_scene *scene)
{
    enum { KIND_BITS = 4, KINDS_PER_WORD = 16 };
    static const uint8_t CODES[TILE_KIND_COUNT] = {
        [TILE_WALL] = 1,    [TILE_DOOR] = 2,    [TILE_FLOOR] = 3,    [TILE_SPRITE] = 4,
        [TILE_PICKUP] = 5,  [TILE_EXIT] = 6,    [TILE_ASTEROID] = 7, [TILE_FENCE] = 8,
        [TILE_SPAWN] = 9,   [TILE_HEALTH] = 10, [TILE_KEY] = 11,     [TILE_CHASER] = 12,
        [TILE_SHOOTER] = 13};
    const struct grid *const grid = &scene->grid;
    uint8_t codes[TILE_LIMIT];
    bool any_lock = false;
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        codes[tile] = CODES[grid->kinds[tile]];
        any_lock |= scene->locks[tile] != 0;
    }
    const double facts[] = {grid->width,    grid->height,   scene->spawn.x,
                            scene->spawn.y, scene->heading, scene->friction};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        hash = hash_add(hash, (uint64_t)(facts[i] * 1e9));
    }
    const size_t count = grid_cell_count(grid);
    for (size_t start = 0; start < count; start += KINDS_PER_WORD) {
        uint64_t word = 0;
        for (size_t i = start; i < MIN(start + KINDS_PER_WORD, count); i++) {
            word = word << KIND_BITS | codes[grid->tiles[i]];
        }
        hash = hash_add(hash, word);
    }
    for (size_t i = 0; any_lock && i < count; i++) {
        const uint8_t tile = grid->tiles[i];
        const uint8_t key = grid->kinds[tile] == TILE_KEY ? tile : scene->locks[tile];
        hash = key ? hash_add(hash, i * TILE_LIMIT + key) : hash;
    }
    return hash;
}

static void judge_name(struct loader *loader)
{
    const char *const extension = strrchr(path_name(loader->path), '.');
    if (!extension || strcmp(extension, ".cub") != 0) {
        judge_add(&loader->judge, FINDING_FILE_NAME,
                  (struct place){.path = loader->path, .line = 1},
                  "the file's name doesn't end in .cub");
    }
}

static void bake_light(struct loader *loader)
{
    struct cub3d_scene *const scene = loader->scene;
    const enum bake_result result =
        lightmap_bake(&scene->lightmap, &scene->grid, scene->ambient, scene->lamps, &scene->pool);
    loader->out_of_memory |= result == BAKE_NO_MEMORY;
    if (result == BAKE_TOO_LARGE &&
        judge_add(&loader->judge, FINDING_TOO_LARGE, loader_grid_place(loader),
                  "the lamps reach over %d million cells between them",
                  LIGHT_MAX_CELLS / 1000000)) {
        report_help(loader->judge.report, "use fewer lamps, or give them a shorter reach");
    }
}

static void load(struct loader *loader, struct span text)
{
    struct cub3d_scene *const scene = loader->scene;
    buffer_add(&scene->sources, loader->path, strlen(loader->path) + 1);
    const size_t errors = loader->judge.report->errors;
    path_add_folder(&loader->folder, loader->path);
    loader->out_of_memory |= loader->folder.failed;
    judge_name(loader);
    if (outline_read(loader, text) && rows_read(loader)) {
        header_apply(loader);
        tiles_apply(loader);
        enclosure_check(loader);
    }
    /* A map with an error may not be what its author meant, so that its goals prove nothing. */
    if (scene->grid.tiles && loader->judge.report->errors == errors && !loader->out_of_memory) {
        goals_check(loader);
        if (!loader->skips_looks) {
            bake_light(loader);
        }
        scene->hash = hash_scene(scene);
    }
    loader->out_of_memory |=
        loader->rows.failed || scene->pool.failed || scene->sources.failed || scene->unfound.failed;
    buffer_free(&loader->rows);
    buffer_free(&loader->folder);
    buffer_free(&loader->images);
    buffer_free(&loader->bytes);
}

static struct cub3d_scene *parse(const char *path, struct span text,
                                 const struct cub3d_scene_options *options, bool skips_looks,
                                 struct cub3d_report *report)
{
    static const struct cub3d_scene_options DEFAULTS = {0};
    const struct cub3d_report before = *report;
    struct loader loader = {
        .path = path,
        .options = options ? options : &DEFAULTS,
        .skips_looks = skips_looks,
        .scene = calloc(1, sizeof *loader.scene),
    };
    if (loader.scene && judge_open(&loader.judge, loader.options, report)) {
        load(&loader, text);
    }
    if (!loader.scene || loader.out_of_memory) {
        report_no_memory(report);
    }
    report_sort(report, before.count);
    if (report->errors > before.errors) {
        cub3d_scene_free(loader.scene);
        return NULL;
    }
    return loader.scene;
}

static struct cub3d_scene *parse_file(const char *path, const struct cub3d_scene_options *options,
                                      bool skips_looks, struct cub3d_report *report)
{
    struct buffer text = {0};
    struct cub3d_scene *const scene =
        file_load(path, &text, report)
            ? parse(path, buffer_span(&text), options, skips_looks, report)
            : NULL;
    buffer_free(&text);
    return scene;
}

struct cub3d_scene *scene_parse(const char *path, struct span text,
                                const struct cub3d_scene_options *options,
                                struct cub3d_report *report)
{
    return parse(path, text, options, false, report);
}

struct cub3d_scene *cub3d_scene_load(const char *path, const struct cub3d_scene_options *options,
                                     struct cub3d_report *report)
{
    return parse_file(path, options, false, report);
}

struct cub3d_scene *scene_skim(const char *path, const struct cub3d_scene_options *options)
{
    struct cub3d_report ignored = {0};
    struct cub3d_scene *const scene = parse_file(path, options, true, &ignored);
    cub3d_report_clear(&ignored);
    return scene;
}

void cub3d_scene_free(struct cub3d_scene *scene)
{
    if (scene) {
        pool_free(&scene->pool);
        buffer_free(&scene->sources);
        buffer_free(&scene->unfound);
        free(scene);
    }
}

bool scene_check_start(const struct cub3d_scene *scene, struct vec at, struct cub3d_report *report)
{
    const struct grid *const grid = &scene->grid;
    if (grid_can_stand(grid, at)) {
        return true;
    }
    const bool in_map = grid_contains(grid, at) && grid_kind_at(grid, at) != TILE_NOTHING;
    report_error(report, place_in(NULL), "bad-position", "the position %g,%g is %s", at.x, at.y,
                 in_map ? "in a wall" : "outside the map");
    report_help(report, "choose a point on the floor, such as the spawn at %g,%g", scene->spawn.x,
                scene->spawn.y);
    return false;
}
