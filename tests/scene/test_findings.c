#include "scene/findings.h"
#include "scene/fixture.h"

/* A map with just one finding; its place and name; and its fate by default and when lenient. */
static const struct {
    const char *map;
    const char *finding;
    const char *fates; /* Fine, Warning or Error */
} CASES[] = {
    {HEADER "1111\r\n1N01\r\n1111\r\n", "7:5 line-ending", "FF"},
    {"\xef\xbb\xbf" HEADER ROOM, "1:1 byte-order-mark", "FF"},
    {WALLS "F\t1,2,3\nC 1,2,3\n" ROOM, "5:2 odd-blank", "FF"},
    {HEADER " // note\n" ROOM, "7:2 comment", "FF"},
    {WALLS "F 1,2,3 # note\nC 1,2,3\n" ROOM, "5:9 comment", "FF"},
    {WALLS "f 1,2,3\nC 1,2,3\n" ROOM, "5:1 key-case", "FF"},
    {"NO \"n.xpm\"\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 1,2,3\n" ROOM, "1:4 path-syntax",
     "FF"},
    {WALLS "F 1,2,3 C 1,2,3\n" ROOM, "5:9 shared-line", "FF"},
    {WALLS "F1,2,3\nC 1,2,3\n" ROOM, "5:2 joined-key", "FF"},
    {WALLS "F 1 2 3\nC 1,2,3\n" ROOM, "5:3 color-syntax", "FF"},
    {WALLS "F n.xpm\nC 1,2,3\n" ROOM, "5:3 plane-image", "FF"},
    {HEADER "R 1000 1000\n" ROOM, "7:1 bonus-key", "FF"},
    {HEADER "1111\n1N21\n1111\n", "8:3 bonus-tile", "FF"},
    {HEADER "111\n1N01\n1111\n", "8:3 open-corner", "WW"},
    {HEADER "    111\n\t1N1\n    111\n", "8:1 tab-in-grid", "WW"},
    {HEADER "111111\n1N1000\n111111\n", "8:6 open-unreachable", "WW"},
    {HEADER ROOM "\n11\n", "10:1 blank-row", "WW"},
    {HEADER "MUSIC a.wav\n" ROOM, "7:1 unknown-key", "WW"},
    {"My first map\n" HEADER ROOM, "1:1 stray-text", "WW"},
    {"42\n" HEADER ROOM, "1:1 stray-text", "WW"},
    {HEADER ROOM "1 is a wall\n", "10:1 stray-text", "WW"},
    {WALLS "F 1,2,3\n" ROOM "C 1,2,3\n", "9:1 key-after-grid", "WW"},
    {HEADER "DO n.xpm\nDOOR s.xpm\n" ROOM, "8:1 duplicate-bonus-key", "WW"},
    {HEADER "TILE a exit\nTILE a wall\n" ROOM, "8:6 duplicate-bonus-key", "WW"},
    {HEADER "DO gone.xpm\n1111\n1ND1\n1111\n", "7:4 object-image", "WW"},
    {HEADER "AMBIENT 0,3\n" ROOM, "7:9 bad-bonus-value", "WW"},
    {HEADER "AMBIENT 30%\n" ROOM, "7:9 bad-bonus-value", "WW"},
    {HEADER "SKY gone.png\n" ROOM, "7:5 bad-bonus-value", "WW"},
    {HEADER "NEXT gone.cub\n" ROOM, "7:6 bad-bonus-value", "WW"},
    {HEADER "TITLE\n" ROOM, "7:6 bad-bonus-value", "WW"},
    {HEADER "NAME 1\n" ROOM, "7:7 bad-bonus-value", "WW"},
    {HEADER "NAME q queen\n" ROOM, "7:1 bad-bonus-value", "WW"},
    {HEADER "LIGHT on\n" ROOM, "7:7 bad-bonus-value", "WW"},
    {HEADER "LIGHT 1 #ffaa55 4,5\n" ROOM, "7:17 bad-bonus-value", "WW"},
    {HEADER "LIGHT 1 255,170,85\n" ROOM, "7:9 bad-bonus-value", "WW"},
    {HEADER "LIGHT 1 255 170 85\n" ROOM, "7:9 bad-bonus-value", "WW"},
    {HEADER "LOCK 1 0\n" ROOM, "7:1 bad-bonus-value", "WW"},
    {HEADER "TILE d door\nLOCK d 1\n" ROOM, "8:8 bad-bonus-value", "WW"},
    {HEADER "S n.xpm 2 2\n" ROOM, "7:9 bad-bonus-value", "WW"},
    {HEADER "FLOOR gone.xpm\n" ROOM, "7:1 unknown-key", "WW"},
    {HEADER "X n.xpm\n" ROOM, "7:1 unknown-key", "WW"},
    {HEADER "GOLD 1000000\n" ROOM, "7:1 unknown-key", "WW"},
    {HEADER ROOM "P2: 100\n", "10:1 unknown-key", "WW"},
    {HEADER "FT loose.xpm\nCT loose.xpm\n" ROOM, "7:4 loose-image", "WW"},
    {HEADER "TILE * pickup\n1111\n1N*1\n1111\n", "9:3 unreachable-goal", "WW"},
    {WALLS "F n.xpm 2,2 50\nC 1,2,3\n" ROOM, "5:9 extra-words", "EW"},
    {HEADER "1111\n1n01\n1111\n", "8:2 spawn-case", "EW"},
    {WALLS "FLOOR 1,2,3\nC 1,2,3\n" ROOM, "5:1 missing-key", "EW"},
    {HEADER "FRICTION 0,5\n" ROOM, "7:10 bad-friction", "EW"},
    {HEADER "TILE a dor\nNAME a gate\nLOCK a a\n11111\n1Naa1\n11111\n", "7:8 bad-tile", "EW"},
    {HEADER "1101\n1N01\n1111\n", "7:3 open-map", "EW"},
    {HEADER "1111\n1N?1\n1111\n", "8:3 unknown-tile", "EW"},
    {HEADER "1111\n1N\u00e91\n1111\n", "8:3 unknown-tile", "EW"},
    {WALLS "F gone.png\nC 1,2,3\n" ROOM, "5:3 missing-image", "EW"},
    {HEADER "TILE 3 wall n.xpm gone.xpm\n" ROOM, "7:19 missing-image", "EW"},
    {HEADER "FT empty.xpm\n" ROOM, "7:4 bad-image", "EW"},
    {WALLS "F 1,2,3\n" ROOM, "6:1 missing-key", "EW"},
    {HEADER "NO s.xpm\n" ROOM, "7:1 duplicate-key", "EW"},
    {WALLS "F\nC 1,2,3\n" ROOM, "5:2 missing-value", "EW"},
    {WALLS "F 1, 256,3\nC 1,2,3\n" ROOM, "5:6 bad-color", "EW"},
    {WALLS "F 1/2/3\nC 1,2,3\n" ROOM, "5:3 bad-color", "EW"},
    {WALLS "F red\nC 1,2,3\n" ROOM, "5:3 bad-color", "EW"},
    {HEADER "FRICTION 61\n" ROOM, "7:10 bad-friction", "EW"},
    {HEADER "TILE a ghost\n" ROOM, "7:8 bad-tile", "EW"},
    {HEADER "TILE N wall\n" ROOM, "7:6 bad-tile", "EW"},
    {HEADER "TILE # wall\n" ROOM, "7:6 bad-tile", "EW"},
    {HEADER "TILE ab wall\n" ROOM, "7:6 bad-tile", "EW"},
    {HEADER "1111\n1NS1\n1111\n", "8:3 multiple-spawns", "EW"},
    {HEADER, "6:11 no-grid", "EE"},
    {"", "1:1 no-grid", "EE"},
    {HEADER "111\n101\n111\n", "7:1 no-spawn", "EE"},
};

