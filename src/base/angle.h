/*
 * Angles, in thousandths of a degree clockwise from north.
 *
 * libm's trigonometry differs between C libraries and between CPUs. Ours uses only + - * / and
 * sqrt, which don't.
 */
#ifndef BASE_ANGLE_H
#define BASE_ANGLE_H

#include <stdint.h>

#include "base/vec.h"

enum { ANGLE_QUARTER = 90000, ANGLE_HALF = 180000, ANGLE_FULL = 360000 };

/* Into 0 to ANGLE_FULL - 1. */
int32_t angle_wrap(int64_t angle);

/* The nearest angle; `degrees` must be finite. */
int32_t angle_from_degrees(double degrees);

/* The unit vector, exact along the axes. */
struct vec angle_direction(int32_t angle);

/* Between two vectors, 0 to pi; 0 if either is zero. */
double radians_between(struct vec a, struct vec b);

/* The turn from one vector to another, -ANGLE_HALF to ANGLE_HALF, positive to the right. */
int32_t angle_turn(struct vec from, struct vec to);

#endif
