/* The weapon, the feedback and the minimap that fills in, as a screen shows them in every mode. */
#include "base/color.h"
#include "cells/glyph.h"
#include "cub3d/screen.h"
#include "support/arena.h"

enum { COLUMNS = 80, ROWS = 24 };

static const char CELL[] = "111111111\n100000111\n100N001c1\n100000111\n111111111\n";

struct picture {
    struct cub3d_cell cells[ROWS][COLUMNS];
};

/* Each mode in colour, and then each in mono. */
static void draw(struct picture *picture, const struct cub3d_game *game, int style,
                 enum cub3d_minimap minimap)
{
    const struct cub3d_screen_options options = {
        .mode = (enum cub3d_mode)(style % MODE_COUNT),
        .depth = style < MODE_COUNT ? CUB3D_DEPTH_TRUE : CUB3D_DEPTH_MONO,
        .minimap = minimap,
    };
    struct cub3d_screen *const screen = cub3d_screen_new(&options, &(struct cub3d_report){0});
    memcpy(picture->cells, cub3d_screen_draw(screen, game)->cells, sizeof picture->cells);
    cub3d_screen_free(screen);
}

static int count_changes(const struct picture *a, const struct picture *b, int left, int top,
                         int right, int bottom)
{
    int count = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const struct cub3d_cell one = a->cells[y][x];
            const struct cub3d_cell other = b->cells[y][x];
            count += one.glyph != other.glyph || one.background != other.background;
        }
    }
    return count;
}

TEST_TIMES(each_sign_shows_in_its_own_place, 2 * MODE_COUNT)
{
    static struct picture plain;
    static struct picture marked;
    struct cub3d_game *const game = arena(CELL);
    struct player *const player = &game->players[0];
    draw(&plain, game, _i, CUB3D_MINIMAP_OFF);

    player->feedback[FEEDBACK_HARM] = (struct feedback){FEEDBACK_TICKS, 'c', {1, 0}};
    draw(&marked, game, _i, CUB3D_MINIMAP_OFF);
    ck_assert_int_gt(count_changes(&plain, &marked, COLUMNS - 4, 0, COLUMNS, ROWS), ROWS);
    ck_assert_int_eq(count_changes(&plain, &marked, 0, 0, COLUMNS - 6, ROWS), 0);

    player->feedback[FEEDBACK_HARM].ticks = 0;
    player->feedback[FEEDBACK_HIT].ticks = FEEDBACK_TICKS;
    draw(&marked, game, _i, CUB3D_MINIMAP_OFF);
    ck_assert_int_ge(count_changes(&plain, &marked, 34, 9, 46, 15), 4);

    player->feedback[FEEDBACK_TAKE] = (struct feedback){FEEDBACK_TICKS, '+', {0, 0}};
    player->cooldown_ticks = LASER_COOLDOWN_TICKS;
    draw(&marked, game, _i, CUB3D_MINIMAP_OFF);
    ck_assert_int_gt(count_changes(&plain, &marked, 0, 0, COLUMNS, 1), COLUMNS / 2);
    ck_assert_int_gt(count_changes(&plain, &marked, 30, 15, 50, ROWS - 1), 4);
}

TEST(the_weapon_keeps_its_colors_in_the_dark)
{
    static struct picture picture;
    draw(&picture, arena("AMBIENT 0\n11111\n1N1c1\n11111\n"), CUB3D_MODE_SOLID, CUB3D_MINIMAP_OFF);
    ck_assert_uint_gt(color_luma(picture.cells[ROWS - 3][COLUMNS / 2].background), 100);
}

TEST_TIMES(the_signs_fit_any_screen, MODE_COUNT)
{
    struct cub3d_game *const game = arena(CELL);
    for (int32_t size = 0; size < 6 * 6; size++) {
        const struct cub3d_screen_options options = {1 + size % 6 * 3, 1 + size / 6 * 4,
                                                     .mode = (enum cub3d_mode)_i};
        struct cub3d_screen *const screen = cub3d_screen_new(&options, &(struct cub3d_report){0});
        const uint64_t plain = cub3d_frame_hash(cub3d_screen_draw(screen, game));
        for (size_t kind = 0; kind < FEEDBACK_COUNT; kind++) {
            game->players[0].feedback[kind] =
                (struct feedback){FEEDBACK_TICKS, '+', {size % 3 - 1, 1}};
        }
        ck_assert(cub3d_frame_hash(cub3d_screen_draw(screen, game)) != plain || size < 6);
        memset(game->players[0].feedback, 0, sizeof game->players[0].feedback);
        cub3d_screen_free(screen);
    }
}

TEST_TIMES(the_minimap_does_not_give_away_what_has_not_been_seen, MODE_COUNT)
{
    static struct picture one;
    static struct picture other;
    draw(&one, arena("111111111\n100000111\n100N001c1\n100000101\n111111111\n"), _i,
         CUB3D_MINIMAP_CENTRAL);
    struct cub3d_game *const game = arena(CELL);
    draw(&other, game, _i, CUB3D_MINIMAP_CENTRAL);
    ck_assert_int_eq(count_changes(&one, &other, 0, 0, COLUMNS, ROWS), 0);
    hold(game, COMMAND(.turn = 10 * CUB3D_DEGREE), 36);
    draw(&other, game, _i, CUB3D_MINIMAP_CENTRAL);
    ck_assert_int_gt(count_changes(&one, &other, 0, 0, COLUMNS, ROWS), 20);
}
