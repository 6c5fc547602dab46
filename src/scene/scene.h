/* What a loaded map holds. Nothing changes it after loading. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/pool.h"
#include "cub3d/scene.h"
#include "image/panorama.h"
#include "image/texture.h"
#include "scene/lightmap.h"

enum { LOOK_MAX_FRAMES = 16, LOOK_FRAME_TICKS = 8 };

/* A texture, or several that take turns. */
struct look {
    const struct texture *frames[LOOK_MAX_FRAMES];
    uint32_t count;
};

/* The floor or the ceiling. */
struct plane {
    uint32_t color;
    const struct texture *texture; /* NULL for a plain colour */
};

struct cub3d_scene {
    struct grid grid;
    struct vec spawn;
    int32_t heading;
    double friction;

    const struct texture *faces[FACE_COUNT]; /* for a wall whose tile has no look */
    struct look looks[TILE_LIMIT];           /* every door and object has one */
    struct look laser;
    struct look burst;
    struct look bolt; /* these two only where there is something to shoot */
    struct look weapon;
    struct plane floor;
    struct plane ceiling;
    const struct panorama *sky; /* in place of the ceiling; or NULL */
    double ambient;             /* the light where no lamp reaches, 0 to 1 */
    bool sets_ambient;
    struct lamp lamps[TILE_LIMIT];
    struct lightmap lightmap;

    uint8_t locks[TILE_LIMIT];     /* the key tile that a door tile needs; 0 for none */
    uint8_t key_order[TILE_LIMIT]; /* key tiles, in an order in which they can be fetched; ends with
                                      0 */
    /* These are the author's bytes, to be escaped before they are shown; NULL if not given. */
    const char *names[TILE_LIMIT];
    const char *title;
    const char *next; /* the path at which the next map was found */

    uint64_t hash; /* of all that bears on play: cell kinds, locks, spawn and friction */

    struct pool pool; /* owns all that the members above point to */
    /* The paths of the map and its images, and those tried in vain. Each ends with a NUL. */
    struct buffer sources;
    struct buffer unfound; /* likewise, the names that were not beside or above the map */
};

static inline bool scene_is_lit(const struct cub3d_scene *scene)
{
    return scene->sets_ambient || scene->lightmap.numbers;
}

static inline const struct texture *look_at(const struct look *look, uint32_t tick)
{
    return look->frames[tick / LOOK_FRAME_TICKS % look->count];
}

/* False, with an error, if no game may start there. */
bool scene_check_start(const struct cub3d_scene *scene, struct vec at, struct cub3d_report *report);

/* Whether `folder` has one of its `unfound`. If not, it makes no difference as the image folder. */
bool scene_finds_in(const struct cub3d_scene *scene, const char *folder);

/* As cub3d_scene_load, for text in memory. Images are looked for from `path`. */
struct cub3d_scene *scene_parse(const char *path, struct span text,
                                const struct cub3d_scene_options *options,
                                struct cub3d_report *report);

/* A map without its images or light, which are most of the work: to be listed, and not drawn. */
struct cub3d_scene *scene_skim(const char *path, const struct cub3d_scene_options *options);

#endif
