#include <sys/stat.h>
#include <unistd.h>

#include "scene/fixture.h"

static void load_floor(const char *path, const char *value)
{
    struct buffer text = {0};
    buffer_printf(&text, WALLS "C 1,2,3\nF %s\n" ROOM, value);
    load_as(path, buffer_span(&text), (struct cub3d_scene_options){0});
    buffer_free(&text);
}

TEST(the_nearest_folder_above_the_map_wins_and_the_working_directory_comes_last)
{
    static const char *const PLACES[] = {"t/f.xpm", "a/t/f.xpm", "a/b/t/f.xpm", "a/b/c/t/f.xpm"};
    write_file("a/b/c/map.cub", "");
    for (uint32_t i = 0; i < COUNT_OF(PLACES); i++) {
        write_image(PLACES[i], i);
        load_floor("a/b/c/map.cub", "t/f.xpm");
        ck_assert_uint_eq(color_of(scene->floor.texture), i);
    }
    write_image("elsewhere/t/f.xpm", 7);
    write_image("elsewhere/t/only.xpm", 8);
    ck_assert_int_eq(chdir("elsewhere"), 0);
    load_floor("../a/map.cub", "t/f.xpm");
    ck_assert_uint_eq(color_of(scene->floor.texture), 1);
    load_floor("../a/map.cub", "t/only.xpm");
    ck_assert_uint_eq(color_of(scene->floor.texture), 8);
}

static const char *const PATHS[][2] = {
    {"my t/a b.xpm", "my t/a b.xpm"},
    {"my t/a b.xpm", "\"my t/a b.xpm\""},
    {"my t/a b.xpm", "my t\\a b.xpm"},
    {"my t/a b.xpm", "my\\ t/a\\ b.xpm"},
    {"a C b #1.xpm", "a C b #1.xpm"},
    {"really-xpm.png", "really-xpm.png"},
    {"123", "123"},
};

TEST_EACH(a_path_is_found_however_it_is_typed, PATHS)
{
    write_image(PATHS[_i][0], 5);
    load_floor("map.cub", PATHS[_i][1]);
    assert_findings("");
    ck_assert_uint_eq(color_of(scene->floor.texture), 5);
}

TEST(a_missing_image_lists_the_places_tried)
{
    write_file("a/b/map.cub", "");
    load_floor("a/b/map.cub", "gone.xpm");
    assert_contains(report.items[0].mend, "/a/b/, /");
    assert_contains(report.items[0].mend, "/a/, /");
    assert_contains(report.items[0].mend, "working directory");
}

TEST(words_after_a_path_are_named_as_the_cause)
{
    load_floor("map.cub", "n.xpm extra");
    assert_contains(report.items[0].mend, "remove 'extra'");
}

static const char *const IRREGULAR[] = {"fifo.xpm", "folder.xpm"};

TEST_EACH(only_a_regular_file_is_opened, IRREGULAR)
{
    ck_assert(mkfifo("fifo.xpm", 0600) == 0 && mkdir("folder.xpm", 0700) == 0);
    load_floor("map.cub", IRREGULAR[_i]);
    assert_findings("6:3 missing-image");
    assert_contains(report.items[0].message, "not a regular file");
}

TEST(an_image_named_twice_is_one_texture_and_one_source)
{
    load_floor("map.cub", "./n.xpm");
    ck_assert_ptr_eq(scene->floor.texture, scene->faces[FACE_NORTH]);
    struct span sources = buffer_span(&scene->sources);
    static const char *const EXPECTED[] = {"map.cub", "/n.xpm", "/e.xpm", "/s.xpm", "/w.xpm"};
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        ck_assert(span_ends_with(span_take_until(&sources, '\0'), EXPECTED[i]));
    }
    ck_assert_uint_eq(sources.size, 0);
}

TEST(a_sprite_that_stands_on_black_is_cut_out_and_a_wall_is_not)
{
    write_file("on-black.xpm", "\"3 1 2 1\" \". c black\" \"r c red\" \".r.\"");
    write_file("has-black.xpm", "\"3 1 2 1\" \". c black\" \"r c red\" \".rr\"");
    load(HEADER "S on-black.xpm\nTILE 3 wall on-black.xpm\nTILE * pickup has-black.xpm\n"
                "1111\n1N21\n1111\n",
         CUB3D_LEVEL_DEFAULT);
    ck_assert_uint_eq(scene->looks['2'].frames[0]->levels[6][0], 0);
    ck_assert_uint_eq(scene->looks['3'].frames[0]->levels[6][0], 0xff000000);
    ck_assert_uint_eq(scene->looks['*'].frames[0]->levels[6][0], 0xff000000);
}

TEST(every_place_where_a_missing_image_was_sought_is_a_source)
{
    write_file("a/map.cub", "");
    load_as("a/map.cub", span_of(HEADER "S gone.xpm\n" ROOM),
            (struct cub3d_scene_options){.image_folder = "b"});
    size_t found = 0;
    for (struct span rest = buffer_span(&scene->sources); rest.size;) {
        const struct span path = span_take_until(&rest, '\0');
        found += span_ends_with(path, "/a/gone.xpm") || span_is(path, "b/gone.xpm");
    }
    ck_assert_uint_eq(found, 2);
}

TEST(the_image_folder_takes_the_working_directorys_place)
{
    write_image("here/f.xpm", 1);
    write_image("there/f.xpm", 2);
    load(HEADER ROOM, CUB3D_LEVEL_DEFAULT);
    ck_assert(!scene_finds_in(scene, "there") && chdir("here") == 0);
    load_as("../map.cub", span_of(HEADER "FT f.xpm\n" ROOM),
            (struct cub3d_scene_options){.image_folder = "../there"});
    ck_assert(scene_finds_in(scene, "../there") && !scene_finds_in(scene, ".."));
    ck_assert(color_of(scene->floor.texture) == 2);
}
