#include "base/angle.h"
#include "scene/fixture.h"

enum { STRICT_WAYS = 2 };

/* All are one map. The first STRICT_WAYS obey the school's rules. */
static const char *const WAYS[] = {
    HEADER ROOM,
    "\n  C 000 , 30,255  \n   \nEA e.xpm\n F 220,100,00\nWE   ./w.xpm \nSO s.xpm\nNO n.xpm\n\n"
    "1111  \n1N01\n1111 \n  \n ",
    "\xef\xbb\xbfNO n.xpm\r\nSO s.xpm\r\nWE w.xpm\r\nEA e.xpm\r\nF 220,100,0\r\nC 0,30,255\r\n\r\n"
    "1111\r\n1N01\r\n1111\r\n",
    "NO n.xpm\rSO s.xpm\rWE w.xpm\rEA e.xpm\rF 220,100,0\rC 0,30,255\r1111\r1N01\r1111",
    "# 1111\nno\tn.xpm\t\nSo\xc2\xa0s.xpm // south\nwe 'w.xpm'\nea .\\e.xpm\nf 220 100 0\nc "
    "#001EFF\n"
    "1111\n// 0000\n1N01\n1111\n",
    "NO n.xpm SO s.xpm WE w.xpm EA \"e.xpm\" F 220, 100, 0 C 0;30;255\n" ROOM,
    "NO./n.xpm\nSOs.xpm\nWEw.xpm EA e.xpm\nF220,100,0\nC#001eff\nR 1920 1080\n" ROOM,
};

TEST_EACH(every_way_of_typing_gives_the_same_scene, WAYS)
{
    load(WAYS[_i], _i < STRICT_WAYS ? CUB3D_LEVEL_STRICT : CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    assert_kinds("####\n#..#\n####\n");
    ck_assert(scene->spawn.x == 1.5 && scene->spawn.y == 1.5 && scene->friction == 20);
    ck_assert(scene->floor.color == 0xdc6400 && !scene->floor.texture);
    ck_assert(scene->ceiling.color == 0x001eff && !scene->ceiling.texture);
    ck_assert_uint_eq(color_of(scene->faces[FACE_NORTH]), NORTH);
    ck_assert_uint_eq(color_of(scene->faces[FACE_EAST]), EAST);
    ck_assert_uint_eq(color_of(scene->faces[FACE_SOUTH]), SOUTH);
    ck_assert_uint_eq(color_of(scene->faces[FACE_WEST]), WEST);
}

static const char *const SPAWNS[] = {HEADER "111\n1N1\n111", HEADER "111\n1E1\n111",
                                     HEADER "111\n1S1\n111", HEADER "111\n1W1\n111"};

TEST_EACH(the_spawns_letter_is_its_heading, SPAWNS)
{
    load(SPAWNS[_i], CUB3D_LEVEL_STRICT);
    ck_assert_int_eq(scene->heading, (intmax_t)_i * ANGLE_QUARTER);
}

TEST(swapped_faces_trade_with_their_opposites)
{
    load_as("map.cub", span_of(HEADER ROOM), (struct cub3d_scene_options){.swap_faces = true});
    ck_assert_uint_eq(color_of(scene->faces[FACE_NORTH]), SOUTH);
    ck_assert_uint_eq(color_of(scene->faces[FACE_WEST]), EAST);
}

TEST(ragged_rows_and_tabs_fill_out_with_nothing)
{
    load(HEADER "\t111\n1 \t1N1\t\n1   11111\n", CUB3D_LEVEL_DEFAULT);
    assert_kinds("    ###  \n#   #.#  \n#   #####\n");
}

TEST(an_image_key_overrides_a_colour_or_stands_for_it)
{
    load(WALLS "F 1,2,3\nFT n.xpm\nCE s.xpm\n" ROOM, CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    ck_assert_uint_eq(color_of(scene->floor.texture), NORTH);
    ck_assert_uint_eq(color_of(scene->ceiling.texture), SOUTH);
}

static const char *const TWOS[][2] = {
    {HEADER "11111\n1N201\n11111\n", "#####\n#.s.#\n#####\n"},
    {HEADER "D e.xpm\n11111\n1N201\n11111\n", "#####\n#.D.#\n#####\n"},
    {HEADER "DR e.xpm\nS w.xpm\n11111\n1N201\n11111\n", "#####\n#.s.#\n#####\n"},
    {HEADER "DO e.xpm\n11111\n1N2D1\n11111\n", "#####\n#.sD#\n#####\n"},
    {HEADER "DO e.xpm\nTILE 2 wall\n11111\n1N201\n11111\n", "#####\n#.#.#\n#####\n"},
};

TEST_EACH(a_two_is_a_sprite_unless_only_a_door_key_could_mean_it, TWOS)
{
    load(TWOS[_i][0], CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    assert_kinds(TWOS[_i][1]);
}

TEST(bonus_keys_dress_their_tiles)
{
    load(HEADER "DOOR e.xpm\nSP w.xpm\n11111\n1N2D1\n11111\n", CUB3D_LEVEL_DEFAULT);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['D'], 0)), EAST);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['2'], 0)), WEST);
}

