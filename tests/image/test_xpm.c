#include "image/color_names.h"
#include "image/image.h"
#include "support/test.h"

/* Each is the same picture: red and clear, over blue and red. */
static const char *const SPELLINGS[] = {
    "/* XPM */\nstatic char *a[] = {\n\"2 2 3 1\",\n\"r c #FF0000\",\n\"  c None\",\n"
    "\"b c #0000ff\",\n/* \"pixels\" */\n\"r \",\n\"br\"};\n",
    "an odd \" quote\r\n/* XPM */\r\n\"2 2 3 2 0 0 \",\r\n\"r.\tc RED\",\r\n\"/*\tc #None\",\r\n"
    "\"*/\tc Blue1\",\r\n\"r./*\",\r\n\"*/r.\"",
    "\"2 2 3 3\" \"aaa c #f00 m white\" \"aab s c c none\" \"baa m black g #00000000ffff\"\n"
    "\"aaaaab\" \"baaaaa and more\"",
    "\"2 2 3 5\" \"aaaaa c red\" \"aaaab c None\" \"baaaa c blue\" \"aaaaaaaaab\" \"baaaaaaaaa\"",
    "\"2 2 3 1\" \"r c #FFFF0000\" \". c #00000000\" \"b c #FF0000FF\" \"r.\" \"br\"",
    "\"2 2 3 1\" \"r c #FF0000FF\" \". c #00000000\" \"b c #0000FFFF\" \"r.\" \"br\"",
    "!XPM42\n2 2 3 1 c\n  #FF0000FF\n# #12345600\nb #0000FFFF\n #\nb \n",
    "!XPM42\r\n2 2 3 2 c\r\n.  #FF0000FF\r\n   #00000000\r\n b #0000FFFF\r\n.   \r\n b. ",
};

TEST_EACH(every_spelling_gives_the_same_pixels, SPELLINGS)
{
    static const uint32_t EXPECTED[] = {0xffff0000, 0, 0xff0000ff, 0xffff0000};
    struct image image;
    struct image_problem problem;
    ck_assert_msg(image_decode(span_of(SPELLINGS[_i]), &image, &problem), "%s", problem.text);
    ck_assert_str_eq(problem.text, "");
    ck_assert(image.width == 2 && image.height == 2);
    ck_assert_mem_eq(image.pixels, EXPECTED, sizeof EXPECTED);
    image_free(&image);
}

TEST(thousands_of_colours_keep_apart)
{
    enum { COLORS = 4096 };
    struct buffer text = {0};
    buffer_printf(&text, "\"%d 1 %d 3\"", COLORS, COLORS);
    for (int i = 0; i < COLORS; i++) {
        buffer_printf(&text, "\"%03x c #%06x\"", i, i * 7);
    }
    for (int i = 0; i < COLORS; i++) {
        buffer_printf(&text, "%s%03x", i ? "" : "\"", i);
    }
    struct image image;
    ck_assert(image_decode(buffer_span(&text), &image, &(struct image_problem){0}));
    for (uint32_t i = 0; i < COLORS; i++) {
        ck_assert_uint_eq(image.pixels[i], 0xff000000 + i * 7);
    }
    image_free(&image);
    buffer_free(&text);
}

static const char *const FAULTS[][2] = {
    {"", "empty"},
    {"hello", "not an XPM"},
    {"\xff\xd8\xff\xe0", "a JPEG"},
    {"version https://git-lfs", "Git LFS"},
    {"\"8193 1 1 1\"", "8193x1, and a side must be 1 to 8192"},
    {"\"1 0 1 1\"", "1x0"},
    {"\"1 1 1 9\"", "9 characters a pixel"},
    {"\"1 1 4000000000 3\"", "colours"},
    {"\"1 1 2 1\" \"a c red\"", "after 1 of its 2 colours"},
    {"\"1 1 1 1\" \"a c reddish\" \"a\"", "a c reddish"},
    {"\"1 1 1 1\" \"a c #12345\" \"a\"", "colour 1"},
    {"\"1 2 1 1\" \"a c red\" \"a\"", "after 1 of its 2 rows"},
    {"\"2 1 1 1\" \"a c red\" \"a\"", "row 1 has only 1 of 2 pixels"},
    {"\"2 1 1 1\" \"a c red\" \"ab\"", "row 1 has \"b\""},
};

TEST_EACH(a_fault_is_named, FAULTS)
{
    struct image image;
    struct image_problem problem;
    ck_assert(!image_decode(span_of(FAULTS[_i][0]), &image, &problem));
    assert_contains(problem.text, FAULTS[_i][1]);
}

static const struct {
    const char *name;
    uint32_t color;
} NAMES[] = {
    {"AliceBlue", 0xf0f8ff}, {"yellow green", 0x9acd32}, {"Light Goldenrod Yellow", 0xfafad2},
    {"gray", 0xbebebe},      {"DimGrey", 0x696969},      {"gray10", 0x1a1a1a},
    {"GREY50", 0x7f7f7f},    {"gray100", 0xffffff},      {"SteelBlue3", 0x4f94cd},
};

TEST_EACH(colour_names_are_those_of_x11, NAMES)
{
    uint32_t color = 0;
    ck_assert(color_from_name(span_of(NAMES[_i].name), &color));
    ck_assert_uint_eq(color, NAMES[_i].color);
}

static const char *const NOT_NAMES[] = {"", "gray101", "red5", "black1", "lightgoldenrodyellowish"};

TEST_EACH(other_words_are_no_colours, NOT_NAMES)
{
    ck_assert(!color_from_name(span_of(NOT_NAMES[_i]), &(uint32_t){0}));
}

/* Each has three pixels. */
static const struct {
    const char *xpm;
    uint32_t last;
    const char *flaw;
} LOOSE[] = {
    {"\"3 1 2 1\" \"a c #FF909090\" \"b c #FF606060\" \"aab\"", 0xff606060, ""},
    {"\"3 1 2 1\" \"a c #00909090\" \"b c #00606060\" \"aab\"", 0xff606060, ""},
    {"\"3 1 2 1\" \"a c #909090FF\" \"b c #60606080\" \"aab\"", 0x80606060, ""},
    {"\"3 1 1 1\" \"a c red\" \"b c blue\" \"aab\"", 0xff0000ff,
     "its header counts 1 colours, and it has 2"},
    {"\"3 1 3 1\" \"a c red\" \"b c blue\" \"aab\"", 0xff0000ff,
     "its header counts 3 colours, and it has 2"},
    {"\"3 1 2 1\" \"a c red\" \"b c 804020\" \"aab\"", 0xff804020, "its colour 2 lacks a #"},
    {"\"3 1 2 1\" \"a c red\" \"b c blue\" \"ab\"", 0xff0000ff, "its row 1 has 2 of 3 pixels"},
    {"\"3 1 2 1\" \"a c red\" \"  c None\" \"aa\"", 0, "its row 1 has 2 of 3 pixels"},
};

TEST_EACH(what_is_plainly_meant_is_drawn_and_any_flaw_is_named, LOOSE)
{
    struct image image;
    struct image_problem problem;
    ck_assert_msg(image_decode(span_of(LOOSE[_i].xpm), &image, &problem), "%s", problem.text);
    ck_assert_uint_eq(image.pixels[2], LOOSE[_i].last);
    ck_assert_str_eq(problem.text, LOOSE[_i].flaw);
    image_free(&image);
}
