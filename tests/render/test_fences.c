#include "render/fixture.h"

#define TILES                                                                                      \
    "TILE f fence left.xpm\nTILE F fence bottom.xpm\nTILE w fence glass.xpm\nTILE g sprite "       \
    "green.xpm\n"

static struct cub3d_game *corridor(const char *row)
{
    write_images();
    write_image("left.xpm", "y y ");
    write_image("bottom.xpm", "  bb");
    write_file("glass.xpm", "!XPM42\n1 1 1 1 c\nb #0000FF80\nb\n");
    struct buffer map = {0};
    buffer_printf(&map, RED_WALLS PLANES TILES "111111111\n%s\n111111111\n", row);
    struct cub3d_game *const game = arena(map.data);
    buffer_free(&map);
    return game;
}

/* The colours just left and right of the middle below the horizon, and right of it above. */
static const struct {
    const char *row;
    uint32_t left;
    uint32_t right;
    uint32_t above;
} VIEWS[] = {
    {"1Ef000001", YELLOW, RED, RED},     {"1Ef0F0001", YELLOW, BLUE, RED},
    {"1EF0f0001", BLUE, BLUE, RED},      {"1EgfF0001", GREEN, GREEN, GREEN},
    {"1EfgF0001", YELLOW, GREEN, GREEN}, {"1EfFg0001", YELLOW, BLUE, GREEN},
    {"1E1f00001", RED, RED, RED},
};

TEST_EACH(fences_and_sprites_hide_each_other_in_order, VIEWS)
{
    const struct canvas *const canvas = shoot(corridor(VIEWS[_i].row));
    assert_color(pixel(canvas, 37, 42), VIEWS[_i].left);
    assert_color(pixel(canvas, 42, 42), VIEWS[_i].right);
    assert_color(pixel(canvas, 42, 38), VIEWS[_i].above);
}

TEST(each_pane_of_glass_halves_what_is_behind_it)
{
    ck_assert_int_le(color_error(pixel(shoot(corridor("1E0w00001")), 40, 41), 0x7f0080), 3);
    ck_assert_int_le(color_error(pixel(shoot(corridor("1E0www001")), 40, 41), 0x1f00e0), 12);
}

TEST(a_fence_stands_across_the_middle_of_its_cell)
{
    ck_assert_int_eq(count_in_column(shoot(corridor("1E0f00001")), 35, YELLOW), 20);
}

TEST(in_letters_glass_is_stripes_with_the_wall_between_them)
{
    struct render_options options = SQUARE_PIXELS;
    options.marks = options.letters = true;
    const struct canvas *const canvas =
        shoot_with(options, corridor("1Ew100001"), CUB3D_MINIMAP_OFF).canvas;
    for (int32_t x = 30; x < 50; x++) {
        const uint8_t mark = canvas->marks[canvas_index(canvas, x, 40)];
        ck_assert(x % 2 ? mark > MARK_TONE : mark == '|');
    }
}
