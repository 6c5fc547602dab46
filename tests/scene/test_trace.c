#include "base/angle.h"
#include "scene/fixture.h"

static const char MAP[] = HEADER "1111111\n"
                                 "1N00D01\n"
                                 "1000111\n"
                                 "1010111\n"
                                 "1101111\n"
                                 "1111111\n";

static const struct {
    struct ray ray;
    uint8_t opening;
    struct hit hit;
} RAYS[] = {
    /* Along the axes. Left to right is eastward when facing north, and so on round. */
    {{{1.25, 2.5}, {0, -1}}, 0, {1.5, 0.25, 1, 0, FACE_NORTH, '1'}},
    {{{1.5, 2.25}, {1, 0}}, 0, {2.5, 0.25, 4, 2, FACE_EAST, '1'}},
    {{{1.25, 2.5}, {0, 1}}, 0, {1.5, 0.75, 1, 4, FACE_SOUTH, '1'}},
    {{{1.5, 2.25}, {-1, 0}}, 0, {0.5, 0.75, 0, 2, FACE_WEST, '1'}},
    /* At a slant, distance counts lengths of the direction. */
    {{{1.5, 2.5}, {1, -2}}, 0, {0.75, 0.25, 2, 0, FACE_NORTH, '1'}},
    /* Touching a wall: facing it, and facing away. */
    {{{1, 2.5}, {-1, 0}}, 0, {0, 0.5, 0, 2, FACE_WEST, '1'}},
    {{{1, 2.5}, {1, 0}}, 0, {3, 0.5, 4, 2, FACE_EAST, '1'}},
    /* Straight at the point where two walls touch. */
    {{{1.5, 3.5}, {1, 1}}, 0, {0.5, 1, 2, 3, FACE_EAST, '1'}},
    /* A door is half a cell in. Half open, its picture has slid and the gap lets a ray by. */
    {{{1.5, 1.25}, {1, 0}}, 0, {3, 0.25, 4, 1, FACE_EAST, 'D'}},
    {{{1.5, 1.75}, {1, 0}}, DOOR_OPEN / 2, {3, 0.25, 4, 1, FACE_EAST, 'D'}},
    {{{1.5, 1.25}, {1, 0}}, DOOR_OPEN / 2, {4.5, 0.25, 6, 1, FACE_EAST, '1'}},
    {{{5.5, 1.25}, {-1, 0}}, 0, {1, 0.75, 4, 1, FACE_WEST, 'D'}},
    {{{1.5, 1.75}, {1, 0}}, DOOR_OPEN, {4.5, 0.75, 6, 1, FACE_EAST, '1'}},
    /* Into the doorway, and onto its jamb before the panel. */
    {{{3.75, 1.5}, {1, -1}}, 0, {0.5, 0.25, 4, 0, FACE_NORTH, '1'}},
};

TEST_EACH(a_ray_lands_where_geometry_says, RAYS)
{
    load(MAP, CUB3D_LEVEL_DEFAULT);
    const struct hit expected = RAYS[_i].hit;
    struct hit hit;
    ck_assert(grid_trace(&scene->grid, &RAYS[_i].opening, RAYS[_i].ray, 100, &hit));
    ck_assert_double_eq(hit.distance, expected.distance);
    ck_assert_double_eq(hit.u, expected.u);
    ck_assert_int_eq(hit.x, expected.x);
    ck_assert_int_eq(hit.y, expected.y);
    ck_assert_int_eq(hit.face, expected.face);
    ck_assert_int_eq(hit.tile, expected.tile);
}

TEST_EACH(nothing_is_hit_beyond_the_range, RAYS)
{
    load(MAP, CUB3D_LEVEL_DEFAULT);
    const double distance = RAYS[_i].hit.distance;
    struct hit hit;
    ck_assert(grid_trace(&scene->grid, &RAYS[_i].opening, RAYS[_i].ray, distance, &hit));
    ck_assert(!grid_trace(&scene->grid, &RAYS[_i].opening, RAYS[_i].ray, distance - 0.01, &hit));
}

TEST(the_edge_of_the_grid_stops_a_ray)
{
    load(HEADER "111\nN01\n111\n", CUB3D_LEVEL_LENIENT);
    struct hit hit;
    ck_assert(grid_trace(&scene->grid, NULL, (struct ray){{0.5, 1.5}, {-1, 0}}, 100, &hit));
    ck_assert(hit.distance == 0.5 && hit.x == -1 && hit.tile == 0);
}

TEST(a_pen_of_fences_stops_every_shot_and_no_look)
{
    load(HEADER "TILE f fence\n1111111\n1000001\n10fff01\n10fNf01\n10fff01\n1000001\n1111111\n",
         CUB3D_LEVEL_DEFAULT);
    for (int32_t angle = 1; angle < ANGLE_FULL; angle += 997) {
        const struct ray ray = {{3.3, 3.6}, angle_direction(angle)};
        struct hit shot;
        struct hit seen;
        struct fence_hits fences;
        ck_assert(grid_trace(&scene->grid, NULL, ray, 9, &shot) && shot.tile == 'f');
        ck_assert(grid_look(&scene->grid, NULL, ray, 9, &seen, &fences) && seen.tile == '1');
        ck_assert(fences.count == 1 && fences.hits[0].distance == shot.distance);
        /* On the square through the fences' middles. */
        const struct vec end = vec_add(ray.origin, vec_scale(ray.direction, shot.distance));
        ck_assert_double_eq_tol(MAX(fabs(end.x - 3.5), fabs(end.y - 3.5)), 1, 1e-9);
    }
}
