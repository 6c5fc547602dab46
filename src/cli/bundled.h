/* The bundled maps. They are found from where the program lies, so an install may be moved. */
#ifndef CLI_BUNDLED_H
#define CLI_BUNDLED_H

#include "base/pool.h"
#include "cub3d/report.h"

/* argv[0]: the bundled maps are found from where it lies. */
extern const char *program_name;

/* Adds the path that MAP stands for: itself, or else a bundled map's if it names one. */
void find_map(struct buffer *path, const char *map);

/* After a failure to load MAP, offers the bundled maps if it looks like a slip for one. */
void suggest_map(struct cub3d_report *report, const char *map);

/* Their paths, ended by NULL. There are none if the pool has failed. */
const char *const *list_bundled_maps(struct pool *pool);

#endif
