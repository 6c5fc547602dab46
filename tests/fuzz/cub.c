/* Any bytes as a map, at each level. */

#include "fuzz/fuzz.h"
#include "scene/scene.h"

/* The map pretends to lie beside the XPM seeds, and may name no other folder. */
static const char PATH[] = SOURCE_ROOT "/tests/fuzz/seeds/xpm/fuzz.cub";

static bool names_folder(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i + 1 < size; i++) {
        if ((data[i] == '/' || data[i] == '\\') && data[i + 1] != '/' && data[i + 1] != ' ') {
            return true;
        }
    }
    return false;
}

static void require_playable(const struct cub3d_scene *scene)
{
    const struct grid *const grid = &scene->grid;
    require(grid_kind(grid, (int32_t)scene->spawn.x, (int32_t)scene->spawn.y) == TILE_FLOOR);
    for (enum face face = 0; face < FACE_COUNT; face++) {
        require(scene->faces[face] != NULL);
    }
    size_t doors = 0;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const uint8_t tile = grid_tile(grid, x, y);
            const enum tile_kind kind = grid_kind(grid, x, y);
            require((kind == TILE_NOTHING) == (tile == 0));
            require(kind <= TILE_WALL || kind == TILE_FLOOR || scene->looks[tile].count > 0);
            require(!scene->locks[tile] || grid->kinds[scene->locks[tile]] == TILE_KEY);
            require(lightmap_at(&scene->lightmap, grid, (struct vec){x + 0.99, y}) >=
                    scene->lightmap.ambient);
            require(kind != TILE_DOOR || grid_door_index(grid, x, y) == doors++);
        }
    }
    require(doors == grid->door_count);
}

static bool loads(struct span text, enum cub3d_level level)
{
    struct cub3d_report report = {0};
    const struct cub3d_scene_options options = {.level = level};
    struct cub3d_scene *const scene = scene_parse(PATH, text, &options, &report);
    const bool loaded = scene != NULL;
    require(loaded == !report.errors);
    for (size_t i = 0; i < report.count; i++) {
        require(report.items[i].line >= (i ? report.items[i - 1].line : 1));
    }
    require_harmless(&report);
    if (scene) {
        require_playable(scene);
    }
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
    return loaded;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!names_folder(data, size)) {
        const struct span text = {(const char *)data, size};
        const bool usual = loads(text, CUB3D_LEVEL_DEFAULT);
        require(loads(text, CUB3D_LEVEL_STRICT) <= usual);
        require(loads(text, CUB3D_LEVEL_LENIENT) >= usual);
    }
    return 0;
}
