/* Paths: their parts, and the way from one to another. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/buffer.h"

/* What follows the last slash. */
const char *path_name(const char *path);

/* The same, without .cub. */
struct span path_map_name(const char *path);

/* Adds `path` as seen from the folder of the file `beside`. */
void path_add_beside(struct buffer *out, const char *beside, struct span path);

/* Adds the folder of a file, from the root and with its last slash. False if there is none. */
bool path_add_folder(struct buffer *out, const char *file);

/* Adds an absolute path to a file, through no link but the file itself. Its folder must exist. */
void path_add_absolute(struct buffer *out, const char *path);

/* Adds the way to `path` from the folder of the file `beside`: path_add_beside undoes it. */
void path_add_relative(struct buffer *out, const char *beside, const char *path);

#endif
