/*
 * Whether the walls hold, and how the doors sit in them.
 *
 * Only floor that touches nothingness needs a second look, so a sound map costs one pass. The flood
 * that tells which leaks the player can reach runs only if there is one.
 */

#include <stdlib.h>
#include <string.h>

#include "scene/flood.h"
#include "scene/loader.h"

enum mark { MARK_NONE, MARK_REACHABLE, MARK_UNREACHABLE, MARK_LEAK };

struct side {
    int32_t x;
    int32_t y;
    const char *message;
};

static const struct side SIDES[] = {
    {0, -1, "the map is open to the north of this cell"},
    {-1, 0, "the map is open to the west of this cell"},
    {1, 0, "the map is open to the east of this cell"},
    {0, 1, "the map is open to the south of this cell"},
};

static const struct side CORNERS[] = {
    {-1, -1, "no wall at the north-west corner of this cell"},
    {1, -1, "no wall at the north-east corner of this cell"},
    {-1, 1, "no wall at the south-west corner of this cell"},
    {1, 1, "no wall at the south-east corner of this cell"},
};

struct survey {
    struct loader *loader;
    struct grid *grid;
    struct flood
        flood; /* its marks are an enum mark for each cell, and NULL until there is a leak */
};

static const struct side *open_side(const struct grid *grid, int32_t x, int32_t y)
{
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        if (!grid_tile(grid, x + SIDES[i].x, y + SIDES[i].y)) {
            return &SIDES[i];
        }
    }
    return NULL;
}

static bool is_passable(const struct survey *survey, int32_t x, int32_t y)
{
    return flood_may_enter(&survey->flood, x, y);
}

/* Leaks that touch are one hole, and only its first cell is reported. */
static bool follows_leak(const struct survey *survey, int32_t x, int32_t y)
{
    static const struct cell EARLIER[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(EARLIER); i++) {
        const struct cell cell = {x + EARLIER[i].x, y + EARLIER[i].y};
        if (grid_tile(survey->grid, cell.x, cell.y) &&
            survey->flood.marks[grid_index(survey->grid, cell.x, cell.y)] == MARK_LEAK) {
            return true;
        }
    }
    return false;
}

static void judge_leak(struct survey *survey, int32_t x, int32_t y, const struct side *side)
{
    struct loader *const loader = survey->loader;
    if (!survey->flood.marks) {
        survey->flood.marks = calloc((size_t)survey->grid->height, (size_t)survey->grid->width);
        const struct vec spawn = loader->scene->spawn;
        if (!survey->flood.marks) {
            loader->out_of_memory = true;
            return;
        }
        /* With no spawn, the first leak's region stands in for the player's. */
        flood_fill(&survey->flood,
                   spawn.x > 0 ? (struct cell){(int32_t)spawn.x, (int32_t)spawn.y}
                               : (struct cell){x, y},
                   MARK_REACHABLE);
    }
    uint8_t *const mark = &survey->flood.marks[grid_index(survey->grid, x, y)];
    if (*mark == MARK_NONE) {
        flood_fill(&survey->flood, (struct cell){x, y}, MARK_UNREACHABLE);
        rows_judge_cell(loader, FINDING_OPEN_UNREACHABLE, x, y,
                        "this floor is open, though the player can't reach it");
    } else if (*mark == MARK_REACHABLE) {
        if (!follows_leak(survey, x, y)) {
            rows_judge_cell(loader, FINDING_OPEN_MAP, x, y, side->message);
        }
        *mark = MARK_LEAK;
    }
}

/* A cell that may have nothingness among its eight neighbours. */
static void judge_exposed(struct survey *survey, int32_t x, int32_t y)
{
    if (!is_passable(survey, x, y)) {
        return;
    }
    const struct side *const side = open_side(survey->grid, x, y);
    if (side) {
        judge_leak(survey, x, y, side);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const struct cell corner = {x + CORNERS[i].x, y + CORNERS[i].y};
        /* Floor beside the corner would be a leak, with a finding of its own. */
        if (!grid_tile(survey->grid, corner.x, corner.y) && !is_passable(survey, corner.x, y) &&
            !is_passable(survey, x, corner.y)) {
            rows_judge_cell(survey->loader, FINDING_OPEN_CORNER, x, y, CORNERS[i].message);
        }
    }
}

