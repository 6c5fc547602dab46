#include "render/fixture.h"

#define OPEN_AIR RED_WALLS PLANES "SKY sky.xpm\nAMBIENT 0.2\n" ROOM

/* From the left: a quarter of blue, half of green with yellow above it, and a quarter of blue. */
static void open_air(void)
{
    write_images();
    write_file("sky.xpm",
               "\"4 2 3 1\" \"g c #00ff00\" \"b c #0000ff\" \"y c #ffff00\" \"byyb\" \"bggb\"");
    arena_scene(OPEN_AIR);
}

TEST(the_sky_turns_with_the_player_and_takes_no_fog_or_light)
{
    open_air();
    struct render_options foggy = SQUARE_PIXELS;
    foggy.lighting.fog_amount = 1;
    const struct canvas *canvas =
        shoot_with(foggy, arena_start_at(3.5, 3.5, 0), CUB3D_MINIMAP_OFF).canvas;
    ck_assert_int_eq(count_in_row(canvas, 0, YELLOW), 80);
    ck_assert_int_eq(count_in_row(canvas, 26, GREEN), 80);
    ck_assert_int_eq(count_in_row(shoot(arena_start_at(3.5, 3.5, 180)), 0, BLUE), 80);
    /* East is where the colours meet, and from 60 degrees it is 40 tan 30 = 23 pixels to the right.
     */
    canvas = shoot(arena_start_at(3.5, 3.5, 60));
    assert_color(pixel(canvas, 60, 0), YELLOW);
    assert_color(pixel(canvas, 66, 0), BLUE);
}

TEST(the_sky_does_not_move_with_a_step)
{
    open_air();
    uint32_t before[80];
    memcpy(before, shoot(arena_start_at(3.5, 3.5, 70))->pixels, sizeof before);
    const struct canvas *const after = shoot(arena_start_at(2.2, 4.4, 70));
    for (int32_t x = 0; x < 80; x++) {
        assert_color(pixel(after, x, 0), before[x] & RGB_WHITE);
    }
}

TEST(without_colour_only_what_stands_out_from_the_sky_is_marked)
{
    write_images();
    write_file("sky.xpm", "\"9 1 2 1\" \"b c #0000ff\" \"y c #ffff00\" \"bbbbybbbb\"");
    struct render_options options = SQUARE_PIXELS;
    options.marks = true;
    const struct canvas *const canvas =
        shoot_with(options, arena(OPEN_AIR), CUB3D_MINIMAP_OFF).canvas;
    ck_assert_uint_gt(canvas->marks[40], MARK_TONE);
    ck_assert_uint_eq(canvas->marks[5], MARK_TONE);
}
