#include "world/roster.h"

#include <stdlib.h>
#include <string.h>

#include "world/body.h"

struct search {
    struct vec from;
    double best_square; /* of the distance to beat */
    struct vec center;
    bool found;
};

bool roster_init(struct roster *roster, const struct grid *grid, enum tile_kind kind,
                 uint32_t count)
{
    *roster = (struct roster){0};
    if (count == 0) {
        return true;
    }
    roster->rows = calloc((size_t)grid->height, sizeof *roster->rows);
    roster->columns = calloc(count, sizeof *roster->columns);
    if (roster->rows == NULL || roster->columns == NULL) {
        return false;
    }
    roster->row_count = grid->height;
    for (int32_t y = 0; y < grid->height; y++) {
        struct roster_row row = {roster->columns + roster->count, 0};
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_kind(grid, x, y) == kind) {
                row.columns[row.count++] = (uint16_t)x;
            }
        }
        roster->rows[y] = row;
        roster->count += row.count;
    }
    return true;
}

void roster_free(struct roster *roster)
{
    free(roster->rows);
    free(roster->columns);
}

static uint32_t count_before(struct roster_row row, int32_t column)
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

struct roster_row roster_slice(const struct roster *roster, int32_t y, int32_t first, int32_t last)
{
    if (y < 0 || y >= roster->row_count) {
        return (struct roster_row){0};
    }
    const struct roster_row row = roster->rows[y];
    const uint32_t start = count_before(row, first);
    return (struct roster_row){row.columns + start, count_before(row, last + 1) - start};
}

/* False if this row, and so every row beyond it, is too far to hold anything nearer. */
static bool search_row(const struct roster *roster, int32_t y, struct search *search)
{
    const double rise = y + 0.5 - search->from.y;
    if (y < 0 || y >= roster->row_count || rise * rise >= search->best_square) {
        return false;
    }
    const struct roster_row row = roster->rows[y];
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

bool roster_nearest(const struct roster *roster, struct vec from, double range, struct vec *center)
{
    struct search search = {.from = from, .best_square = range * range};
    const int32_t south = (int32_t)(from.y + 0.5);
    bool more = roster->count > 0;
    for (int32_t away = 0; more; away++) {
        more = search_row(roster, south - 1 - away, &search);
        more |= search_row(roster, south + away, &search);
    }
    *center = search.center;
    return search.found;
}

void roster_remove(struct roster *roster, struct vec center)
{
    struct roster_row *const row = &roster->rows[(int32_t)center.y];
    const uint32_t index = count_before(*row, (int32_t)center.x);
    row->count--;
    roster->count--;
    memmove(&row->columns[index], &row->columns[index + 1],
            (row->count - index) * sizeof *row->columns);
}
