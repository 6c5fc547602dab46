/* Files compiled into the library by src/embed.c. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <string.h>

#include "base/span.h"

/* A table of these ends with a NULL name. */
struct embedded {
    const char *name;
    struct span bytes;
};

static inline const struct embedded *embedded_find(const struct embedded *table, const char *name)
{
    for (; table->name; table++) {
        if (strcmp(table->name, name) == 0) {
            return table;
        }
    }
    return NULL;
}

#endif
