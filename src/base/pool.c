#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

void *pool_keep(struct pool *pool, void *block)
{
    buffer_add(&pool->blocks, (const void *)&block, sizeof block);
    pool->failed |= !block || pool->blocks.failed;
    if (pool->blocks.failed) {
        free(block);
        return NULL;
    }
    return block;
}

void *pool_array(struct pool *pool, size_t count, size_t size)
{
    return pool_keep(pool, calloc(MAX(count, 1), size));
}

char *pool_text(struct pool *pool, struct span text)
{
    return pool_keep(pool, strndup(text.data, text.size));
}

void pool_free(struct pool *pool)
{
    void **const blocks = (void **)pool->blocks.data;
    for (size_t i = 0; i < pool->blocks.size / sizeof *blocks; i++) {
        free(blocks[i]);
    }
    buffer_free(&pool->blocks);
    pool->failed = false;
}
