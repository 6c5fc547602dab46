/* The cells that hold one kind of tile, indexed by row, so that millions cost no more than few. */
#ifndef WORLD_TILE_INDEX_H
#define WORLD_TILE_INDEX_H

#include "base/pool.h"
#include "scene/grid.h"

struct tile_index_row {
    uint16_t *columns; /* ascending */
    uint32_t count;
};

struct tile_index {
    struct tile_index_row *rows; /* one for each of the grid's */
    int32_t row_count;
    uint32_t count;
    uint64_t removed_hash; /* of the cells that have been removed */
};

/* `count` is how many of the grid's cells are of that kind. */
struct tile_index tile_index_new(const struct grid *grid, enum tile_kind kind, uint32_t count,
                                 struct pool *pool);

/* The part of row `y` from column `first` to column `last`. Any of them may be off the grid. */
struct tile_index_row tile_index_slice(const struct tile_index *tile_index, int32_t y,
                                       int32_t first, int32_t last);

/* The centre of the nearest cell, if there is one nearer than `range`. */
bool tile_index_nearest(const struct tile_index *tile_index, struct vec from, double range,
                        struct vec *center);

/* `center` must be that of a cell in the tile_index. */
void tile_index_remove(struct tile_index *tile_index, struct vec center);

#endif
