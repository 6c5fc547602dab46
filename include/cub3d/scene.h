/* A scene: a .cub map with its textures, checked and never changed again. */
#ifndef CUB3D_SCENE_H
#define CUB3D_SCENE_H

#include <stdbool.h>

#include "cub3d/report.h"

struct cub3d_scene;

enum cub3d_level { CUB3D_LEVEL_DEFAULT, CUB3D_LEVEL_STRICT, CUB3D_LEVEL_LENIENT };

/* {0} is the default. */
struct cub3d_scene_options {
    enum cub3d_level level;
    const char *const *allow; /* names of findings to silence, ended by NULL; or NULL */
    bool swap_faces;          /* NO is the wall that faces north, not the one seen facing north */
    const char *image_folder; /* tried for images in place of the working directory; or NULL */
};

/* NULL if the map has an error. Every finding is added to `report`. `options` may be NULL. */
CUB3D_API struct cub3d_scene *cub3d_scene_load(const char *path,
                                               const struct cub3d_scene_options *options,
                                               struct cub3d_report *report);
CUB3D_API void cub3d_scene_free(struct cub3d_scene *scene);

#endif
