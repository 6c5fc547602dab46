/* Lists of maps, as paths ended by NULL, and what a map says of itself. */
#ifndef UI_MAPS_H
#define UI_MAPS_H

#include "base/buffer.h"

size_t maps_count(const char *const *maps);

/* The list's length if it isn't there. */
size_t maps_find(const char *const *maps, const char *map);

/* The map after `map`, round the end; NULL unless `map` is one of several. */
const char *maps_after(const char *const *maps, const char *map);

/* Adds what a map says of itself in a first line such as `# Sun Palace: find five rubies`. */
void map_add_blurb(struct buffer *out, const char *map);

#endif
