/* The scenes and screens used lately, so that a thousand cases of one map load it once. */
#ifndef CASES_CACHE_H
#define CASES_CACHE_H

#include "cases/snapshot.h"

enum { CACHE_SLOTS = 16 };

struct cache_slot {
    struct buffer key;
    void *item;
};

/* Start from {0}. The latest come first. */
struct cache {
    struct cache_slot scenes[CACHE_SLOTS];
    struct cache_slot screens[CACHE_SLOTS];
    size_t scene_loads;
};

void cache_free(struct cache *cache);

/* What these two give lasts until the same one is called again. Warnings come only once. */
const struct cub3d_scene *cache_scene(struct cache *cache, const char *path,
                                      const struct cub3d_scene_options *options,
                                      struct cub3d_report *report);
bool cache_draw(struct cache *cache, const struct cub3d_screen_options *options, bool hud,
                const struct cub3d_game *game, struct snapshot *snapshot,
                struct cub3d_report *report);

#endif
