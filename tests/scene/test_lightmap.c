#include "base/color.h"
#include "base/random.h"
#include "scene/fixture.h"

#define LIT                                                                                        \
    HEADER "AMBIENT 0.25\nTILE t sprite\nTILE T wall\nTILE f fence\nLIGHT t #ff8000 5\nLIGHT T "   \
           "#0000ff 5\n"

enum { AMBIENT = LIGHT_WHITE / 4 };

static uint32_t light_at(double x, double y)
{
    return lightmap_at(&scene->lightmap, &scene->grid, (struct vec){x, y});
}

TEST(a_lamp_gives_its_colour_and_fades_smoothly_to_nothing_at_its_reach)
{
    load(LIT "1111111111\n1t000000N1\n1111111111\n", CUB3D_LEVEL_DEFAULT);
    uint32_t last = light_at(1.7, 1.5);
    ck_assert(color_red(last) > LIGHT_ONE && color_green(last) < LIGHT_ONE);
    for (int step = 34; step < 160; step++) {
        const uint32_t light = light_at(step / 20.0, 1.5);
        ck_assert(color_red(light) <= color_red(last) && color_red(light) + 4 > color_red(last));
        ck_assert_uint_eq(color_blue(light), color_blue(AMBIENT));
        last = light;
    }
    ck_assert_uint_ne(light_at(5.5, 1.5), AMBIENT);
    ck_assert_uint_eq(light_at(6.8, 1.5), AMBIENT);
}

TEST(a_pillar_and_a_door_cast_shadows_and_a_fence_does_not)
{
    load(LIT "111111111\n100010001\n100010001\n1000Dt101\n"
             "100010001\n100011f11\n1N0010001\n111111111\n",
         CUB3D_LEVEL_DEFAULT);
    ck_assert_uint_eq(light_at(7.5, 3.5), AMBIENT);
    ck_assert_uint_eq(light_at(2.5, 3.5), AMBIENT);
    ck_assert_uint_ne(light_at(6.5, 1.5), AMBIENT);
    ck_assert_uint_ne(light_at(6.9, 6.5), AMBIENT);
}

TEST(a_lamp_in_a_wall_shines_from_each_open_face)
{
    load(LIT "11111\n1NT01\n11111\n", CUB3D_LEVEL_DEFAULT);
    ck_assert_uint_gt(color_blue(light_at(1.5, 1.5)), LIGHT_ONE);
    ck_assert_uint_eq(light_at(1.5, 1.5), light_at(3.5, 1.5));
}

TEST(no_light_slips_between_walls_that_touch_at_a_corner)
{
    load(LIT "111111\n1tt011\n1tt101\n101001\n110N01\n111111\n", CUB3D_LEVEL_DEFAULT);
    uint64_t state = 1;
    for (int i = 0; i < 2000; i++) {
        const double x = 3 + random_below(&state, 2000) / 1000.0;
        const double y = 2 + random_below(&state, 3000) / 1000.0;
        ck_assert_uint_eq(light_at(x, y), AMBIENT);
    }
}

TEST(lights_add_up_to_a_ceiling_in_each_channel)
{
    for (uint32_t i = 0; i < 256 * 256; i += 7) {
        const uint32_t sum = MIN(i / 256 + i % 256, 255);
        ck_assert_uint_eq(light_add(i / 256 * 0x010001, i % 256 * 0x010101),
                          color_rgb(sum, i % 256, sum));
    }
}
