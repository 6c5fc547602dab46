/* The cells that hold one kind of tile, indexed by row, so that millions cost no more than few. */
#ifndef WORLD_ROSTER_H
#define WORLD_ROSTER_H

#include "scene/grid.h"

struct roster_row {
    uint16_t *columns; /* ascending */
    uint32_t count;
};

struct roster {
    struct roster_row *rows; /* one for each of the grid's */
    int32_t row_count;
    uint16_t *columns; /* of all rows */
    uint32_t count;
};

/* `count` is how many of the grid's cells are of that kind. False without memory. */
bool roster_init(struct roster *roster, const struct grid *grid, enum tile_kind kind,
                 uint32_t count);
void roster_free(struct roster *roster);

/* The part of row `y` from column `first` to column `last`. Any of them may be off the grid. */
struct roster_row roster_slice(const struct roster *roster, int32_t y, int32_t first, int32_t last);

/* The centre of the nearest cell, if there is one nearer than `range`. */
bool roster_nearest(const struct roster *roster, struct vec from, double range, struct vec *center);

/* `center` must be that of a cell in the roster. */
void roster_remove(struct roster *roster, struct vec center);

#endif
