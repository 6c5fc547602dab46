/* Shading by distance, by face and by the light that falls on a thing. */
#ifndef RENDER_LIGHT_H
#define RENDER_LIGHT_H

#include "render/quad.h"
#include "scene/lightmap.h"

struct lighting {
    uint32_t fog_color;
    double fog_amount;   /* how much of a far thing the fog hides, 0 to 1 */
    double fog_distance; /* the cells over which it gets half way there */
    double side_light;   /* of east and west faces, 0 to 1 */
};

/* A shaded pixel is a share of its own colour, in some light, plus some fog. */
struct shade {
    uint32_t light;
    uint32_t share;
    uint32_t fog;
};

static inline struct shade shade_at(const struct lighting *lighting, double depth, bool side)
{
    const double beyond = depth > 1.5 ? depth - 1.5 : 0; /* what is within reach is clear */
    const double hidden = lighting->fog_amount * beyond / (beyond + lighting->fog_distance);
    const uint32_t fog_share = (uint32_t)(hidden * COLOR_WHOLE);
    return (struct shade){
        .light = LIGHT_WHITE,
        .share = (uint32_t)((COLOR_WHOLE - fog_share) * (side ? lighting->side_light : 1)),
        .fog = color_mix(RGB_BLACK, lighting->fog_color, fog_share),
    };
}

static inline quad_channels channels_least(quad_channels a, quad_channels b)
{
    quad_channels result;
    for (int i = 0; i < 2 * QUAD; i++) {
        result[i] = (int16_t)a[i] < (int16_t)b[i] ? a[i] : b[i]; /* signed, to be one instruction */
    }
    return result;
}

/* Premultiplied texels, each in its own light. No channel outgrows its alpha. */
static inline quad light_quad(quad texels, quad lights)
{
    const quad_channels colors = (quad_channels)texels;
    const quad_channels factors = (quad_channels)(lights | (uint32_t)LIGHT_ONE << 24);
    const quad_channels alphas = (quad_channels)(texels >> 24 | texels >> 24 << 16);
    return (quad)(channels_least((colors & 0xff) * (factors & 0xff) / LIGHT_ONE, alphas) |
                  channels_least((colors >> 8) * (factors >> 8) / LIGHT_ONE, alphas) << 8);
}

/* Takes premultiplied texels, and keeps their alpha. */
static inline quad shade_quad(struct shade shade, quad texels)
{
    if (shade.light != LIGHT_WHITE) {
        texels = light_quad(texels, quad_of(shade.light));
    }
    const struct spread lit = quad_add(quad_sum(), texels, quad_of(shade.share));
    const quad colors = quad_total(quad_add(lit, quad_of(shade.fog), texels >> 24));
    return (colors & 0xffffff) | (texels & 0xff000000);
}

static inline uint32_t shade_color(struct shade shade, uint32_t color)
{
    return shade_quad(shade, quad_of(color | 0xff000000))[0] & 0xffffff;
}

#endif
