#include "render/fixture.h"

#define WHITE_ROOM                                                                                 \
    ALL_WALLS("w.xpm")                                                                             \
    "F #808080\nC #808080\n"                                                                       \
    "TILE g sprite w.xpm\nTILE p pickup w.xpm\nTILE l wall w.xpm\n"

static struct cub3d_game *room(const char *keys, const char *row)
{
    write_file("w.xpm", "\"1 1 1 1\" \"w c #808080\" \"w\"");
    struct buffer map = {0};
    buffer_printf(&map, WHITE_ROOM "%s\n111111111\n%s\n111111111\n", keys, row);
    struct cub3d_game *const game = arena(map.data);
    buffer_free(&map);
    return game;
}

static const int32_t CELLS[][2] = {{1, 2}, {2, 2}, {2, 3}, {8, 8}, {1, 1}};

TEST_EACH(ambient_light_dims_every_surface_alike_in_every_mode, CELLS)
{
    struct render_options options = SQUARE_PIXELS;
    options.cell_width = CELLS[_i][0];
    options.cell_height = CELLS[_i][1];
    options.rows = 41;
    const struct canvas *const canvas =
        shoot_with(options, room("AMBIENT 0.5", "1E00g0001"), CUB3D_MINIMAP_OFF).canvas;
    for (int32_t i = 0; i < canvas->width * canvas->height; i += 7) {
        ck_assert_int_le(color_error(canvas->pixels[i], 0x404040), 12);
    }
}

TEST(floor_ceiling_walls_and_objects_take_a_lamps_colour)
{
    const struct canvas *const canvas = shoot(room("AMBIENT 0\nLIGHT l #ff0000 8", "lE0g00001"));
    const uint32_t colors[] = {pixel(canvas, 40, 79), pixel(canvas, 40, 0), pixel(canvas, 0, 40),
                               pixel(canvas, 40, 43)};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        ck_assert_msg(colors[i] > 0x400000 && !(colors[i] & 0xffff), "%zu is %06x", i, colors[i]);
    }
}

TEST(in_the_dark_a_pickup_and_a_lamp_still_show)
{
    assert_color(pixel(shoot(room("AMBIENT 0", "1E0g00001")), 40, 44), RGB_BLACK);
    ck_assert_uint_ge(color_luma(pixel(shoot(room("AMBIENT 0", "1E0p00001")), 39, 44)), 0x48);
    assert_color(pixel(shoot(room("AMBIENT 0\nLIGHT g #0000ff 2", "1E0g00001")), 40, 44), 0x808080);
}

static uint32_t wall_gain_from_a_shot(const char *keys)
{
    struct cub3d_game *const game = room(keys, "1E0000001");
    const uint32_t before = color_luma(pixel(shoot(game), 26, 40));
    hold(game, FIRE, 1);
    hold(game, WAIT, 7);
    return color_luma(pixel(shoot(game), 26, 40)) - before;
}

TEST(a_shot_lights_the_walls_only_where_ambient_is_set)
{
    ck_assert_uint_gt(wall_gain_from_a_shot("AMBIENT 0.2"), 16);
    ck_assert_uint_eq(wall_gain_from_a_shot(""), 0);
}

TEST(without_colour_a_lit_wall_is_denser_than_a_dark_one)
{
    struct render_options options = SQUARE_PIXELS;
    options.marks = true;
    const size_t wall = 40 * 80 + 10;
    const int dark = shoot_with(options, room("AMBIENT 0.1", "lE0000001"), CUB3D_MINIMAP_OFF)
                         .canvas->marks[wall];
    const int lit =
        shoot_with(options, room("AMBIENT 0.1\nLIGHT l #0000ff 5", "lE0000001"), CUB3D_MINIMAP_OFF)
            .canvas->marks[wall];
    ck_assert(dark > MARK_TONE && lit > dark + 40);
}
