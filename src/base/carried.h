/* The bundled maps and their images, where the program carries them inside it. */
#ifndef BASE_CARRIED_H
#define BASE_CARRIED_H

#include "base/embedded.h"

/* Where they seem to lie. base/file.h reads them there as it reads any file. */
#define CARRIED_FOLDER "/(bundled)"

/* Named by their paths within that folder. Empty but in a standalone build. */
extern const struct embedded carried_files[];

/* For free(): the path without `.`, `..` and double slashes; or NULL if it is no carried one. */
char *carried_resolve(const char *path);

const struct embedded *carried_find(const char *path);

#endif
