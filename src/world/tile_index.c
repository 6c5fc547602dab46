#include "world/tile_index.h"

#include <string.h>

#include "base/random.h"
#include "base/util.h"

struct search {
    struct vec from;
    double best_square; /* of the distance to beat */
    struct vec center;
    bool found;
};

struct tile_index tile_index_new(const struct grid *grid, enum tile_kind kind, uint32_t count,
                                 struct pool *pool)
{
    if (count == 0) {
        return (struct tile_index){0};
    }
    struct tile_index_row *const rows =
        POOL_ARRAY(pool, (size_t)grid->height, struct tile_index_row);
    uint16_t *columns = POOL_ARRAY(pool, count, uint16_t);
    for (int32_t y = 0; rows && columns && y < grid->height; y++) {
        struct tile_index_row row = {columns, 0};
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_kind(grid, x, y) == kind) {
                row.columns[row.count++] = (uint16_t)x;
            }
        }
        rows[y] = row;
        columns += row.count;
    }
    return (struct tile_index){rows, grid->height, .count = count};
}

static uint32_t count_before(struct tile_index_row row, int32_t column)
{
    uint32_t low = 0;
    for (uint32_t high = row.count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (row.columns[middle] < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

struct tile_index_row tile_index_slice(const struct tile_index *tile_index, int32_t y,
                                       int32_t first, int32_t last)
{
    if (y < 0 || y >= tile_index->row_count) {
        return (struct tile_index_row){0};
    }
    const struct tile_index_row row = tile_index->rows[y];
    const uint32_t start = count_before(row, first);
    return (struct tile_index_row){row.columns + start, count_before(row, last + 1) - start};
}

/* False if this row, and so every row beyond it, is too far to hold anything nearer. */
static bool search_row(const struct tile_index *tile_index, int32_t y, struct search *search)
{
    const double rise = y + 0.5 - search->from.y;
    if (y < 0 || y >= tile_index->row_count || rise * rise >= search->best_square) {
        return false;
    }
    const struct tile_index_row row = tile_index->rows[y];
    const uint32_t east = count_before(row, (int32_t)(search->from.x + 0.5));
    for (uint32_t i = east > 0 ? east - 1 : 0; i <= east && i < row.count; i++) {
        const struct vec center = cell_center(row.columns[i], y);
        const struct vec gap = vec_sub(center, search->from);
        if (vec_dot(gap, gap) < search->best_square) {
            *search = (struct search){search->from, vec_dot(gap, gap), center, true};
        }
    }
    return true;
}

bool tile_index_nearest(const struct tile_index *tile_index, struct vec from, double range,
                        struct vec *center)
{
    struct search search = {.from = from, .best_square = range * range};
    const int32_t south = (int32_t)(from.y + 0.5);
    bool more = tile_index->count > 0;
    for (int32_t away = 0; more; away++) {
        more = search_row(tile_index, south - 1 - away, &search);
        more |= search_row(tile_index, south + away, &search);
    }
    *center = search.center;
    return search.found;
}

void tile_index_remove(struct tile_index *tile_index, struct vec center)
{
    struct tile_index_row *const row = &tile_index->rows[(int32_t)center.y];
    const uint32_t index = count_before(*row, (int32_t)center.x);
    row->count--;
    tile_index->count--;
    tile_index->removed_hash ^= hash_add((uint64_t)center.y << 32, (uint64_t)center.x);
    memmove(&row->columns[index], &row->columns[index + 1],
            (row->count - index) * sizeof *row->columns);
}
