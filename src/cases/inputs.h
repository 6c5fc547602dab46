/* The files that a run reads, which no output of it may replace. */
#ifndef CASES_INPUTS_H
#define CASES_INPUTS_H

#include "options/settings.h"

/* Start from {0}. */
struct inputs {
    struct buffer files; /* of struct file_id */
};

/* `path` may be NULL, or name nothing. */
void inputs_add(struct inputs *inputs, const char *path);

/* The map, the replay and the palette; and the map's images, unless `scene` is NULL. */
void inputs_add_settings(struct inputs *inputs, const struct settings *settings,
                         const struct cub3d_scene *scene);

/* True as well if memory ran out, for then there is no telling. */
bool inputs_have(const struct inputs *inputs, const char *path);
void inputs_free(struct inputs *inputs);

#endif
