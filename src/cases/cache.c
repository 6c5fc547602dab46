#include "cases/cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "export/format.h"

void cache_free(struct cache *cache)
{
    for (size_t i = 0; i < CACHE_SLOTS; i++) {
        cub3d_scene_free(cache->scenes[i].item);
        buffer_free(&cache->scenes[i].key);
        cub3d_screen_free(cache->screens[i].item);
        buffer_free(&cache->screens[i].key);
    }
}

/* Brings the item with that key to the front and returns true; or the oldest, to be replaced. */
static bool bring_forward(struct cache_slot slots[CACHE_SLOTS], struct buffer key)
{
    size_t index = 0;
    bool found = false;
    for (; index < CACHE_SLOTS && !found; index++) {
        const struct cache_slot *const slot = &slots[index];
        found = slot->item && !key.failed && !slot->key.failed &&
                strcmp(buffer_text(&slot->key), buffer_text(&key)) == 0;
    }
    struct cache_slot slot = slots[index - 1];
    memmove(slots + 1, slots, (index - 1) * sizeof slot);
    buffer_free(&slot.key);
    slots[0] = (struct cache_slot){key, slot.item};
    return found;
}

const struct cub3d_scene *cache_scene(struct cache *cache, const char *path,
                                      const struct cub3d_scene_options *options,
                                      struct cub3d_report *report)
{
    struct buffer key = {0};
    path_add_beside(&key, path, span_of("."));
    char *const folder = realpath(buffer_text(&key), NULL); /* the same from any case's folder */
    buffer_truncate(&key, 0);
    buffer_printf(&key, "%d %d", options->level, options->swap_faces);
    for (const char *const *name = options->allow; name && *name; name++) {
        buffer_printf(&key, " %s", *name);
    }
    buffer_printf(&key, ":%s/%s", folder ? folder : path, path_name(path));
    free(folder);
    if (!bring_forward(cache->scenes, key)) {
        cub3d_scene_free(cache->scenes[0].item);
        cache->scenes[0].item = cub3d_scene_load(path, options, report);
    }
    return cache->scenes[0].item;
}

static bool draw(struct cache *cache, struct cub3d_screen_options options,
                 const struct cub3d_game *game, struct cub3d_frame *frame,
                 struct cub3d_report *report)
{
    struct buffer key = {0};
    buffer_printf(&key, "%d %d %d %d %d %d %a %s", options.columns, options.rows, options.mode,
                  options.depth, options.minimap, options.fov, options.cell_shape,
                  options.palette ? options.palette : "");
    if (!bring_forward(cache->screens, key)) {
        cub3d_screen_free(cache->screens[0].item);
        cache->screens[0].item = cub3d_screen_new(&options, report);
    }
    if (!cache->screens[0].item) {
        return false;
    }
    *frame = *cub3d_screen_draw(cache->screens[0].item, game);
    return true;
}

bool cache_draw(struct cache *cache, const struct cub3d_screen_options *options,
                const struct cub3d_game *game, struct snapshot *snapshot,
                struct cub3d_report *report)
{
    return draw(cache, *options, game, &snapshot->frame, report) &&
           draw(cache, text_options(*options), game, &snapshot->picture, report);
}