static void mark_gaps(uint8_t *restrict gaps, const uint8_t *restrict tiles, size_t width)
{
    for (size_t x = 0; x < width; x++) {
        gaps[x] |= !tiles[x];
    }
}

/* Visits the cells on either side of each column that has nothingness in or next to this row. */
static void survey_row(struct survey *survey, int32_t y, uint8_t *gaps)
{
    const struct grid *const grid = survey->grid;
    const size_t width = (size_t)grid->width;
    memset(gaps, y == 0 || y == grid->height - 1, width);
    gaps[0] = gaps[width] = true; /* both edges; the second also ends the search */
    for (int32_t near = MAX(y - 1, 0); near <= MIN(y + 1, grid->height - 1); near++) {
        mark_gaps(gaps, grid->tiles + grid_index(grid, 0, near), width);
    }
    for (int32_t x = 0, next_gap = 0; x < grid->width; next_gap++) {
        if (!gaps[next_gap]) {
            const uint8_t *const gap = memchr(gaps + next_gap, true, width + 1 - (size_t)next_gap);
            next_gap = (int32_t)(gap - gaps);
        }
        for (x = MAX(x, next_gap - 1); x <= next_gap + 1; x++) {
            judge_exposed(survey, x, y);
        }
    }
}

/* The spawn stays floor: nothingness stops the player as a wall would. */
static void plug_leaks(const struct survey *survey)
{
    struct grid *const grid = survey->grid;
    const struct vec spawn = survey->loader->scene->spawn;
    survey->flood.marks[grid_index(grid, (int32_t)spawn.x, (int32_t)spawn.y)] = MARK_REACHABLE;
    for (size_t i = 0; i < grid_cell_count(grid); i++) {
        if (survey->flood.marks[i] == MARK_LEAK) {
            grid->tiles[i] = '1';
        }
    }
}

static void list_doors(struct loader *loader)
{
    struct grid *const grid = &loader->scene->grid;
    if (!memchr(grid->kinds, TILE_DOOR, sizeof grid->kinds)) {
        return;
    }
    struct buffer doors = {0};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_kind(grid, x, y) == TILE_DOOR) {
                const struct door door = {(uint16_t)x, (uint16_t)y,
                                          grid_panel_runs_east(grid, x, y),
                                          grid_is_exposed(grid, x, y)};
                buffer_add(&doors, &door, sizeof door);
            }
        }
    }
    grid->doors = doors.data ? pool_keep(&loader->scene->pool, doors.data) : NULL;
    grid->door_count = grid->doors ? doors.size / sizeof *grid->doors : 0;
    loader->out_of_memory |= doors.failed || loader->scene->pool.failed;
}

void enclosure_check(struct loader *loader)
{
    struct grid *const grid = &loader->scene->grid;
    struct survey survey = {.loader = loader, .grid = grid, .flood.grid = grid};
    /* An unknown character that is an error may well be a wall, so no leak is blamed on it. */
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        survey.flood.shut[tile] =
            loader->guessed[tile] &&
            loader->judge
                    .rulings[loader->misdeclared[tile] ? FINDING_BAD_TILE : FINDING_UNKNOWN_TILE] ==
                RULING_ERROR;
    }
    uint8_t *const gaps = malloc((size_t)grid->width + 1);
    for (int32_t y = 0; gaps && y < grid->height; y++) {
        survey_row(&survey, y, gaps);
    }
    if (survey.flood.marks) {
        plug_leaks(&survey);
    }
    loader->out_of_memory |= !gaps || survey.flood.seeds.failed;
    free(gaps);
    flood_free(&survey.flood);
    list_doors(loader);
}
