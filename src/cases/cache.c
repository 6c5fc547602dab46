#include "cases/cache.h"

#include <string.h>

#include "base/path.h"
#include "export/draw.h"
#include "export/export.h"
#include "scene/scene.h"

void cache_free(struct cache *cache)
{
    for (size_t i = 0; i < CACHE_SLOTS; i++) {
        cub3d_scene_free(cache->scenes[i].item);
        buffer_free(&cache->scenes[i].key);
        cub3d_screen_free(cache->screens[i].item);
        buffer_free(&cache->screens[i].key);
    }
}

/* Brings the item with that key to the front, and returns it; or NULL. */
static void *find(struct cache_slot slots[CACHE_SLOTS], const struct buffer *key)
{
    for (size_t i = 0; i < CACHE_SLOTS && !key->failed; i++) {
        const struct cache_slot slot = slots[i];
        if (slot.item && !slot.key.failed && strcmp(slot.key.data, key->data) == 0) {
            memmove(slots + 1, slots, i * sizeof slot);
            slots[0] = slot;
            return slot.item;
        }
    }
    return NULL;
}

/* Takes the key over, and returns the oldest item, which has made room. */
static void *keep(struct cache_slot slots[CACHE_SLOTS], struct buffer *key, void *item)
{
    struct cache_slot oldest = slots[CACHE_SLOTS - 1];
    memmove(slots + 1, slots, (CACHE_SLOTS - 1) * sizeof oldest);
    slots[0] = (struct cache_slot){*key, item};
    *key = (struct buffer){0};
    buffer_free(&oldest.key);
    return oldest.item;
}

const struct cub3d_scene *cache_scene(struct cache *cache, const char *path,
                                      const struct cub3d_scene_options *options,
                                      struct cub3d_report *report)
{
    struct buffer key = {0};
    buffer_printf(&key, "%d %d", options->level, options->swap_faces);
    for (const char *const *name = options->allow; name && *name; name++) {
        buffer_printf(&key, " %s", *name);
    }
    buffer_add_text(&key, ":");
    path_add_absolute(&key, path); /* the same from any case's folder */

    /* Most maps find nothing in the image folder, and serve cases in any other such folder. */
    const char *const folder = options->image_folder ? options->image_folder : ".";
    const size_t without_folder = key.size;
    struct cub3d_scene *scene = find(cache->scenes, &key);
    if (!scene || scene_finds_in(scene, folder)) {
        buffer_add_text(&key, "\n");
        path_add_absolute(&key, folder);
        scene = find(cache->scenes, &key);
    }
    if (!scene) {
        scene = cub3d_scene_load(path, options, report);
        cache->scene_loads++;
        if (scene && !scene_finds_in(scene, folder)) {
            buffer_truncate(&key, without_folder);
        }
        cub3d_scene_free(scene ? keep(cache->scenes, &key, scene) : NULL);
    }
    buffer_free(&key);
    return scene;
}

static bool draw(struct cache *cache, struct cub3d_screen_options options, bool hud,
                 const struct cub3d_game *game, struct cub3d_frame *frame,
                 struct cub3d_report *report)
{
    struct buffer key = {0};
    buffer_printf(&key, "%d %d %d %d %d %d %a %s", options.columns, options.rows, options.mode,
                  options.depth, options.minimap, options.fov, options.cell_shape,
                  options.palette ? options.palette : "");
    struct cub3d_screen *screen = find(cache->screens, &key);
    if (!screen) {
        screen = cub3d_screen_new(&options, report);
        cub3d_screen_free(screen ? keep(cache->screens, &key, screen) : NULL);
    }
    buffer_free(&key);
    if (screen) {
        *frame = *draw_headless(screen, game, hud);
    }
    return screen != NULL;
}

bool cache_draw(struct cache *cache, const struct cub3d_screen_options *options, bool hud,
                const struct cub3d_game *game, struct snapshot *snapshot,
                struct cub3d_report *report)
{
    return draw(cache, *options, hud, game, &snapshot->frame, report) &&
           draw(cache, text_options(*options), hud, game, &snapshot->picture, report);
}
