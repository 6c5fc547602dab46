#include "base/random.h"
#include "scene/fixture.h"

static const char *const LEAKS[][2] = {
    {HEADER "1111\n1N00\n1111\n", "8:4 open-map"},
    {HEADER "1111\nN001\n1111\n", "8:1 open-map"},
    {HEADER "11111\n1N001\n11\n", "8:3 open-map"},
    {HEADER "11111\n1N001\n10 01\n10001\n11111\n", "8:3 open-map"},
    {HEADER "10101\n10N01\n11111\n", "7:2 open-map, 7:4 open-map"},
    {HEADER "11111\n1ND00\n11111\n", "8:5 open-map"},
    {HEADER "1111\n1N02\n1111\n", "8:4 open-map"},
    {HEADER "1111\n1N01\n\n1111\n", "8:2 open-map, 9:1 blank-row"},
    {HEADER "1111\n1N11\n1101\n", "9:3 open-unreachable"},
    {HEADER "111000\n1N1000\n111000\n", "7:4 open-unreachable"},
    {HEADER "1D11\n1N01\n1111\n", ""},
};

TEST_EACH(a_hole_is_one_finding_at_its_first_cell, LEAKS)
{
    load(LEAKS[_i][0], CUB3D_LEVEL_DEFAULT);
    assert_findings(LEAKS[_i][1]);
}

TEST(a_leak_shows_the_rows_around_it)
{
    load(HEADER "1111\n1001\n1001\n1N00\n1111\n", CUB3D_LEVEL_DEFAULT);
    assert_contains(report.items[0].message, "east");
    ck_assert_str_eq(report.items[0].excerpt, "    8 | 1001\n"
                                              "    9 | 1001\n"
                                              "   10 | 1N00\n"
                                              "      |    ^\n"
                                              "   11 | 1111\n");
}

TEST(lenient_walls_up_a_leak_but_never_the_spawn)
{
    load(HEADER "1N0001\n100001\n111111\n", CUB3D_LEVEL_LENIENT);
    assert_kinds("#.####\n#....#\n######\n");
}

static const struct {
    const char *map;
    const char *doors; /* `-` runs east and `|` south; `!` follows one that is sealed */
} DOORS[] = {
    {HEADER "111\n1N1\n1D1\n101\n111\n", "-"},
    {HEADER "11111\n1ND01\n11111\n", "|"},
    {HEADER "11111\n1N001\n1DDD1\n10001\n11111\n", "---"},
    {HEADER "11111\n1ND01\n10D01\n10D01\n11111\n", "|||"},
    {HEADER "111111\n1NDD01\n111111\n", "||"},
    {HEADER "1D1\nDND\n1D1\n", "-!|!|!-!"},
    {HEADER "1DD1\n1N01\n1111\n", "-!-!"},
};

TEST_EACH(a_door_spans_its_doorway_and_is_sealed_in_an_outer_wall, DOORS)
{
    load(DOORS[_i].map, CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    struct buffer found = {0};
    for (size_t i = 0; i < scene->grid.door_count; i++) {
        const struct door door = scene->grid.doors[i];
        ck_assert_uint_eq(grid_door_index(&scene->grid, door.x, door.y), i);
        buffer_printf(&found, "%c%s", door.runs_east ? '-' : '|', door.sealed ? "!" : "");
    }
    ck_assert_str_eq(found.data, DOORS[_i].doors);
    buffer_free(&found);
}

enum { SIDE = 9, STRIDE = SIDE + 1, MIDDLE = SIDE / 2 * STRIDE + SIDE / 2 };

/* The plainest flood there is, over the map's text, which it overwrites. */
static bool escapes(char *cells)
{
    static const int STEPS[] = {-1, 1, -STRIDE, STRIDE};
    for (int round = 0; round < SIDE * SIDE; round++) {
        for (int at = 0; at < SIDE * STRIDE; at++) {
            for (size_t i = 0; i < COUNT_OF(STEPS) && cells[at] == 'N'; i++) {
                const int next = at + STEPS[i];
                if (next < 0 || next >= SIDE * STRIDE || cells[next] <= ' ') {
                    return true;
                }
                cells[next] = cells[next] == '1' ? '1' : 'N';
            }
        }
    }
    return false;
}

TEST(a_random_grid_loads_just_when_the_player_is_shut_in)
{
    enum { GRIDS = 300 };
    uint64_t state = 1;
    int open = 0;
    for (int round = 0; round < GRIDS; round++) {
        char map[sizeof HEADER + (size_t)SIDE * STRIDE] = HEADER;
        char *const cells = map + strlen(HEADER);
        for (int at = 0; at < SIDE * STRIDE; at++) {
            const char *const choices =
                at % STRIDE == SIDE ? "\n" : "1111111111111110000000000000 ";
            cells[at] = choices[random_below(&state, (uint32_t)strlen(choices))];
        }
        cells[MIDDLE] = 'N';
        load(map, CUB3D_LEVEL_DEFAULT);
        ck_assert_int_eq(scene == NULL, escapes(cells));
        open += scene == NULL;
    }
    ck_assert(open > GRIDS / 5 && open < GRIDS * 4 / 5);
}
