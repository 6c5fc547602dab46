/* The scenes and screens used lately, so that a thousand cases of one map load it once. */
#ifndef SNAPSHOT_STUDIO_H
#define SNAPSHOT_STUDIO_H

#include "snapshot/still.h"

enum { STUDIO_SLOTS = 16 };

struct studio_slot {
    struct buffer key;
    void *item;
};

/* Start from {0}. The latest come first. */
struct studio {
    struct studio_slot scenes[STUDIO_SLOTS];
    struct studio_slot screens[STUDIO_SLOTS];
};

void studio_free(struct studio *studio);

/* What these two give lasts until the same one is called again. Warnings come only once. */
const struct cub3d_scene *studio_scene(struct studio *studio, const char *path,
                                       const struct cub3d_scene_options *options,
                                       struct cub3d_report *report);
bool studio_draw(struct studio *studio, const struct cub3d_screen_options *options,
                 const struct cub3d_game *game, struct still *still, struct cub3d_report *report);

#endif
