#include "cells/grade.h"

#include <math.h>

/* All three curves keep black and white where they are, so that nothing clips. */
static double curve(const struct palette *palette, double x)
{
    x = x * palette->gain / (1 + x * (palette->gain - 1));
    x += palette->brightness * x * (1 - x);
    return x + palette->contrast * x * (1 - x) * (2 * x - 1) * (palette->contrast > 0 ? 1 : 2);
}

static uint32_t gradient(const struct color_list *stops, double x)
{
    const double along = x * (stops->count - 1);
    const uint32_t stop = MIN((uint32_t)along, stops->count - 2);
    return color_mix(stops->colors[stop], stops->colors[stop + 1],
                     (uint32_t)((along - stop) * COLOR_WHOLE));
}

void grade_init(struct grade *grade, const struct palette *palette)
{
    const bool is_curved = palette->gain != 1 || palette->brightness != 0 || palette->contrast != 0;
    grade->kind = is_curved ? GRADE_CHANNELS : GRADE_NONE;
    if (palette->tints.count) {
        grade->kind = GRADE_LUMA;
    }
    for (uint32_t i = 0; i < COUNT_OF(grade->table); i++) {
        const double x = curve(palette, i / 255.0);
        grade->table[i] =
            palette->tints.count ? gradient(&palette->tints, x) : (uint32_t)floor(x * 255 + 0.5);
    }
}

void grade_apply(const struct grade *grade, const struct canvas *canvas)
{
    const uint32_t *const table = grade->table;
    uint32_t *const end = canvas->pixels + canvas_index(canvas, 0, canvas->height);
    if (grade->kind == GRADE_LUMA) {
        for (uint32_t *pixel = canvas->pixels; pixel < end; pixel++) {
            *pixel = table[color_luma(*pixel)];
        }
    } else if (grade->kind == GRADE_CHANNELS) {
        for (uint32_t *pixel = canvas->pixels; pixel < end; pixel++) {
            *pixel = color_rgb(table[color_red(*pixel)], table[color_green(*pixel)],
                               table[color_blue(*pixel)]);
        }
    }
}
