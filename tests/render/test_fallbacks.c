/* With few colours or none, each kind of thing must still be told from the others. */
#include "cells/depth.h"
#include "render/fixture.h"

/* One colour for everything: the worst case. */
#define ALL_RED RED_WALLS "F #ff0000\nC #ff0000\nDO red.xpm\nTILE s sprite red.xpm\n"

static const struct cub3d_frame *draw(const struct cub3d_game *game,
                                      struct cub3d_screen_options options)
{
    static struct cub3d_screen *screen;
    cub3d_screen_free(screen);
    screen = cub3d_screen_new(&options, &(struct cub3d_report){0});
    return cub3d_screen_draw(screen, game);
}

/* A patch of four cells by four, whose place in the view is the same for every map. */
static uint64_t look_of(const struct cub3d_frame *frame, int32_t left, int32_t top)
{
    struct cub3d_cell cells[16];
    for (int32_t i = 0; i < 16; i++) {
        cells[i] = frame->cells[(top + i / 4) * frame->columns + left + i % 4];
    }
    return cub3d_frame_hash(&(struct cub3d_frame){4, 4, .cells = cells});
}

TEST_RANGE(floor_wall_door_and_object_differ_even_in_one_color, 2 * CUB3D_DEPTH_16, 2 * DEPTH_COUNT)
{
    write_images();
    const struct cub3d_screen_options options = {.mode = _i % 2 ? CUB3D_MODE_FINE : CUB3D_MODE_HALF,
                                                 .depth = (enum cub3d_depth)(_i / 2)};
    const struct cub3d_frame *frame =
        draw(arena(ALL_RED "11111\n11111\n10001\n10001\n10N01\n11111\n"), options);
    const uint64_t wall = look_of(frame, 36, 10);
    const uint64_t wall_aside = look_of(frame, 26, 10);
    ck_assert_uint_ne(look_of(frame, 36, 18), wall);
    frame = draw(arena(ALL_RED "11111\n10001\n11D11\n10001\n10N01\n11111\n"), options);
    ck_assert_uint_ne(look_of(frame, 36, 10), wall);
    frame = draw(arena(ALL_RED "11111\n11111\n10s01\n10001\n10N01\n11111\n"), options);
    ck_assert_uint_ne(look_of(frame, 26, 10), wall_aside);
}

TEST_TIMES(a_shut_door_is_no_gap_on_a_small_map, 2)
{
    const struct cub3d_screen_options options = {24, 8, _i ? CUB3D_MODE_ASCII : CUB3D_MODE_HALF,
                                                 CUB3D_DEPTH_MONO,
                                                 .minimap = CUB3D_MINIMAP_CENTRAL};
    char map[] =
        "1111111\n1000001\n1000001\n111D111\n1000001\n1000001\n1000001\n10000S1\n1111111\n";
    const uint64_t shut = cub3d_frame_hash(draw(arena(map), options));
    *strchr(map, 'D') = '0';
    ck_assert_uint_ne(cub3d_frame_hash(draw(arena(map), options)), shut);
}
