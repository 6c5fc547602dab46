/* The panes about other players, on frames of many sizes. */
#include <stdio.h>

#include "export/draw.h"
#include "support/arena.h"

static struct buffer text;

static const char *draw(const struct cub3d_game *game, int32_t columns, int32_t rows)
{
    const struct cub3d_screen_options options = {.columns = columns, .rows = rows};
    struct cub3d_screen *const screen = cub3d_screen_new(&options, &(struct cub3d_report){0});
    const struct cub3d_frame *const frame = draw_headless(screen, game, true);
    buffer_truncate(&text, 0);
    for (int32_t i = 0; i < columns * rows; i++) {
        buffer_add_glyph(&text,
                         frame->cells[i].kind == CUB3D_CELL_TEXT ? frame->cells[i].glyph : '.');
    }
    cub3d_screen_free(screen);
    return buffer_text(&text);
}

static struct cub3d_game *match(const char *map, size_t players)
{
    struct cub3d_game *const game = arena(map);
    ck_assert(game_share(game));
    for (size_t i = 0; i < players; i++) {
        char name[32];
        snprintf(name, sizeof name, "no%zu!", i);
        game_join(game, i, name);
    }
    return game;
}

TEST(a_name_shows_only_over_a_player_in_sight)
{
    struct cub3d_game *const game = match("1111111\n1E000p1\n1111111\n", 2);
    ck_assert(strstr(draw(game, 80, 24), ".no1!.") && !strstr(text.data, "no0!"));
    hold(game, COMMAND(.turn = 180 * CUB3D_DEGREE), 1);
    ck_assert_ptr_null(strstr(draw(game, 80, 24), "no1!"));
    ck_assert_ptr_null(strstr(draw(match("1111111\n1E0D0p1\n1111111\n", 2), 80, 24), "no1!"));
}

TEST(the_scores_hold_everyone_or_at_least_the_viewer)
{
    struct cub3d_game *const game = match("1111111\n1E000p1\n1111111\n", MAX_PLAYERS);
    game->players[7].score = 2;
    hold(game, WAIT, MATCH_TICKS);
    assert_contains(draw(game, 80, 24), "no7! wins");
    assert_contains(text.data, " 1 no7!");
    assert_contains(text.data, "32 no31!");
    game_follow(game, 20);
    assert_contains(draw(game, 40, 10), "21 no20!");
    for (int32_t side = 1; side < 12; side++) {
        draw(game, side * side, side);
    }
}
