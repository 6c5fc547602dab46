/* The images that are compiled into the library. */
#ifndef SCENE_BUILTIN_H
#define SCENE_BUILTIN_H

#include <stdio.h>

#include "base/embedded.h"

extern const struct embedded builtin_textures[];
extern const struct embedded builtin_skies[];

/* A texture is the file NAME, or the frames NAME-1, NAME-2 and so on. NULL past the last. */
static inline const struct embedded *builtin_frame(const char *name, uint32_t index)
{
    char numbered[32];
    snprintf(numbered, sizeof numbered, "%s-%u", name, index + 1);
    const struct embedded *const frame = embedded_find(builtin_textures, numbered);
    return frame || index ? frame : embedded_find(builtin_textures, name);
}

#endif
