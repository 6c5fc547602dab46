#include "base/angle.h"
#include "base/random.h"
#include "support/test.h"

static const double CLOSE = 5e-6;

static void assert_vec(struct vec v, double x, double y)
{
    ck_assert_double_eq_tol(v.x, x, CLOSE);
    ck_assert_double_eq_tol(v.y, y, CLOSE);
}

TEST(vectors_add_scale_and_dot)
{
    assert_vec(vec_add((struct vec){2, 4}, (struct vec){3, 5}), 5, 9);
    assert_vec(vec_scale((struct vec){2, 4}, 2), 4, 8);
    ck_assert_double_eq(vec_dot((struct vec){2, 4}, (struct vec){3, 5}), 26);
}

TEST(normalizing_keeps_the_direction_and_leaves_zero_alone)
{
    assert_vec(vec_normalize((struct vec){5, 6}), 0.640184, 0.768221);
    assert_vec(vec_normalize((struct vec){0, 0}), 0, 0);
}

TEST(the_angle_at_a_corner_of_a_triangle)
{
    const struct vec a = {-1, 1};
    const double angle =
        radians_between(vec_sub((struct vec){2, 4}, a), vec_sub((struct vec){3, 3}, a));
    ck_assert_double_eq_tol(angle, 0.32175, CLOSE);
}

TEST(the_turn_to_a_new_waypoint_has_a_size_and_a_side)
{
    const struct vec player = {4, 0};
    const struct vec to_old = vec_sub((struct vec){1, 0}, player);
    const struct vec to_new = vec_sub((struct vec){5, 6}, player);
    assert_vec(vec_normalize(to_new), 0.164399, 0.986394);
    ck_assert_double_eq_tol(radians_between(to_old, to_new), 1.73594, 2 * CLOSE);
    ck_assert_double_eq(vec_cross(to_old, to_new), -18);
    ck_assert_int_eq(angle_turn(to_old, to_new), -99462);
}

TEST(the_compass_points_are_exact)
{
    static const struct vec POINTS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq(angle_direction(i * ANGLE_QUARTER).x, POINTS[i].x);
        ck_assert_double_eq(angle_direction(i * ANGLE_QUARTER).y, POINTS[i].y);
    }
}

TEST(our_trigonometry_agrees_with_libm)
{
    for (int32_t angle = 1 - ANGLE_HALF; angle < ANGLE_HALF; angle += 997) {
        const struct vec direction = angle_direction(angle);
        ck_assert_double_eq_tol(direction.x, sin(angle * M_PI / ANGLE_HALF), 1e-14);
        ck_assert_double_eq_tol(direction.y, -cos(angle * M_PI / ANGLE_HALF), 1e-14);
        ck_assert_int_eq(angle_turn(angle_direction(0), direction), angle);
    }
}

TEST(angles_wrap_into_one_turn)
{
    ck_assert_int_eq(angle_wrap(-1), ANGLE_FULL - 1);
    ck_assert_int_eq(angle_from_degrees(-90), 270000);
    ck_assert_int_eq(angle_from_degrees(720.5), 500);
    ck_assert_int_eq(angle_from_degrees(359.9999), 0);
}

TEST(the_hash_is_splitmix64)
{
    ck_assert_uint_eq(hash_add(0, 0), 0xe220a8397b1dcdafU);
}
