/*
 * Whether a map can be won. A flood from the spawn goes on through each locked door whose key it
 * has reached. Each fault is reported once and then taken as fixed, so that it brings no others.
 */

#include <stdio.h>
#include <stdlib.h>

#include "scene/flood.h"
#include "scene/loader.h"

enum mark { MARK_NONE, MARK_REACHED, MARK_REPORTED };

struct quest {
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

static void list_cells(struct quest *quest)
{
    const struct cub3d_scene *const scene = quest->loader->scene;
    const struct grid *const grid = &scene->grid;
    bool listed[TILE_LIMIT];
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        listed[tile] =
            is_goal(grid->kinds[tile]) || grid->kinds[tile] == TILE_KEY || scene->locks[tile];
        quest->flood.shut[tile] = scene->locks[tile];
    }
    for (int32_t y = 0; y < grid->height && memchr(listed, true, sizeof listed); y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (listed[grid->tiles[grid_index(grid, x, y)]]) {
                buffer_add(&quest->list, &(struct cell){x, y}, sizeof(struct cell));
            }
        }
    }
    quest->cells = (const struct cell *)quest->list.data;
    quest->count = quest->list.size / sizeof(struct cell);
}

static uint8_t tile_at(const struct quest *quest, struct cell cell)
{
    return grid_tile(quest->flood.grid, cell.x, cell.y);
}

static enum mark mark_at(const struct quest *quest, int32_t x, int32_t y)
{
    return quest->flood.marks[grid_index(quest->flood.grid, x, y)];
}

/* The key for a door that the player can walk up to and hasn't passed; or 0. */
static uint8_t key_wanted(const struct quest *quest, struct cell cell)
{
    const int32_t x = cell.x;
    const int32_t y = cell.y;
    const uint8_t key = quest->loader->scene->locks[tile_at(quest, cell)];
    const bool waits = key && !mark_at(quest, x, y) && !grid_is_exposed(quest->flood.grid, x, y) &&
                       (mark_at(quest, x - 1, y) || mark_at(quest, x + 1, y) ||
                        mark_at(quest, x, y - 1) || mark_at(quest, x, y + 1));
    return waits ? key : 0;
}

static void take_key(struct quest *quest, uint8_t key)
{
    quest->held[key] = true;
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        quest->flood.shut[tile] &= quest->loader->scene->locks[tile] != key;
    }
    for (size_t i = 0; i < quest->count; i++) {
        if (key_wanted(quest, quest->cells[i]) == key) {
            flood_fill(&quest->flood, quest->cells[i], MARK_REACHED);
        }
    }
}

/* A key that the player can reach and doesn't hold yet; or 0. */
static uint8_t key_in_reach(const struct quest *quest)
{
    for (size_t i = 0; i < quest->count; i++) {
        const struct cell cell = quest->cells[i];
        const uint8_t tile = tile_at(quest, cell);
        if (quest->flood.grid->kinds[tile] == TILE_KEY && !quest->held[tile] &&
            mark_at(quest, cell.x, cell.y)) {
            return tile;
        }
    }
    return 0;
}

/* Points at the key, or at its door if the grid has no such key. */
static void judge_key(struct quest *quest, uint8_t key, struct cell door)
{
    size_t i = 0;
    while (i < quest->count && tile_at(quest, quest->cells[i]) != key) {
        i++;
    }
    const bool exists = i < quest->count;
    const struct cell cell = exists ? quest->cells[i] : door;
    char message[80];
    snprintf(message, sizeof message, "the door '%c' needs the key '%c', which %s",
             tile_at(quest, door), key, exists ? "the player can't reach" : "is not in the grid");
    if (rows_judge_cell(quest->loader, FINDING_UNREACHABLE_GOAL, cell.x, cell.y, message)) {
        report_help(quest->loader->judge.report, "put a '%c' on the near side of the door", key);
    }
}

/* Reports a key that keeps the player from going on, and returns it; or 0. */
static uint8_t key_out_of_reach(struct quest *quest)
{
    for (size_t i = 0; i < quest->count; i++) {
        const uint8_t key = key_wanted(quest, quest->cells[i]);
        if (key && !quest->held[key]) {
            judge_key(quest, key, quest->cells[i]);
            return key;
        }
    }
    return 0;
}

static void explore(struct quest *quest)
{
    const struct vec spawn = quest->loader->scene->spawn;
    flood_fill(&quest->flood, (struct cell){(int32_t)spawn.x, (int32_t)spawn.y}, MARK_REACHED);
    for (uint8_t *order = quest->loader->scene->key_order; !quest->flood.seeds.failed;) {
        const uint8_t found = key_in_reach(quest);
        const uint8_t key = found ? found : key_out_of_reach(quest);
        if (!key) {
            return;
        }
        if (found) {
            *order++ = key;
        }
        take_key(quest, key);
    }
}

/* A part of the map that is cut off is reported at its first goal. */
static void judge_goals(struct quest *quest)
{
    struct loader *const loader = quest->loader;
    const struct cell *pickup = NULL;
    bool has_exit = false;
    for (const struct cell *cell = quest->cells; cell < quest->cells + quest->count; cell++) {
        const enum tile_kind kind = grid_kind(quest->flood.grid, cell->x, cell->y);
        has_exit |= kind == TILE_EXIT;
        pickup = !pickup && kind == TILE_PICKUP ? cell : pickup;
        if (is_goal(kind) && !mark_at(quest, cell->x, cell->y) && !quest->flood.seeds.failed) {
            flood_fill(&quest->flood, *cell, MARK_REPORTED);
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
    struct quest quest = {.loader = loader, .flood.grid = grid};
    list_cells(&quest);
    if (quest.count) {
        quest.flood.marks = calloc((size_t)grid->height, (size_t)grid->width);
        loader->out_of_memory |= !quest.flood.marks;
    }
    if (quest.flood.marks && !quest.list.failed) {
        explore(&quest);
        judge_goals(&quest);
    }
    loader->out_of_memory |= quest.list.failed || quest.flood.seeds.failed;
    flood_free(&quest.flood);
    buffer_free(&quest.list);
}