static void assert_fate(const char *finding, char fate)
{
    assert_findings(fate == 'F' ? "" : finding);
    ck_assert_uint_eq(report.errors, fate == 'E');
    ck_assert_int_eq(scene == NULL, fate == 'E');
    ck_assert(fate == 'F' || *report.items[0].mend);
}

TEST_EACH(each_finding_has_its_place_and_its_fate, CASES)
{
    write_file("empty.xpm", "");
    write_file("loose.xpm", "\"1 1 1 1\" \"a c 804020\" \"a\"");
    load(CASES[_i].map, CUB3D_LEVEL_DEFAULT);
    assert_fate(CASES[_i].finding, CASES[_i].fates[0]);
    load(CASES[_i].map, CUB3D_LEVEL_LENIENT);
    assert_fate(CASES[_i].finding, CASES[_i].fates[1]);
}

TEST_EACH(strict_refuses_each_unless_it_is_allowed, CASES)
{
    write_file("empty.xpm", "");
    write_file("loose.xpm", "\"1 1 1 1\" \"a c 804020\" \"a\"");
    const char *allow[] = {"bonus-key", "bonus-tile", "plane-image", NULL, NULL};
    const char *const name = strchr(CASES[_i].finding, ' ') + 1;
    const bool bonus = span_index(span_of(name), allow) >= 0;
    struct cub3d_scene_options options = {.level = CUB3D_LEVEL_STRICT,
                                          .allow = bonus ? NULL : allow};
    load_as("map.cub", span_of(CASES[_i].map), options);
    assert_fate(CASES[_i].finding, 'E');

    allow[3] = name;
    options.allow = allow;
    load_as("map.cub", span_of(CASES[_i].map), options);
    assert_fate(CASES[_i].finding, CASES[_i].fates[1] == 'E' ? 'E' : 'F');
}

