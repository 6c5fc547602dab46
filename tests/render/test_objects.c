/* Doors, sprites, and what is drawn over them. */

#include "render/fixture.h"

#define TILES                                                                                      \
    "TILE g sprite green.xpm\nTILE b sprite blue.xpm\nTILE h sprite holed.xpm\nDO yellow.xpm\n"

static struct cub3d_game *corridor(const char *row)
{
    write_images();
    write_image("holed.xpm", " y y");
    struct buffer map = {0};
    buffer_printf(&map, RED_WALLS PLANES TILES "111111111\n%s\n111111111\n", row);
    struct cub3d_game *const game = arena(map.data);
    buffer_free(&map);
    return game;
}

static int32_t count_in_box(const struct canvas *canvas, struct cub3d_box cells, uint32_t color)
{
    int32_t count = 0;
    for (int32_t y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            count += pixel(canvas, x, y) == color;
        }
    }
    return count;
}

TEST(the_nearer_sprite_hides_the_farther_whichever_way_one_looks)
{
    assert_color(pixel(shoot(corridor("1E0g0b001")), 40, 42), GREEN);
    assert_color(pixel(shoot(corridor("100g0b0W1")), 40, 42), BLUE);
}

TEST(what_is_behind_shows_through_clear_pixels)
{
    const struct canvas *const canvas = shoot(corridor("1Ehb00001"));
    assert_color(pixel(canvas, 36, 44), BLUE);
    assert_color(pixel(canvas, 44, 44), YELLOW);
}

TEST(a_wall_hides_a_sprite)
{
    assert_color(pixel(shoot(corridor("1E01g0001")), 40, 42), RED);
}

TEST(a_door_is_recessed_and_seen_through_as_it_slides)
{
    struct cub3d_game *const game = corridor("1EDg00001");
    ck_assert_int_eq(count_in_column(shoot(game), 40, YELLOW), 40); /* 1 cell away, not 0.5 */
    hold(game, USE, DOOR_OPEN / 2);
    assert_color(pixel(shoot(game), 35, 42), GREEN);
    assert_color(pixel(shoot(game), 45, 42), YELLOW);
    hold(game, WAIT, DOOR_OPEN);
    ck_assert_int_eq(count_in_row(shoot(game), 42, YELLOW), 0);
}

static enum motion motion_in(const char *row, enum cub3d_minimap minimap)
{
    struct cub3d_game *const game = corridor(row);
    hold(game, WAIT, 1);
    return shoot_with(SQUARE_PIXELS, game, minimap).motion;
}

TEST(only_what_can_be_seen_to_move_gives_a_picture_motion)
{
    ck_assert_int_eq(motion_in("1E0g00001", CUB3D_MINIMAP_OFF), MOTION_NONE);
    ck_assert_int_eq(motion_in("1E010o001", CUB3D_MINIMAP_OFF), MOTION_NEAR);
    ck_assert_int_eq(motion_in("1E010o001", CUB3D_MINIMAP_CENTRAL), MOTION_EVERY_TICK);
    ck_assert_int_eq(motion_in("1E000o001", CUB3D_MINIMAP_OFF), MOTION_EVERY_TICK);
}

TEST_TIMES(the_minimaps_rays_stop_at_walls, 2)
{
    enum { RAYS = 0x80702c };
    const enum cub3d_minimap minimap = _i ? CUB3D_MINIMAP_CENTRAL : CUB3D_MINIMAP_CORNER;
    struct rendering open = shoot_with(SQUARE_PIXELS, corridor("1E0000001"), minimap);
    const int32_t far = count_in_box(open.canvas, open.minimap, RAYS);
    open = shoot_with(SQUARE_PIXELS, corridor("1E0010001"), minimap);
    const int32_t near = count_in_box(open.canvas, open.minimap, RAYS);
    open = shoot_with(SQUARE_PIXELS, corridor("1E0011111"), minimap);
    ck_assert_int_gt(near, 0);
    ck_assert_int_gt(far, near);
    ck_assert_int_eq(count_in_box(open.canvas, open.minimap, RAYS), near);
}

TEST_TIMES(a_minimap_leaves_room_for_its_frame_or_is_left_out, 2)
{
    const struct cub3d_game *const game = arena_field(150, 20);
    struct render_options options = SQUARE_PIXELS;
    for (options.columns = 1; options.columns < 90; options.columns += 4) {
        for (options.rows = 1; options.rows < 40; options.rows += 3) {
            const struct cub3d_box box =
                shoot_with(options, game, _i ? CUB3D_MINIMAP_CENTRAL : CUB3D_MINIMAP_CORNER)
                    .minimap;
            ck_assert(box.width > 0 || options.columns < 25 || options.rows < 10);
            ck_assert(box.width == 0 || (box.x > 0 && box.x + box.width < options.columns &&
                                         box.y > 0 && box.y + box.height < options.rows));
        }
    }
}

TEST_TIMES(the_arrow_points_to_the_waypoints_side, 2)
{
    struct render_options options = SQUARE_PIXELS;
    options.cell_height = 1;
    options.marks = options.letters = true;
    corridor("1>00E0001");
    const struct canvas *const canvas =
        shoot_with(options, arena_start_at(4.5, 1.5, _i * 180), CUB3D_MINIMAP_OFF).canvas;
    ck_assert_mem_eq(canvas->marks + canvas_index(canvas, 39, 1), _i ? "-->" : "<--", 3);
}
