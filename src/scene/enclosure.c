/*
 * Whether the walls hold, and how the doors sit in them.
 *
 * Only floor that touches nothingness needs a second look, so a sound map costs one pass. The flood
 * that tells which leaks the player can reach runs only if there is one.
 */

#include <stdlib.h>
#include <string.h>

#include "scene/loader.h"

enum mark { MARK_NONE, MARK_REACHABLE, MARK_UNREACHABLE, MARK_LEAK };

struct cell {
    int32_t x;
    int32_t y;
};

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
    uint8_t *marks; /* an enum mark for each cell; NULL until there is a leak */
    struct buffer seeds;
};

static size_t index_of(const struct grid *grid, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)grid->width + (size_t)x;
}

static const struct side *open_side(const struct grid *grid, int32_t x, int32_t y)
{
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        if (!grid_tile(grid, x + SIDES[i].x, y + SIDES[i].y)) {
            return &SIDES[i];
        }
    }
    return NULL;
}

/* An unknown character that is an error may well be a wall, so no leak is blamed on it. */
static bool is_passable(const struct survey *survey, int32_t x, int32_t y)
{
    const uint8_t tile = grid_tile(survey->grid, x, y);
    if (tile == PLACEHOLDER_TILE) {
        return survey->loader->judge.rulings[FINDING_UNKNOWN_TILE] != RULING_ERROR;
    }
    const enum tile_kind kind = survey->grid->kinds[tile];
    return kind == TILE_DOOR ? !open_side(survey->grid, x, y) : kind_is_floor(kind);
}

static bool is_unvisited(const struct survey *survey, int32_t x, int32_t y)
{
    return is_passable(survey, x, y) && survey->marks[index_of(survey->grid, x, y)] == MARK_NONE;
}

/* Marks a run of a row, and leaves a seed for each run above and below it. */
static void flood_run(struct survey *survey, struct cell seed, enum mark mark)
{
    int32_t x = seed.x;
    while (is_unvisited(survey, x - 1, seed.y)) {
        x--;
    }
    bool in_run[2] = {false, false};
    for (; is_unvisited(survey, x, seed.y); x++) {
        survey->marks[index_of(survey->grid, x, seed.y)] = (uint8_t)mark;
        for (int32_t below = 0; below <= 1; below++) {
            const struct cell next = {x, seed.y + 2 * below - 1};
            const bool unvisited = is_unvisited(survey, next.x, next.y);
            if (unvisited && !in_run[below]) {
                buffer_add(&survey->seeds, &next, sizeof next);
            }
            in_run[below] = unvisited;
        }
    }
}

static void flood(struct survey *survey, struct cell seed, enum mark mark)
{
    struct buffer *const seeds = &survey->seeds;
    buffer_add(seeds, &seed, sizeof seed);
    while (seeds->size) {
        memcpy(&seed, seeds->data + seeds->size - sizeof seed, sizeof seed);
        buffer_truncate(seeds, seeds->size - sizeof seed);
        if (is_unvisited(survey, seed.x, seed.y)) {
            flood_run(survey, seed, mark);
        }
    }
}

/* Leaks that touch are one hole, and only its first cell is reported. */
static bool follows_leak(const struct survey *survey, int32_t x, int32_t y)
{
    static const struct cell EARLIER[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(EARLIER); i++) {
        const struct cell cell = {x + EARLIER[i].x, y + EARLIER[i].y};
        if (grid_tile(survey->grid, cell.x, cell.y) &&
            survey->marks[index_of(survey->grid, cell.x, cell.y)] == MARK_LEAK) {
            return true;
        }
    }
    return false;
}

static void judge_leak(struct survey *survey, int32_t x, int32_t y, const struct side *side)
{
    struct loader *const loader = survey->loader;
    if (!survey->marks) {
        survey->marks = calloc((size_t)survey->grid->height, (size_t)survey->grid->width);
        const struct vec spawn = loader->scene->spawn;
        if (!survey->marks) {
            loader->out_of_memory = true;
            return;
        }
        /* With no spawn there is no telling, so the first leak's region stands in for the player's.
         */
        flood(survey,
              spawn.x > 0 ? (struct cell){(int32_t)spawn.x, (int32_t)spawn.y} : (struct cell){x, y},
              MARK_REACHABLE);
    }
    uint8_t *const mark = &survey->marks[index_of(survey->grid, x, y)];
    if (*mark == MARK_NONE) {
        flood(survey, (struct cell){x, y}, MARK_UNREACHABLE);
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
        mark_gaps(gaps, grid->tiles + index_of(grid, 0, near), width);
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
    survey->marks[index_of(grid, (int32_t)spawn.x, (int32_t)spawn.y)] = MARK_REACHABLE;
    for (size_t i = 0; i < index_of(grid, 0, grid->height); i++) {
        if (survey->marks[i] == MARK_LEAK) {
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
                                          open_side(grid, x, y) != NULL};
                buffer_add(&doors, &door, sizeof door);
            }
        }
    }
    grid->doors = (struct door *)doors.data;
    grid->door_count = doors.size / sizeof *grid->doors;
    loader->out_of_memory |= doors.failed;
}

void enclosure_check(struct loader *loader)
{
    struct grid *const grid = &loader->scene->grid;
    struct survey survey = {.loader = loader, .grid = grid};
    uint8_t *const gaps = malloc((size_t)grid->width + 1);
    for (int32_t y = 0; gaps && y < grid->height; y++) {
        survey_row(&survey, y, gaps);
    }
    if (survey.marks) {
        plug_leaks(&survey);
    }
    loader->out_of_memory |= !gaps || survey.seeds.failed;
    free(gaps);
    free(survey.marks);
    buffer_free(&survey.seeds);
    list_doors(loader);
}