TEST(tile_lines_declare_every_kind)
{
    load(HEADER "FRICTION 0.5\nTILE F wall n.xpm \"s.xpm\"\nTILE | door\ntile t Sprite\n"
                "TILE * pickup\nTILE X exit\nTILE o asteroid\nFFFFFFFF\nFN|t*XoF\nFFFFFFFF\n",
         CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    assert_kinds("########\n#.Dspxa#\n########\n");
    ck_assert_double_eq(scene->friction, 0.5);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['F'], LOOK_FRAME_TICKS - 1)), NORTH);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['F'], LOOK_FRAME_TICKS)), SOUTH);
    for (const char *tile = "|t*Xo"; *tile; tile++) {
        ck_assert_uint_gt(scene->looks[(int)*tile].count, 0);
    }
    ck_assert(scene->laser.count > 0 && scene->burst.count > 1);
}

TEST(a_row_that_opens_like_a_key_is_a_row)
{
    load(HEADER "1 111\nD 1N1\n1 111\n", CUB3D_LEVEL_DEFAULT);
    assert_kinds("# ###\nD #.#\n# ###\n");
}

TEST(an_old_grid_among_notes_is_not_played)
{
    load(HEADER ROOM "\nWas:\n1S1\n", CUB3D_LEVEL_DEFAULT);
    assert_findings("11:1 stray-text, 12:1 stray-text");
    assert_kinds("####\n#..#\n####\n");
}

TEST(lenient_plays_a_bare_grid_and_the_first_of_each_wins)
{
    load("F 1,2,3\nF 4,5,6\n11111\n1E?W1\n11111\n", CUB3D_LEVEL_LENIENT);
    assert_kinds("#####\n#.s.#\n#####\n");
    ck_assert(scene->floor.color == 0x010203 && scene->heading == ANGLE_QUARTER);
    ck_assert_ptr_nonnull(scene->faces[FACE_SOUTH]);
}

static uint64_t hash_of(const char *map)
{
    load(map, CUB3D_LEVEL_DEFAULT);
    return scene->hash;
}

#define KEYED HEADER "TILE k key\nTILE j key\n111111\n1NkjD1\n111111\n"

/* Replays store it, so its value is pinned too. */
TEST(the_hash_follows_play_and_not_looks)
{
    const uint64_t hash = hash_of(HEADER ROOM);
    ck_assert_uint_eq(hash, 6371048148770869757U);
    ck_assert_uint_eq(hash_of(WALLS "F n.xpm\nC 9,9,9\nTILE 3 wall\n3333\n1N01\n1111\n"), hash);
    ck_assert_uint_ne(hash_of(HEADER "1111\n1N11\n1111\n"), hash);
    ck_assert_uint_ne(hash_of(HEADER "1111\n10N1\n1111\n"), hash);
    ck_assert_uint_ne(hash_of(HEADER "1111\n1E01\n1111\n"), hash);
    ck_assert_uint_eq(hash_of(HEADER "SKY day\nAMBIENT 0\nLIGHT 0 #ffffff 2\n" ROOM), hash);
    ck_assert_uint_ne(hash_of(KEYED "LOCK D k\n"), hash_of(KEYED "LOCK D j\n"));
    ck_assert_uint_ne(hash_of(KEYED "LOCK D k\n"), hash_of(KEYED));
    ck_assert_uint_ne(hash_of(HEADER "FRICTION 19.9\n" ROOM), hash);
}

