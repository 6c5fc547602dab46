#include <stdlib.h>

#include "base/output.h"
#include "base/random.h"
#include "render/fixture.h"

static const struct {
    double y;
    int32_t height;
} DISTANCES[] = {{3, 20}, {2, 40}, {1.5, 80}, {3.5, 16}};

TEST_EACH(a_wall_is_as_high_as_its_distance_says_with_no_fisheye, DISTANCES)
{
    write_images();
    arena_scene(RED_WALLS PLANES ROOM);
    const struct canvas *const canvas = shoot(arena_start_at(3.5, DISTANCES[_i].y, 0));
    for (int32_t x = 1; x < 79; x++) {
        ck_assert_int_eq(count_in_column(canvas, x, RED), DISTANCES[_i].height);
        ck_assert_int_eq(count_in_column(canvas, x, CEILING), 40 - DISTANCES[_i].height / 2);
        ck_assert_int_eq(count_in_column(canvas, x, FLOOR), 40 - DISTANCES[_i].height / 2);
    }
}

static const struct {
    int32_t columns;
    int32_t rows;
    int32_t degrees;
    int32_t side; /* columns / 2 / tan(degrees / 2) / 2 */
} SCREENS[] = {{80, 40, 90, 20}, {160, 24, 90, 40}, {40, 60, 90, 10}, {80, 40, 60, 34}};

TEST_EACH(a_wall_is_square_at_any_size_and_field_of_view, SCREENS)
{
    write_images();
    arena_scene(RED_WALLS PLANES
                "TILE 3 wall green.xpm\n1113111\n1000001\n1000001\n100N001\n1111111\n");
    struct render_options options = SQUARE_PIXELS;
    options.columns = SCREENS[_i].columns;
    options.rows = SCREENS[_i].rows;
    options.fov = SCREENS[_i].degrees * CUB3D_DEGREE;
    const struct canvas *const canvas =
        shoot_with(options, arena_start_at(3.5, 3, 0), CUB3D_MINIMAP_OFF).canvas;
    ck_assert_int_eq(count_in_column(canvas, canvas->width / 2, GREEN), SCREENS[_i].side);
    ck_assert_int_eq(count_in_row(canvas, canvas->height / 2, GREEN), SCREENS[_i].side);
}

static const uint32_t CLOCKWISE[] = {RED, GREEN, BLUE, YELLOW};

TEST_EACH(each_face_shows_its_own_texture, CLOCKWISE)
{
    write_images();
    arena_scene("NO red.xpm\nEA green.xpm\nSO blue.xpm\nWE yellow.xpm\n" PLANES ROOM);
    const struct canvas *const canvas = shoot(arena_start_at(3.5, 3.5, 90 * _i));
    assert_color(pixel(canvas, 40, 40), CLOCKWISE[_i]);
}

TEST_TIMES(no_face_is_mirrored_or_upside_down, 4)
{
    write_images();
    arena_scene("NO quarters.xpm\nEA quarters.xpm\nSO quarters.xpm\nWE quarters.xpm\n" PLANES ROOM);
    const struct canvas *const canvas = shoot(arena_start_at(3.5, 3.5, 90 * _i));
    assert_color(pixel(canvas, 36, 36), RED);
    assert_color(pixel(canvas, 44, 36), GREEN);
    assert_color(pixel(canvas, 36, 44), BLUE);
    assert_color(pixel(canvas, 44, 44), YELLOW);
}

TEST(a_ray_along_an_axis_runs_down_a_corridor)
{
    write_images();
    arena_scene("NO red.xpm\nEA green.xpm\nSO red.xpm\nWE red.xpm\n" PLANES
                "1111111\n1E00001\n1111111\n");
    struct render_options options = SQUARE_PIXELS;
    options.columns = 81; /* the middle ray is the heading itself */
    const struct canvas *const canvas =
        shoot_with(options, arena_start_at(1.95, 1.5, 90), CUB3D_MINIMAP_OFF).canvas;
    ck_assert_int_ge(count_in_column(canvas, 40, GREEN), 8); /* 40.5 / 4.05, less its edges */
    ck_assert_int_le(count_in_column(canvas, 40, GREEN), 10);
}

TEST(a_wall_that_touches_the_eye_fills_the_picture)
{
    write_images();
    arena_scene(RED_WALLS PLANES ROOM);
    const struct canvas *const canvas = shoot(arena_start_at(1, 1, 315));
    for (int32_t x = 0; x < 80; x++) {
        ck_assert_int_eq(count_in_column(canvas, x, RED), 80);
    }
}

