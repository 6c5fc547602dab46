/* The light on a map's floor plan, worked out once at load. It is the same at every height. */
#ifndef SCENE_LIGHTMAP_H
#define SCENE_LIGHTMAP_H

#include <string.h>

#include "base/color.h"
#include "base/pool.h"
#include "base/util.h"
#include "scene/grid.h"

/* A light is 0xRRGGBB, and a channel of LIGHT_ONE leaves a colour as it is. */
enum { LIGHT_ONE = 128, LIGHT_WHITE = LIGHT_ONE * 0x010101 };

enum { LAMP_MAX_REACH = 32, LIGHT_MAX_CELLS = 16000000, PATCH_STEPS = 3 };

/* The light that each cell of a tile gives. */
struct lamp {
    uint32_t color;
    double reach; /* in cells; 0 if it gives none */
};

/* A cell's light at evenly spaced points. Cells share none, so that none passes a wall. */
struct patch {
    uint32_t points[PATCH_STEPS + 1][PATCH_STEPS + 1];
};

/* Only the cells that a lamp is near have a patch. */
struct lightmap {
    uint32_t ambient;
    uint32_t *numbers; /* for each cell, its patch's index plus 1, or 0; NULL if there is no lamp */
    struct patch *patches;
};

enum bake_result { BAKE_DONE, BAKE_TOO_LARGE, BAKE_NO_MEMORY };

/* Doors count as shut. Too large is over LIGHT_MAX_CELLS in the squares that the lamps reach. */
enum bake_result lightmap_bake(struct lightmap *map, const struct grid *grid, double ambient,
                               const struct lamp lamps[TILE_LIMIT], struct pool *pool);

/* Two neighbouring points at once, each a share of the way to the point below it. */
static inline void patch_blend_down(const uint32_t *top, const uint32_t *bottom, uint64_t share,
                                    uint32_t *out)
{
    const uint64_t lanes = 0x00ff00ff00ff00ff;
    uint64_t from = 0;
    uint64_t to = 0;
    memcpy(&from, top, sizeof from);
    memcpy(&to, bottom, sizeof to);
    const uint64_t outer = (from & lanes) * (COLOR_WHOLE - share) + (to & lanes) * share;
    const uint64_t inner = (from >> 8 & lanes) * (COLOR_WHOLE - share) + (to >> 8 & lanes) * share;
    const uint64_t both = (outer >> 8 & lanes) | (inner & ~lanes);
    memcpy(out, &both, sizeof both);
}

static inline uint32_t lightmap_at(const struct lightmap *map, const struct grid *grid,
                                   struct vec point)
{
    /* In 256ths of a cell. What is negative wraps, and so lies outside too. */
    const uint32_t x = (uint32_t)(int64_t)(point.x * 256);
    const uint32_t y = (uint32_t)(int64_t)(point.y * 256);
    const bool inside =
        map->numbers && x >> 8 < (uint32_t)grid->width && y >> 8 < (uint32_t)grid->height;
    const uint32_t number =
        inside ? map->numbers[grid_index(grid, (int32_t)(x >> 8), (int32_t)(y >> 8))] : 0;
    if (!number) {
        return map->ambient;
    }
    const struct patch *const patch = &map->patches[number - 1];
    const uint32_t across = (x & 0xff) * PATCH_STEPS;
    const uint32_t down = (y & 0xff) * PATCH_STEPS;
    uint32_t pair[2];
    patch_blend_down(&patch->points[down >> 8][across >> 8],
                     &patch->points[(down >> 8) + 1][across >> 8], down & 0xff, pair);
    return color_mix(pair[0], pair[1], across & 0xff);
}

/* The sum, with each channel held to 255. */
static inline uint32_t light_add(uint32_t a, uint32_t b)
{
    const uint32_t low = (a & 0x7f7f7f) + (b & 0x7f7f7f);
    const uint32_t carries = ((a & b) | ((a | b) & low)) & 0x808080;
    return (low ^ ((a ^ b) & 0x808080)) | (carries >> 7) * 0xff;
}

/* What a lamp gives at the square of a distance: it fades smoothly, to nothing at its reach. */
uint32_t lamp_light(struct lamp lamp, double distance_squared);

#endif
