#include <unistd.h>

#include "base/file.h"
#include "base/report.h"
#include "scene/fixture.h"

static void add_repeated(struct buffer *text, const char *piece, size_t count)
{
    for (; count > 0; count--) {
        buffer_add_text(text, piece);
    }
}

/* ROOM, and below it one row of `width` and then short ones. */
static const struct {
    size_t width;
    size_t height;
    const char *findings;
} SIZES[] = {
    {65535, 4, ""},   {65536, 4, "10:65536 too-large"},
    {4, 65535, ""},   {4, 65536, "65542:1 too-large"},
    {8000, 8000, ""}, {8000, 8001, "7:1 too-large"},
};

TEST_EACH(a_grid_loads_up_to_each_limit_and_no_further, SIZES)
{
    struct buffer text = {0};
    buffer_add_text(&text, HEADER ROOM);
    add_repeated(&text, "1", SIZES[_i].width);
    add_repeated(&text, "\n1", SIZES[_i].height - 4);
    load(text.data, CUB3D_LEVEL_LENIENT);
    assert_findings(SIZES[_i].findings);
    ck_assert_int_eq(scene != NULL, !*SIZES[_i].findings);
    buffer_free(&text);
}

TEST(a_file_past_the_limit_is_refused)
{
    write_file("big.cub", HEADER ROOM);
    ck_assert_int_eq(truncate("big.cub", FILE_LIMIT_BYTES + 1), 0);
    ck_assert_ptr_null(cub3d_scene_load("big.cub", NULL, &report));
    ck_assert_str_eq(report.items[0].name, "too-large");
    load(HEADER "FT big.cub\n" ROOM, CUB3D_LEVEL_DEFAULT);
    assert_contains(report.items[0].message, "over 64 MiB");
}

TEST(a_leak_at_the_end_of_a_long_winding_way_is_found)
{
    enum { BENDS = 16000 };
    struct buffer text = {0};
    buffer_add_text(&text, HEADER "11111\n1N111\n");
    add_repeated(&text, "10001\n11101\n10001\n10111\n", BENDS);
    load(text.data, CUB3D_LEVEL_DEFAULT);
    assert_findings("64008:2 open-map");
    buffer_free(&text);
}

TEST(findings_past_the_cap_are_counted)
{
    struct buffer text = {0};
    buffer_add_text(&text, HEADER "111\n");
    add_repeated(&text, "1N1\n", REPORT_LIMIT + 6);
    buffer_add_text(&text, "111\n");
    load(text.data, CUB3D_LEVEL_DEFAULT);
    ck_assert(report.count == REPORT_LIMIT && report.omitted == 5);
    ck_assert_uint_eq(report.errors, REPORT_LIMIT + 5);
    buffer_free(&text);
}

TEST(an_animation_has_at_most_sixteen_frames)
{
    struct buffer text = {0};
    buffer_add_text(&text, HEADER "TILE a sprite");
    add_repeated(&text, " n.xpm", LOOK_MAX_FRAMES + 1);
    buffer_add_text(&text, "\n" ROOM);
    load(text.data, CUB3D_LEVEL_LENIENT);
    assert_findings("7:111 bad-tile");
    ck_assert_uint_eq(scene->looks['a'].count, LOOK_MAX_FRAMES);
    buffer_free(&text);
}

/* A header and one row: it claims many pixels, or makes a large texture, at little cost. */
static const struct {
    const char *sizes;
    size_t width;
    int count;
} IMAGES[] = {{"8192 8192", 8192, 5}, {"512 1", 512, 192}};

TEST_EACH(a_maps_images_have_a_limit_in_all, IMAGES)
{
    struct buffer image = {0};
    buffer_printf(&image, "\"%s 1 1\" \"a c red\" \"", IMAGES[_i].sizes);
    add_repeated(&image, "a", IMAGES[_i].width);
    struct buffer text = {0};
    buffer_add_text(&text, HEADER ROOM);
    for (int i = 0; i < IMAGES[_i].count; i++) {
        if (i % LOOK_MAX_FRAMES == 0) {
            buffer_printf(&text, "TILE %c wall", 'a' + i / LOOK_MAX_FRAMES);
        }
        const size_t name = text.size + 1;
        buffer_printf(&text, " %d.xpm", i);
        write_file(text.data + name, image.data);
        buffer_add_text(&text, (i + 1) % LOOK_MAX_FRAMES ? "" : "\n");
    }
    load(text.data, CUB3D_LEVEL_LENIENT);
    ck_assert(!scene && report.errors == 1);
    ck_assert_str_eq(report.items[report.count - 1].name, "too-large");
    buffer_free(&text);
    buffer_free(&image);
}

TEST(lamps_have_a_limit_in_all)
{
    struct buffer text = {0};
    buffer_add_text(&text, HEADER "LIGHT 0 #ffffff 32\n111\n1N1\n");
    add_repeated(&text, "101\n", LIGHT_MAX_CELLS / (64 * 64));
    buffer_add_text(&text, "111\n");
    load(text.data, CUB3D_LEVEL_DEFAULT);
    assert_findings("8:1 too-large");
    buffer_free(&text);
}

TEST(stray_lines_far_down_are_only_counted)
{
    enum { LINES = 100000 };
    struct buffer text = {0};
    buffer_add_text(&text, HEADER ROOM);
    add_repeated(&text, "Floors n.xpm\n", LINES);
    load(text.data, CUB3D_LEVEL_DEFAULT);
    ck_assert_uint_eq(report.warnings, LINES);
    /* Neither a suggestion nor a file was sought for them. */
    assert_contains(report.items[0].mend, "did you mean");
    assert_contains(report.items[REPORT_LIMIT - 1].mend, "remove the line");
    ck_assert_uint_lt(scene->sources.size, 10 * (size_t)LINES);
    buffer_free(&text);
}
