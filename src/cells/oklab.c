#include "cells/oklab.h"

#include <math.h>

#include "base/color.h"

/* With few colours to choose from, a wall that keeps its hue beats one that turns grey. */
static const double CHROMA_WEIGHT = 1.5;

/* sRGB's curve, to within half a percent, with no call to pow. */
static double linear(uint32_t channel)
{
    const double x = channel / 255.0;
    return x * (0.0375 + x * (0.6225 + x * 0.34));
}

/* Halley's method, from a power that is nearly a third. */
static double cube_root(double x)
{
    const double fourth = sqrt(sqrt(x));
    double root = fourth * sqrt(sqrt(fourth));
    for (int i = 0; i < 2 && root > 0; i++) {
        const double cube = root * root * root;
        root *= (cube + 2 * x) / (2 * cube + x);
    }
    return root;
}

struct oklab oklab_of(uint32_t color)
{
    const double red = linear(color_red(color));
    const double green = linear(color_green(color));
    const double blue = linear(color_blue(color));
    const double l = cube_root(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
    const double m = cube_root(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
    const double s = cube_root(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
    return (struct oklab){
        (float)(0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s),
        (float)((1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s) * CHROMA_WEIGHT),
        (float)((0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s) * CHROMA_WEIGHT),
    };
}

size_t oklab_nearest(const struct oklab *colors, size_t count, struct oklab wanted)
{
    size_t best = 0;
    float least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const struct oklab miss = oklab_sub(wanted, colors[i]);
        if (oklab_dot(miss, miss) < least) {
            least = oklab_dot(miss, miss);
            best = i;
        }
    }
    return best;
}