TEST(edges_are_smoothed)
{
    write_images();
    arena_scene(
        RED_WALLS
        "F 0,0,0\nC 0,0,0\nTILE 3 wall green.xpm\n1113111\n1000001\n1000001\n100N001\n1111111\n");
    /* 21 pixels square, so that each edge falls in the middle of a pixel. */
    const struct canvas *const canvas = shoot(arena_start_at(3.5, 1 + 40.0 / 21, 0));
    ck_assert_int_le(color_error(pixel(canvas, 40, 29), 0x008000), 3);
    ck_assert_int_le(color_error(pixel(canvas, 40, 50), 0x008000), 3);
    ck_assert_int_le(color_error(pixel(canvas, 29, 40), 0x808000), 3);
}

TEST(a_fine_texture_is_calm_from_afar)
{
    struct image noise = {1024, 1024, malloc(sizeof(uint32_t) << 20)};
    uint64_t seed = 1;
    for (size_t i = 0; i < 1 << 20; i++) {
        noise.pixels[i] = random_below(&seed, 2) ? RGB_WHITE : RGB_BLACK;
    }
    struct buffer png = {0};
    struct cub3d_report report = {0};
    image_write_png(&png, &noise);
    ck_assert(file_save("n.png", &png, &report));
    arena_scene(ALL_WALLS("n.png") "F n.png\nC n.png\n" ROOM);
    const struct canvas *const canvas = shoot(arena_start_at(4.5, 5.5, 340));
    for (int32_t i = 0; i < 80 * 80; i++) {
        ck_assert_int_lt(abs((int)color_luma(pixel(canvas, i % 80, i / 80)) - 127), 24);
    }
    buffer_free(&png);
    image_free(&noise);
}

static const struct {
    double x;
    double y;
    double degrees;
    uint32_t color;
} SHADES[] = {
    {3.5, 2, 0, RED}, {3.5, 3.5, 0, 0x800080}, {3.5, 5.5, 0, 0x4000bf}, {5, 3.5, 90, 0x800000}};

TEST_EACH(fog_grows_with_distance_and_side_faces_are_darker, SHADES)
{
    write_images();
    arena_scene(RED_WALLS PLANES ROOM);
    struct render_options options = SQUARE_PIXELS;
    options.lighting = (struct lighting){BLUE, 1, 1, 0.5};
    const struct cub3d_game *const game =
        arena_start_at(SHADES[_i].x, SHADES[_i].y, SHADES[_i].degrees);
    const uint32_t color = pixel(shoot_with(options, game, CUB3D_MINIMAP_OFF).canvas, 40, 40);
    ck_assert_int_le(color_error(color, SHADES[_i].color), 3);
}

TEST(the_floor_lies_on_the_grid_and_the_ceiling_is_not_mirrored)
{
    write_images();
    arena_scene(RED_WALLS "F quarters.xpm\nC quarters.xpm\n" ROOM);
    /* A row 32 pixels from the horizon is 0.625 cells ahead: y = 3.275. */
    const struct canvas *const canvas = shoot(arena_start_at(3.5, 3.9, 0));
    assert_color(pixel(canvas, 30, 72), RED);
    assert_color(pixel(canvas, 50, 72), GREEN);
    assert_color(pixel(canvas, 30, 7), BLUE);
    assert_color(pixel(canvas, 50, 7), YELLOW);
}

TEST(any_pose_size_and_field_of_view_renders_only_the_maps_colors)
{
    write_images();
    arena_scene(RED_WALLS "F red.xpm\nC 255,0,0\nS red.xpm\nDO "
                          "red.xpm\n1111111\n1020001\n1000D01\n100N101\n1200001\n1111111\n");
    uint64_t seed = 7;
    for (int i = 0; i < 600; i++) {
        struct render_options options = SQUARE_PIXELS;
        options.columns = 1 + (int32_t)random_below(&seed, 60);
        options.rows = 1 + (int32_t)random_below(&seed, 30);
        options.cell_height = 1 + (int32_t)random_below(&seed, 3);
        options.fov = (1 + (int32_t)random_below(&seed, 179)) * CUB3D_DEGREE;
        const double x = 1 + random_below(&seed, 24) / 8.0;
        const double y = 1 + random_below(&seed, 32) / 8.0;
        const struct cub3d_game *const game = arena_start_at(x, y, random_below(&seed, 48) * 7.5);
        const struct canvas *const canvas = shoot_with(options, game, CUB3D_MINIMAP_OFF).canvas;
        int32_t worst = 0;
        for (int32_t p = 0; p < canvas->width * canvas->height; p++) {
            worst = MAX(worst, color_error(canvas->pixels[p], RED));
        }
        ck_assert_msg(worst <= 64, "at %g,%g, %dx%d, fov %d", x, y, canvas->width, canvas->height,
                      options.fov);
    }
}
