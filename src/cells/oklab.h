/* Oklab, Björn Ottosson's colour space, in which distance is close to perceived difference. */
#ifndef CELLS_OKLAB_H
#define CELLS_OKLAB_H

#include <stddef.h>
#include <stdint.h>

struct oklab {
    float lightness;
    float a;
    float b;
};

struct oklab oklab_of(uint32_t color);

static inline struct oklab oklab_sub(struct oklab p, struct oklab q)
{
    return (struct oklab){p.lightness - q.lightness, p.a - q.a, p.b - q.b};
}

static inline float oklab_dot(struct oklab p, struct oklab q)
{
    return p.lightness * q.lightness + p.a * q.a + p.b * q.b;
}

size_t oklab_nearest(const struct oklab *colors, size_t count, struct oklab wanted);

#endif
