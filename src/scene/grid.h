/* The grid and its one ray trace, which walls, lasers and the minimap all ask. */
#ifndef SCENE_GRID_H
#define SCENE_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

/* The kinds before TILE_FLOOR are barriers. Nothing, a space in the file, acts as a wall. */
enum tile_kind {
    TILE_NOTHING,
    TILE_WALL,
    TILE_DOOR,
    TILE_FENCE,
    TILE_FLOOR,
    TILE_SPAWN,
    TILE_SPRITE,
    TILE_PICKUP,
    TILE_EXIT,
    TILE_HEALTH,
    TILE_KEY,
    TILE_CHASER,
    TILE_SHOOTER,
    TILE_ASTEROID,
};

enum { TILE_KIND_COUNT = TILE_ASTEROID + 1 };

/* Whether a body may always enter such a cell. */
static inline bool kind_is_floor(enum tile_kind kind)
{
    return kind >= TILE_FLOOR;
}

enum { TILE_LIMIT = 256, DOOR_OPEN = 36 /* an opening counts ticks of sliding, from 0 */ };

/* Named for the way that one looks to see it. */
enum face { FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST, FACE_COUNT };

/* A panel across the middle of its cell. It slides east, or south, into the wall. */
struct door {
    uint16_t x;
    uint16_t y;
    bool runs_east; /* the panel lies along x, so one passes it going north or south */
    bool sealed;    /* in an outer wall: it never opens */
};

struct grid {
    int32_t width;
    int32_t height;
    uint8_t *tiles;            /* row by row; tile 0 is TILE_NOTHING */
    uint8_t kinds[TILE_LIMIT]; /* each tile's enum tile_kind */
    struct door *doors;        /* in reading order */
    size_t door_count;
};

struct ray {
    struct vec origin;
    struct vec direction;
};

struct hit {
    double distance; /* along the ray, in units of its direction's length */
    double u;        /* across the face, 0 to 1, left to right as seen; a door's slides with it */
    int32_t x;
    int32_t y;
    enum face face;
    uint8_t tile;
};

enum { FENCES_DEEP = 8 };

/* The nearest fences that a ray has passed, in order. */
struct fence_hits {
    uint32_t count;
    struct hit hits[FENCES_DEEP];
};

static inline size_t grid_index(const struct grid *grid, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)grid->width + (size_t)x;
}

static inline size_t grid_cell_count(const struct grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

static inline struct vec cell_center(int32_t x, int32_t y)
{
    return (struct vec){x + 0.5, y + 0.5};
}

/* Beyond the edge lies tile 0. */
static inline uint8_t grid_tile(const struct grid *grid, int32_t x, int32_t y)
{
    const bool inside = (uint32_t)x < (uint32_t)grid->width && (uint32_t)y < (uint32_t)grid->height;
    return inside ? grid->tiles[grid_index(grid, x, y)] : 0;
}

static inline enum tile_kind grid_kind(const struct grid *grid, int32_t x, int32_t y)
{
    return (enum tile_kind)grid->kinds[grid_tile(grid, x, y)];
}

static inline bool grid_is_floor(const struct grid *grid, int32_t x, int32_t y)
{
    return kind_is_floor(grid_kind(grid, x, y));
}

/* These take a point that the grid contains. */
static inline uint8_t grid_tile_at(const struct grid *grid, struct vec at)
{
    return grid_tile(grid, (int32_t)at.x, (int32_t)at.y);
}

static inline enum tile_kind grid_kind_at(const struct grid *grid, struct vec at)
{
    return grid_kind(grid, (int32_t)at.x, (int32_t)at.y);
}

static inline bool grid_contains(const struct grid *grid, struct vec at)
{
    return at.x >= 0 && at.x < grid->width && at.y >= 0 && at.y < grid->height; /* NaN is not */
}

/* Whether a game may start there. A doorway counts, unless it is sealed. */
bool grid_can_stand(const struct grid *grid, struct vec at);

/* The index in `doors` of the door in a cell that has one. */
size_t grid_door_index(const struct grid *grid, int32_t x, int32_t y);

/* Whether a panel in this cell lies along x: it spans the way that is more walled in. */
bool grid_panel_runs_east(const struct grid *grid, int32_t x, int32_t y);

/*
 * Finds the first wall, fence or shut part of a door. False if there is none within `range`.
 * `openings` has an entry for each door.
 */
bool grid_trace(const struct grid *grid, const uint8_t *openings, struct ray ray, double range,
                struct hit *hit);

/* The same for sight and light, which pass fences. It lists those in `fences`, unless NULL. */
bool grid_look(const struct grid *grid, const uint8_t *openings, struct ray ray, double range,
               struct hit *hit, struct fence_hits *fences);

#endif
