#include "cells/grade.h"
#include "image/image.h"
#include "support/test.h"

static struct palette parse(const char *text)
{
    struct palette palette;
    struct cub3d_report report = {0};
    ck_assert_msg(palette_parse("p", span_of(text), &palette, &report), "%s",
                  report.items[0].message);
    return palette;
}

static uint32_t graded(const char *text, uint32_t color)
{
    const struct palette palette = parse(text);
    struct grade grade;
    grade_init(&grade, &palette);
    grade_apply(&grade, &(struct canvas){.width = 1, .height = 1, .pixels = &color});
    return color;
}

TEST(version_1_is_read_whole)
{
    const struct palette palette =
        parse("# mine\nVERSION 1\nRAMP \" .#\"\nFOG 1,2,3\nFOG_AMOUNT 0.25\nFOG_DISTANCE 4\n"
              "SIDE_LIGHT 0.5\nBRIGHTNESS -0.5\nCONTRAST 1\nTINT #000010\nTINT #fff000\nCOLOR 1 1 "
              "1\ncolour 020202\n");
    ck_assert_str_eq(palette.ramp, " .#");
    ck_assert_uint_eq(palette.lighting.fog_color, 0x010203);
    ck_assert(palette.lighting.fog_amount == 0.25 && palette.lighting.fog_distance == 4);
    ck_assert(palette.lighting.side_light == 0.5 && palette.brightness == -0.5 &&
              palette.contrast == 1);
    ck_assert(palette.tints.count == 2 && palette.tints.colors[1] == 0xfff000);
    ck_assert(palette.only.count == 2 && palette.only.colors[1] == 0x020202);
}

static const char *const FILES[] = {
    "GIMP Palette\nName: Two: of them\nColumns: 2\n#\n 16  32  48\tDeep blue\n255 128   0\n",
    "\xef\xbb\xbfGIMP Palette\r\nChannels: RGBA\r\n16\t32\t48\t255\t102030\r\n255 128 0 255 x",
    "102030\r\nFF8000\r\n\r\n",
    "#102030\n#ff8000",
    "# two colours\n102030 \n\n#ff8000\n",
};

TEST_EACH(artists_files_are_read_as_they_are_saved, FILES)
{
    const struct palette palette = parse(FILES[_i]);
    ck_assert_uint_eq(palette.only.count, 2);
    ck_assert_uint_eq(palette.only.colors[0], 0x102030);
    ck_assert_uint_eq(palette.only.colors[1], 0xff8000);
}

static const struct {
    const char *text;
    const char *name;
    uint32_t line;
} FAULTS[] = {
    {"VERSION 2\n", "bad-version", 1},
    {"FOG 0,0,0\nFOGG 1\n", "unknown-key", 2},
    {"FOG 256,0,0\n", "bad-color", 1},
    {"FOG_AMOUNT 0,5\n", "bad-value", 1},
    {"RAMP \" \033#\"\n", "bad-value", 1},
    {"GIMP Palette\n1 2 3\n1 2\n", "bad-color", 3},
    {"102030\n10203\n", "bad-color", 2},
    {"102030\n", "too-few-colors", 0},
    {"", "too-few-colors", 0},
};

TEST_EACH(a_fault_is_named_with_its_line, FAULTS)
{
    struct palette palette;
    struct cub3d_report report = {0};
    ck_assert(!palette_parse("p", span_of(FAULTS[_i].text), &palette, &report));
    ck_assert_str_eq(report.items[0].name, FAULTS[_i].name);
    ck_assert_uint_eq(report.items[0].line, FAULTS[_i].line);
    cub3d_report_clear(&report);
}

TEST(a_mistyped_name_gets_a_suggestion)
{
    struct palette palette;
    struct cub3d_report report = {0};
    ck_assert(!palette_load("ambre", &palette, &report));
    assert_contains(report.items[0].mend, "'amber'");
    cub3d_report_clear(&report);
}

TEST(grading_follows_its_curves)
{
    ck_assert_uint_eq(graded("VERSION 1", 0x123456), 0x123456);
    ck_assert_uint_eq(graded("BRIGHTNESS 1", 0x0080ff), 0x00c0ff);
    ck_assert_uint_eq(graded("CONTRAST 1", 0x40c0ff), 0x28d8ff);
    ck_assert_uint_eq(graded("TINT #000000\nTINT #ff0000\nTINT #ffff00", 0x404040), 0x800000);
}

TEST(a_png_strip_gives_each_of_its_colours_once)
{
    uint32_t pixels[] = {0x102030, 0x102030, 0xff8000, 0xff8000,
                         0x102030, 0x102030, 0xff8000, 0xff8000};
    struct buffer png = {0};
    image_write_png(&png, &(struct image){4, 2, pixels});
    struct palette palette;
    ck_assert(palette_parse("p", buffer_span(&png), &palette, &(struct cub3d_report){0}));
    ck_assert_uint_eq(palette.only.count, 2);
    ck_assert(palette.only.colors[0] == 0x102030 && palette.only.colors[1] == 0xff8000);
    buffer_free(&png);
}

static const char *const PAIRS[][2] = {{"GIMP Palette\n", "1 2 3\n4 5 6\n"},
                                       {"", "010203\n040506\n"},
                                       {"", "COLOR 1,2,3\nCOLOR 4,5,6\n"}};

TEST_EACH(repeats_do_not_count_toward_the_limit, PAIRS)
{
    struct buffer text = {0};
    for (int i = 0; i <= PALETTE_MAX_COLORS; i++) {
        buffer_add_text(&text, PAIRS[_i][i > 0]);
    }
    ck_assert_uint_eq(parse(text.data).only.count, 2);
    buffer_free(&text);
}

static const struct span FOREIGN[] = {
    {"JASC-PAL\n0100\n2\n1 2 3\n", 22}, {";two\nFF14143C\nFFF0DCB4\n", 23}, {"ASEF\0\1\0\0", 8}};

TEST_EACH(another_format_is_told_which_we_read, FOREIGN)
{
    struct palette palette;
    struct cub3d_report report = {0};
    ck_assert(!palette_parse("p", FOREIGN[_i], &palette, &report));
    assert_contains(report.items[0].mend, ".gpl, a .hex list, a PNG strip");
    cub3d_report_clear(&report);
}

TEST(bright_darkens_nothing_and_doubles_what_is_dark)
{
    struct buffer text = read_file(SOURCE_ROOT "/palettes/bright.palette");
    for (uint32_t level = 0; level < 256; level++) {
        ck_assert_uint_ge(graded(text.data, level), level < 64 ? 2 * level : level);
    }
    buffer_free(&text);
}
