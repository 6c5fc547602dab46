#include "support/arena.h"
#include "world/view.h"

static size_t count_role(struct view view, enum sprite_role role)
{
    size_t count = 0;
    for (size_t i = 0; i < view.sprite_count; i++) {
        count += view.sprites[i].role == role;
    }
    return count;
}

TEST(a_plain_map_is_quiet)
{
    struct cub3d_game *const game = arena_field(5, 20);
    hold(game, WAIT, 1);
    const struct view view = arena_view(game);
    ck_assert(view.sprite_count == 0 && !view.asteroid_total && !view.has_waypoint);
    ck_assert(view.flash_ticks == 0 && game_is_still(game));
}

TEST(every_kind_of_thing_is_shown_until_it_is_gone)
{
    struct cub3d_game *const game = arena("111111111\n1>2E*00o1\n111111111\n");
    steer_asteroid(game, 0, 0, 0);
    hold(game, FIRE, 1);
    struct view view = arena_view(game);
    for (enum sprite_role role = SPRITE_SCENERY; role <= SPRITE_LIGHT; role++) {
        ck_assert_uint_eq(count_role(view, role), 1);
    }
    ck_assert(view.flash_ticks == FLASH_TICKS && view.waypoint.x == 4.5);

    hold(game, FORWARD, 20);
    view = arena_view(game);
    ck_assert(count_role(view, SPRITE_PICKUP) == 0 && count_role(view, SPRITE_ASTEROID) == 0);
    ck_assert(count_role(view, SPRITE_LIGHT) == 1 && view.asteroid_total && view.flash_ticks == 0);
    hold(game, WAIT, BURST_TICKS);
    ck_assert_uint_eq(arena_view(game).sprite_count, 2);
}

TEST(animation_frames_take_turns)
{
    struct cub3d_game *const game = arena("11111\n1E0>1\n11111\n");
    const struct look *const look = &game->scene->looks[grid_tile(&game->scene->grid, 3, 1)];
    ck_assert_uint_gt(look->count, 1);
    for (uint32_t frame = 0; frame <= look->count; frame++) {
        ck_assert_ptr_eq(arena_view(game).sprites[0].texture, look->frames[frame % look->count]);
        hold(game, WAIT, LOOK_FRAME_TICKS);
    }
}

TEST(of_a_crowd_all_in_range_and_few_others_are_listed)
{
    enum { SIDE = 150 };
    struct buffer map = {0};
    for (int y = 0; y < SIDE; y++) {
        char *const row = buffer_extend(&map, SIDE + 1);
        memset(row, y % (SIDE - 1) == 0 ? '1' : '2', SIDE);
        row[0] = row[SIDE - 1] = '1';
        row[SIDE] = '\n';
    }
    map.data[SIDE + 2] = 'N';
    arena_scene(buffer_text(&map));
    buffer_free(&map);

    const struct vec eye = {70.99, 80.01};
    const struct view view = arena_view(arena_start_at(eye.x, eye.y, 0));
    size_t missing = 0;
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        missing += circles_touch(cell_center(cell % SIDE, cell / SIDE), eye, VIEW_RANGE);
    }
    for (size_t i = 0; i < view.sprite_count; i++) {
        ck_assert(circles_touch(view.sprites[i].position, eye, VIEW_RANGE + 2));
        missing -= circles_touch(view.sprites[i].position, eye, VIEW_RANGE);
    }
    ck_assert_uint_eq(missing, 0);
}
