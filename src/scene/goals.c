/*
 * Whether a map can be won. A flood from the spawn goes on through each locked door whose key it
 * has reached. Each fault is reported once and then taken as fixed, so that it brings no others.
 */

#include <stdio.h>
#include <stdlib.h>

#include "scene/flood.h"
#include "scene/loader.h"

enum mark { MARK_NONE, MARK_REACHED, MARK_REPORTED };

struct goal_check {
    struct loader *loader;
    struct flood flood;
    struct buffer list; /* the pickups, exits, keys and locked doors, in reading order */
    const struct cell *cells;
    size_t count;
    bool held[TILE_LIMIT]; /* keys */
};

static bool is_goal(enum tile_kind kind)
{
    return kind == TILE_PICKUP || kind == TILE_EXIT;
}

static void list_cells(struct goal_check *check)
{
    const struct cub3d_scene *const scene = check->loader->scene;
    const struct grid *const grid = &scene->grid;
    bool listed[TILE_LIMIT];
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        listed[tile] =
            is_goal(grid->kinds[tile]) || grid->kinds[tile] == TILE_KEY || scene->locks[tile];
        check->flood.shut[tile] = scene->locks[tile];
    }
    for (int32_t y = 0; y < grid->height && memchr(listed, true, sizeof listed); y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (listed[grid->tiles[grid_index(grid, x, y)]]) {
                buffer_add(&check->list, &(struct cell){x, y}, sizeof(struct cell));
            }
        }
    }
    check->cells = (const struct cell *)check->list.data;
    check->count = check->list.size / sizeof(struct cell);
}

static uint8_t tile_at(const struct goal_check *check, struct cell cell)
{
    return grid_tile(check->flood.grid, cell.x, cell.y);
}

static enum mark mark_at(const struct goal_check *check, int32_t x, int32_t y)
{
    return check->flood.marks[grid_index(check->flood.grid, x, y)];
}

/* The key for a door that the player can walk up to and hasn't passed; or 0. */
static uint8_t key_wanted(const struct goal_check *check, struct cell cell)
{
    const int32_t x = cell.x;
    const int32_t y = cell.y;
    const uint8_t key = check->loader->scene->locks[tile_at(check, cell)];
    const bool waits = key && !mark_at(check, x, y) && !grid_is_exposed(check->flood.grid, x, y) &&
                       (mark_at(check, x - 1, y) || mark_at(check, x + 1, y) ||
                        mark_at(check, x, y - 1) || mark_at(check, x, y + 1));
    return waits ? key : 0;
}

static void take_key(struct goal_check *check, uint8_t key)
{
    check->held[key] = true;
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        check->flood.shut[tile] &= check->loader->scene->locks[tile] != key;
    }
    for (size_t i = 0; i < check->count; i++) {
        if (key_wanted(check, check->cells[i]) == key) {
            flood_fill(&check->flood, check->cells[i], MARK_REACHED);
        }
    }
}

/* A key that the player can reach and doesn't hold yet; or 0. */
static uint8_t key_in_reach(const struct goal_check *check)
{
    for (size_t i = 0; i < check->count; i++) {
        const struct cell cell = check->cells[i];
        const uint8_t tile = tile_at(check, cell);
        if (check->flood.grid->kinds[tile] == TILE_KEY && !check->held[tile] &&
            mark_at(check, cell.x, cell.y)) {
            return tile;
        }
    }
    return 0;
}

/* Points at the key, or at its door if the grid has no such key. */
static void judge_key(struct goal_check *check, uint8_t key, struct cell door)
{
    size_t i = 0;
    while (i < check->count && tile_at(check, check->cells[i]) != key) {
        i++;
    }
    const bool exists = i < check->count;
    const struct cell cell = exists ? check->cells[i] : door;
    char message[80];
    snprintf(message, sizeof message, "the door '%c' needs the key '%c', which %s",
             tile_at(check, door), key, exists ? "the player can't reach" : "is not in the grid");
    if (rows_judge_cell(check->loader, FINDING_UNREACHABLE_GOAL, cell.x, cell.y, message)) {
        report_help(check->loader->judge.report, "put a '%c' on the near side of the door", key);
    }
}

/* Reports a key that keeps the player from going on, and returns it; or 0. */
static uint8_t key_out_of_reach(struct goal_check *check)
{
    for (size_t i = 0; i < check->count; i++) {
        const uint8_t key = key_wanted(check, check->cells[i]);
        if (key && !check->held[key]) {
            judge_key(check, key, check->cells[i]);
            return key;
        }
    }
    return 0;
}

static void explore(struct goal_check *check)
{
    const struct vec spawn = check->loader->scene->spawn;
    flood_fill(&check->flood, (struct cell){(int32_t)spawn.x, (int32_t)spawn.y}, MARK_REACHED);
    for (uint8_t *order = check->loader->scene->key_order; !check->flood.seeds.failed;) {
        const uint8_t found = key_in_reach(check);
        const uint8_t key = found ? found : key_out_of_reach(check);
        if (!key) {
            return;
        }
        if (found) {
            *order++ = key;
        }
        take_key(check, key);
    }
}

/* A part of the map that is cut off is reported at its first goal. */
static void judge_goals(struct goal_check *check)
{
    struct loader *const loader = check->loader;
    const struct cell *pickup = NULL;
    bool has_exit = false;
    for (const struct cell *cell = check->cells; cell < check->cells + check->count; cell++) {
        const enum tile_kind kind = grid_kind(check->flood.grid, cell->x, cell->y);
        has_exit |= kind == TILE_EXIT;
        pickup = !pickup && kind == TILE_PICKUP ? cell : pickup;
        if (is_goal(kind) && !mark_at(check, cell->x, cell->y) && !check->flood.seeds.failed) {
            flood_fill(&check->flood, *cell, MARK_REPORTED);
            rows_judge_cell(loader, FINDING_UNREACHABLE_GOAL, cell->x, cell->y,
                            kind == TILE_EXIT ? "the player can't reach this exit"
                                              : "the player can't reach this pickup");
        }
    }
    if (pickup && !has_exit &&
        rows_judge_cell(loader, FINDING_UNREACHABLE_GOAL, pickup->x, pickup->y,
                        "the map has pickups but no exit, so it can't be won")) {
        report_help(loader->judge.report,
                    "declare an exit, as in TILE X exit, and put it in the grid");
    }
}

void goals_check(struct loader *loader)
{
    const struct grid *const grid = &loader->scene->grid;
    struct goal_check check = {.loader = loader, .flood.grid = grid};
    list_cells(&check);
    if (check.count) {
        check.flood.marks = calloc((size_t)grid->height, (size_t)grid->width);
        loader->out_of_memory |= !check.flood.marks;
    }
    if (check.flood.marks && !check.list.failed) {
        explore(&check);
        judge_goals(&check);
    }
    loader->out_of_memory |= check.list.failed || check.flood.seeds.failed;
    flood_free(&check.flood);
    buffer_free(&check.list);
}
