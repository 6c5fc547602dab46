#include "base/angle.h"

static const double RADIANS_PER_UNIT = M_PI / ANGLE_HALF;

int32_t angle_wrap(int64_t angle)
{
    return (int32_t)((angle % ANGLE_FULL + ANGLE_FULL) % ANGLE_FULL);
}

int32_t angle_from_degrees(double degrees)
{
    const double within_turn = degrees - 360 * floor(degrees / 360);
    return angle_wrap((int64_t)floor(within_turn * (ANGLE_FULL / 360.0) + 0.5));
}

/* Taylor's series, good to the last bit or two within a quarter turn. */
static double sine(int32_t angle)
{
    if (angle == ANGLE_QUARTER) {
        return 1;
    }
    const double x = angle * RADIANS_PER_UNIT;
    double sum = 1;
    for (int n = 20; n >= 2; n -= 2) {
        sum = 1 - sum * (x * x / (n * (n + 1)));
    }
    return x * sum;
}

struct vec angle_direction(int32_t angle)
{
    const int32_t wrapped = angle_wrap(angle);
    const int32_t rest = wrapped % ANGLE_QUARTER;
    struct vec direction = {sine(rest), -sine(ANGLE_QUARTER - rest)};
    for (int32_t quarters = wrapped / ANGLE_QUARTER; quarters > 0; quarters--) {
        direction = vec_right(direction);
    }
    return direction;
}

double radians_between(struct vec a, struct vec b)
{
    double along = vec_dot(a, b);
    const double across = fabs(vec_cross(a, b));
    if (across == 0) {
        return along < 0 ? M_PI : 0;
    }
    /* Four bisections leave an angle small enough for the arctangent's series. */
    for (int i = 0; i < 4; i++) {
        along += sqrt(along * along + across * across);
    }
    const double tangent = across / along;
    double sum = 0;
    for (int n = 19; n >= 1; n -= 2) {
        sum = 1.0 / n - sum * tangent * tangent;
    }
    return 16 * tangent * sum;
}

int32_t angle_turn(struct vec from, struct vec to)
{
    const int32_t size = (int32_t)floor(radians_between(from, to) / RADIANS_PER_UNIT + 0.5);
    return vec_cross(from, to) < 0 ? -size : size;
}
