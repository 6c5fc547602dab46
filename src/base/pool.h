/* Memory that is freed all at once. Running out is sticky, so its owner checks only once. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stdlib.h>

#include "base/buffer.h"

/* Start from {0}. */
struct pool {
    struct buffer blocks; /* pointers */
    bool failed;
};

/* Takes over a block from malloc, and returns it. NULL, given or returned, is a failure. */
void *pool_keep(struct pool *pool, void *block);

/* Zeroed; or NULL. The count may be 0. */
void *pool_array(struct pool *pool, size_t count, size_t size);
#define POOL_ARRAY(pool, count, type) ((type *)pool_array(pool, count, sizeof(type)))

/* For a large array of which little may be used: clearing it would touch every page. */
#define POOL_SCRATCH(pool, count, type) ((type *)pool_keep(pool, malloc((count) * sizeof(type))))

/* A copy that ends with a NUL; or NULL. */
char *pool_text(struct pool *pool, struct span text);

void pool_free(struct pool *pool);

#endif
