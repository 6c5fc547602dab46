#include "support/arena.h"
#include "ui/status.h"
#include "ui/text.h"

static const struct bindings BINDINGS;
static struct buffer text;

/* Takes what has been added, without its styles. */
static const char *said(void)
{
    static char plain[256];
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < sizeof plain - 1; i++) {
        plain[size] = text.data[i];
        size += (uint8_t)text.data[i] >= ' ' || text.data[i] == '\033' || text.data[i] == '\n';
    }
    plain[size] = '\0';
    buffer_truncate(&text, 0);
    return plain;
}

static const char *counts(const struct cub3d_game *game)
{
    const struct view view = arena_view(game);
    status_add_counts(&text, &view);
    return said();
}

static const char *prompt(const struct cub3d_game *game)
{
    const struct view view = arena_view(game);
    status_add_prompt(&text, &view, &BINDINGS);
    return said();
}

static const char *vitals(const struct cub3d_game *game)
{
    const struct view view = arena_view(game);
    status_add_vitals(&text, &view, false);
    return said();
}

TEST(things_are_counted_under_their_names)
{
    ck_assert_str_eq(counts(arena("1111111\n1E*1os1\n1111c11\n1111111\n")),
                     "Pickups 0/1 · Enemies 2 · Asteroids 1");
    struct cub3d_game *const game =
        arena("TILE % pickup\nNAME * rubies\nNAME % rubies\nNAME o Ghosts\nNAME k red key\n"
              "111111111\n1E*k1%oo1\n111111111\n");
    hold(game, FORWARD, 20);
    ck_assert_str_eq(prompt(game), "+ Rubies 1/2");
    hold(game, FORWARD, 20);
    ck_assert_str_eq(prompt(game), "Found the red key");
    ck_assert_str_eq(counts(game), "Rubies 1/2 · Ghosts 2 · Red key");
}

TEST(a_name_stays_text_and_short)
{
    ck_assert_str_eq(counts(arena("NAME * \033[2Jabcdefghijklmnopqrstuvwxyz\n1111\n1E*1\n1111\n")),
                     "\\x1b[2Jabcdefghijklmnopq 0/1");
}

TEST(a_lock_says_what_it_needs_and_an_exit_what_is_left)
{
    struct cub3d_game *const game =
        arena("NAME k iron key\nNAME * fish\n11111111\n1>EL**k1\n11111111\n");
    ck_assert_str_eq(prompt(game), "Locked: needs the iron key");
    hold(game, COMMAND(.turn = 180 * CUB3D_DEGREE), 1);
    ck_assert_str_eq(prompt(game), "");
    hold(game, FORWARD, 30);
    ck_assert_str_eq(prompt(game), "Still to find: 2 of the fish");
}

TEST(health_and_the_clock_show_where_there_is_something_to_shoot)
{
    ck_assert_str_eq(vitals(arena("1111\n1E*1\n1111\n")), "");
    struct cub3d_game *game = arena("11111\n1E1c1\n11111\n");
    game->players[0].actor.health = 25;
    hold(game, WAIT, 65 * CUB3D_TICKS_PER_SECOND);
    ck_assert_str_eq(vitals(game), "Health ###·······  25 · 1:05");

    game = arena("NAME o rocks\n11111\n1E1o1\n11111\n");
    hold(game, FORWARD, 2 * CUB3D_TICKS_PER_SECOND);
    hold(game, WAIT, 2 * CUB3D_TICKS_PER_SECOND);
    ck_assert_str_eq(vitals(game), "0:02");
}

static const struct {
    int32_t columns;
    int32_t most;
    int32_t lines;
    const char *wrapped;
} WRAPS[] = {
    {34, 3, 1, "Rubies 0/5 · Enemies 12 · Deaths 3"},
    {33, 3, 2, "Rubies 0/5 · Enemies 12\nDeaths 3"},
    {5, 3, 3, "Rubies 0/5\nEnemies 12\nDeaths 3"},
    {5, 2, 2, "Rubies 0/5\nEnemies 12 · Deaths 3"},
};

TEST_EACH(a_long_line_breaks_between_its_items, WRAPS)
{
    for (struct span rest = span_of("Rubies 0/5,Enemies 12,Deaths 3"); rest.size;) {
        const struct span item = span_take_until(&rest, ',');
        text_add_separator(&text);
        buffer_add(&text, item.data, item.size);
    }
    ck_assert_int_eq(text_wrap(&text, WRAPS[_i].columns, WRAPS[_i].most), WRAPS[_i].lines);
    ck_assert_str_eq(said(), WRAPS[_i].wrapped);
}
