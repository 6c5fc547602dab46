/* A palette: the light, the colours and the characters that a picture is made of. */
#ifndef CELLS_PALETTE_H
#define CELLS_PALETTE_H

#include "base/report.h"
#include "render/light.h"

enum { PALETTE_VERSION = 1, PALETTE_MAX_COLORS = 256, PALETTE_MAX_RAMP = 95 };

struct color_list {
    uint32_t colors[PALETTE_MAX_COLORS];
    uint32_t count;
};

struct palette {
    struct lighting lighting;
    char ramp[PALETTE_MAX_RAMP + 1]; /* from empty to dense */
    double gain;                     /* how many times as bright the darkest colours become */
    double brightness;               /* -1 to 1 */
    double contrast;
    struct color_list tints; /* if any, a gradient from dark to light that replaces every hue */
    struct color_list only;  /* if any, the only colours to draw with */
};

/* Of the files in palettes/, "default" first; ended by NULL. */
extern const char *const bundled_palettes_names[];

/* A bundled palette by its name, or else a file: our own format, .gpl, .hex or a PNG. */
bool palette_load(const char *name, struct palette *palette, struct cub3d_report *report);
bool palette_parse(const char *path, struct span text, struct palette *palette,
                   struct cub3d_report *report);

#endif