TEST(a_name_without_cub_is_a_warning)
{
    load_as("a.cub/map.txt", span_of(HEADER ROOM), (struct cub3d_scene_options){0});
    assert_fate("1:1 file-name", 'W');
}

TEST(utf16_is_named_as_the_cause)
{
    load_as("map.cub", (struct span){"\xff\xfeN\0O\0", 6}, (struct cub3d_scene_options){0});
    assert_fate("1:1 not-text", 'E');
    assert_contains(report.items[0].message, "UTF-16");
}

TEST(allowing_an_unknown_name_is_an_error_with_a_suggestion)
{
    const struct cub3d_scene_options options = {.allow = (const char *[]){"open-corer", NULL}};
    load_as("map.cub", span_of(HEADER ROOM), options);
    ck_assert_ptr_null(scene);
    assert_contains(report.items[0].mend, "'open-corner'");
}

TEST(every_finding_is_listed_in_the_order_of_the_file)
{
    load("NO gone.xpm\nF 1,2\nF 1,2,3\nSO s.xpm\nWE w.xpm\nEAST e.xpm\nC 1,2,3\n"
         "11011\n1NXS1\n11111\nbye\n",
         CUB3D_LEVEL_DEFAULT);
    assert_findings("1:4 missing-image, 2:3 bad-color, 3:1 duplicate-key, 6:1 missing-key, "
                    "8:3 open-unreachable, 9:3 unknown-tile, 9:4 multiple-spawns, "
                    "11:1 stray-text");
    ck_assert_str_eq(report.items[3].mend, "did you mean 'EA'?");
}

TEST(an_undeclared_wall_is_listed_a_few_times_with_its_tile_line)
{
    load(HEADER "3333\n3N03\n3333\n", CUB3D_LEVEL_DEFAULT);
    assert_findings("7:1 unknown-tile, 7:2 unknown-tile, 7:3 unknown-tile");
    assert_contains(report.items[2].message, "7 more");
    assert_contains(report.items[0].mend, "TILE 3 wall");
}

TEST(the_manual_lists_the_findings_of_the_table)
{
    static const char *const VERDICTS[] = {"fine", "warning", "error"};
    struct buffer manual = read_file(SOURCE_ROOT "/docs/maps.md");
    const char *row = strstr(manual.data, "\n| Finding |");
    ck_assert_ptr_nonnull(row);
    row = strchr(row + 1, '\n');
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++) {
        struct buffer expected = {0};
        buffer_printf(&expected, "\n| `%s` | %s | %s |", FINDING_NAMES[finding],
                      VERDICTS[finding_ruling(finding, CUB3D_LEVEL_DEFAULT)],
                      VERDICTS[finding_ruling(finding, CUB3D_LEVEL_LENIENT)]);
        row = strchr(row + 1, '\n');
        ck_assert_msg(strncmp(row, expected.data, expected.size) == 0, "no row%s", expected.data);
        buffer_free(&expected);
    }
    ck_assert_msg(strchr(row + 1, '\n')[1] != '|', "the manual lists more");
    buffer_free(&manual);
}

static const char *const HINTS[][2] = {
    {"FLOOR gone.xpm", "'FT'"},       {"SPRITES a.xpm", "'S'"},  {"AMBIANT 0.5", "'AMBIENT'"},
    {"LIGTH t #ffffff 3", "'LIGHT'"}, {"FLOOR 1,2,3", "remove"}, {"NORTH n.xpm", "remove"},
    {"BEST a.xpm", "remove"},         {"TIME 100", "remove"},    {"EXIT a.xpm", "remove"},
};

TEST_EACH(a_hint_is_never_a_key_that_the_map_has_or_an_unrelated_one, HINTS)
{
    struct buffer text = {0};
    buffer_printf(&text, HEADER "%s\n" ROOM, HINTS[_i][0]);
    load(text.data, CUB3D_LEVEL_DEFAULT);
    assert_findings("7:1 unknown-key");
    assert_contains(report.items[0].mend, HINTS[_i][1]);
    buffer_free(&text);
}