TEST(the_newer_keys_are_read_in_any_order)
{
    write_file("two.cub", "");
    load(HEADER "LOCK d k\nNAME k red key # a comment\nLIGHT k #ffaa55 2.5\nTITLE The door, no #2\n"
                "NEXT two.cub\nSKY Dusk\nAMBIENT .25\nTILE d door\nTILE k key\nTILE f fence\n"
                "TILE c chaser\nTILE z shooter\nTILE h health\nTILE p spawn\n"
                "1111111111\n1Nkdczhpf1\n1111111111\n",
         CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    assert_kinds("##########\n#.kDczh@f#\n##########\n");
    ck_assert(scene->locks['d'] == 'k' && scene->sky && scene->ambient == 0.25);
    ck_assert(scene->lamps['k'].color == 0xffaa55 && scene->lamps['k'].reach == 2.5);
    ck_assert_str_eq(scene->names['k'], "red key");
    ck_assert_str_eq(scene->title, "The door, no #2");
    ck_assert(span_ends_with(span_of(scene->next), "/two.cub"));
    for (const char *tile = "dkfczhp"; *tile; tile++) {
        ck_assert_uint_gt(scene->looks[(int)*tile].count, 0);
    }
}

TEST(keys_spelt_out_count_before_an_image_that_exists)
{
    load(HEADER "FLOOR n.xpm\nCEILING s.xpm\nSPRITE w.xpm\nDOOR_CLOSED e.xpm\nSKYBOX n.xpm\n"
                "11111\n1N2D1\n11111\n",
         CUB3D_LEVEL_DEFAULT);
    assert_findings("");
    ck_assert(color_of(scene->floor.texture) == NORTH && color_of(scene->ceiling.texture) == SOUTH);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['D'], 0)), EAST);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['2'], 0)), WEST);
    ck_assert_uint_eq(scene->sky->levels[0][0] & 0xffffff, NORTH);
}

TEST(lenient_makes_doors_of_letters_in_doorways_and_uses_the_keys_that_name_letters)
{
    load(HEADER "X w.xpm 50\n2 s.xpm\nB_Y n.xpm s.xpm\nDO e.xpm\nS "
                "e.xpm\n1111111\n1XYk2k1\n1g111k1\n1N0g001\n1111111\n",
         CUB3D_LEVEL_LENIENT);
    assert_kinds("#######\n#sDsss#\n#D###s#\n#..D..#\n#######\n");
    ck_assert_uint_eq(color_of(look_at(&scene->looks['X'], 0)), WEST);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['Y'], LOOK_FRAME_TICKS)), SOUTH);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['2'], 0)), SOUTH);
    ck_assert_uint_eq(color_of(look_at(&scene->looks['g'], 0)), EAST);
}

TEST(lenient_takes_a_lone_lower_case_spawn_and_a_path_before_other_words)
{
    load("NO s.xpm 2,2 50\n111111\n1nn0w1\n111111\n", CUB3D_LEVEL_LENIENT);
    ck_assert(scene->spawn.x == 4.5 && scene->heading == 3 * ANGLE_QUARTER);
    ck_assert_uint_eq(color_of(scene->faces[FACE_NORTH]), SOUTH);
}

TEST(notes_that_open_like_a_key_still_end_the_grid)
{
    load(HEADER ROOM "\nNext time, try:\n1S1\n", CUB3D_LEVEL_DEFAULT);
    assert_kinds("####\n#..#\n####\n");
}
