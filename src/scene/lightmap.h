/* The light on a map's floor plan, worked out once at load. It is the same at every height. */
#ifndef SCENE_LIGHTMAP_H
#define SCENE_LIGHTMAP_H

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

/* A cell's light at evenly spaced points, from edge to edge. Cells share none, so none passes a
 * wall. */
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
                               const struct lamp lamps[TILE_LIMIT]);
void lightmap_free(struct lightmap *map);

uint32_t lightmap_at(const struct lightmap *map, const struct grid *grid, struct vec point);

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
