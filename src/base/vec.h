/* Vectors on the map: x runs east and y south, in cells. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include <math.h>

struct vec {
    double x;
    double y;
};

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

static inline struct vec vec_scale(struct vec v, double factor)
{
    return (struct vec){v.x * factor, v.y * factor};
}

static inline double vec_dot(struct vec a, struct vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` lies to the right of `a`. */
static inline double vec_cross(struct vec a, struct vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(struct vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance_squared(struct vec a, struct vec b)
{
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

static inline double vec_distance(struct vec a, struct vec b)
{
    return sqrt(vec_distance_squared(a, b));
}

/* The zero vector stays zero. */
static inline struct vec vec_normalize(struct vec v)
{
    const double length = vec_length(v);
    return length > 0 ? (struct vec){v.x / length, v.y / length} : v;
}

/* A quarter turn to the right. */
static inline struct vec vec_right(struct vec v)
{
    return (struct vec){-v.y, v.x};
}

#endif
