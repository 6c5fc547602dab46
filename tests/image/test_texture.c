#include <stdlib.h>

#include "base/color.h"
#include "image/panorama.h"
#include "image/texture.h"
#include "support/test.h"

static const uint32_t BLACK = 0xff000000;
static const uint32_t WHITE = 0xffffffff;

static uint32_t texel(const struct texture *texture, uint32_t level, uint32_t x, uint32_t y)
{
    return texture->levels[level][(x << level) + y];
}

/* Without its alpha. */
static struct texture *texture_of(const struct image *image)
{
    struct buffer png = {0};
    image_write_png(&png, image);
    struct texture *const texture =
        texture_decode(buffer_span(&png), false, &(struct image_problem){0});
    buffer_free(&png);
    return texture;
}

static struct texture *checkerboard(uint32_t width, uint32_t height, uint32_t even, uint32_t odd)
{
    struct image image = {width, height, calloc((size_t)width * height, sizeof(uint32_t))};
    for (uint32_t i = 0; i < width * height; i++) {
        image.pixels[i] = (i % width + i / width) % 2 ? odd : even;
    }
    struct texture *const texture = texture_of(&image);
    image_free(&image);
    return texture;
}

TEST(a_square_power_of_two_is_kept_exactly_by_columns)
{
    enum { LEVEL = 7, SIDE = 1 << LEVEL };
    static uint32_t pixels[SIDE * SIDE];
    for (uint32_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = BLACK | i * 997;
    }
    struct texture *const texture = texture_of(&(struct image){SIDE, SIDE, pixels});
    ck_assert_uint_eq(texture->finest, LEVEL);
    for (uint32_t i = 0; i < COUNT_OF(pixels); i++) {
        ck_assert_uint_eq(texel(texture, LEVEL, i % SIDE, i / SIDE), pixels[i]);
    }
    free(texture);
}

TEST(a_texel_across_an_edge_is_weighed_by_area)
{
    uint32_t pixels[] = {WHITE, BLACK, BLACK};
    struct texture *const wide = texture_of(&(struct image){3, 1, pixels});
    struct texture *const tall = texture_of(&(struct image){1, 3, pixels});
    /* The edge is at 64 / 3 = 21.33 texels. */
    const uint32_t expected[] = {WHITE, 0xff555555, BLACK};
    for (uint32_t i = 0; i < 3; i++) {
        ck_assert_uint_eq(texel(wide, 6, 20 + i, 5), expected[i]);
        ck_assert_uint_eq(texel(tall, 6, 5, 20 + i), expected[i]);
    }
    ck_assert_double_eq(wide->aspect, 3);
    free(wide);
    free(tall);
}

static const uint32_t SIZES[][3] = {{1, 1, 6},    {65, 64, 7},  {511, 3, 9}, {513, 700, 9},
                                    {8192, 1, 9}, {1, 8191, 9}, {8191, 2, 9}};

TEST_EACH(a_plain_colour_survives_any_size_at_every_level, SIZES)
{
    const uint32_t color = 0xff01feff;
    struct texture *const texture = checkerboard(SIZES[_i][0], SIZES[_i][1], color, color);
    ck_assert_uint_eq(texture->finest, SIZES[_i][2]);
    size_t changed = 0;
    for (uint32_t level = 0; level <= texture->finest; level++) {
        for (size_t i = 0; i < (size_t)1 << 2 * level; i++) {
            changed += texture->levels[level][i] != color;
        }
    }
    ck_assert_uint_eq(changed, 0);
    free(texture);
}

TEST(detail_too_fine_to_keep_becomes_calm_grey)
{
    struct texture *const texture = checkerboard(1024, 1024, BLACK, WHITE);
    for (uint32_t level = 0; level <= texture->finest; level++) {
        ck_assert_uint_eq(texel(texture, level, level, 0), 0xff808080);
    }
    free(texture);
}

TEST(clear_pixels_lend_no_colour)
{
    const char *const xpm = "!XPM42\n2 1 2 1 c\n. #00FF0000\nr #FF0000FF\n.r";
    struct texture *const texture = texture_decode(span_of(xpm), false, &(struct image_problem){0});
    ck_assert_uint_eq(texel(texture, 6, 0, 0), 0);
    ck_assert_uint_eq(texel(texture, 0, 0, 0), 0x80800000);
    free(texture);
}

#define FIGURE(rows) "\"4 4 4 1\" \". c pink\" \"k c black\" \"o c green\" \"  c None\" " rows

static const struct {
    const char *xpm;
    bool is_cut_out;
} FIGURES[] = {
    {FIGURE("\"....\" \".oo.\" \".oo.\" \"oooo\""), true},
    {FIGURE("\"kook\" \"oooo\" \"oooo\" \"oooo\""), true},
    {FIGURE("\".oo.\" \"oooo\" \"oooo\" \"oooo\""), false}, /* only its corners */
    {FIGURE("\"....\" \".o .\" \".oo.\" \"....\""), false}, /* it knows of clear pixels */
    {FIGURE("\"....\" \"....\" \"....\" \"....\""), false}, /* nothing would be left */
};

TEST_EACH(a_figure_loses_the_one_colour_that_it_stands_on, FIGURES)
{
    struct image_problem problem;
    struct texture *const texture = texture_decode(span_of(FIGURES[_i].xpm), true, &problem);
    ck_assert_int_eq(texel(texture, 6, 0, 0) == 0, FIGURES[_i].is_cut_out);
    ck_assert_uint_eq(texel(texture, 6, 24, 24) >> 24, 0xff);
    free(texture);
}

/* Grey that rises from the left; or falls again from the middle, so that its ends meet. */
static struct panorama *ramp(bool wraps)
{
    uint32_t pixels[256];
    for (uint32_t x = 0; x < COUNT_OF(pixels); x++) {
        pixels[x] = (wraps ? MIN(x, 256 - x) : x) * 0x010101;
    }
    struct buffer png = {0};
    image_write_png(&png, &(struct image){COUNT_OF(pixels), 1, pixels});
    struct panorama *const panorama =
        panorama_decode(buffer_span(&png), &(struct image_problem){0});
    buffer_free(&png);
    return panorama;
}

TEST(a_panoramas_ends_are_blended_only_if_they_would_show_a_seam)
{
    struct panorama *const photograph = ramp(false);
    for (size_t x = 0; x < PANORAMA_WIDTH; x++) {
        const uint32_t *const row = photograph->levels[0];
        ck_assert_int_le(color_error(row[x], row[(x + 1) % PANORAMA_WIDTH]),
                         color_error(0, 0x040404));
    }
    struct panorama *const seamless = ramp(true);
    ck_assert_uint_eq(seamless->levels[0][0], BLACK);
    ck_assert_uint_eq(seamless->levels[0][PANORAMA_WIDTH - 1], BLACK | 0x010101);
    free(photograph);
    free(seamless);
}
