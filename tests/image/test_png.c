#include <png.h>

#include "image/image.h"
#include "support/test.h"

struct form {
    int type;
    int depth;
    uint8_t row[16]; /* two pixels */
    uint32_t expected[2];
};

static const struct form FORMS[] = {
    {PNG_COLOR_TYPE_RGB, 8, {1, 2, 3, 4, 5, 6}, {0xff010203, 0xff040506}},
    {PNG_COLOR_TYPE_RGBA, 8, {1, 2, 3, 4, 5, 6, 7, 255}, {0x04010203, 0xff050607}},
    {PNG_COLOR_TYPE_RGB, 16, {1, 1, 2, 2, 3, 3, 0, 255, 0, 0, 255, 255}, {0xff010203, 0xff0100ff}},
    {PNG_COLOR_TYPE_GRAY, 1, {0x40}, {0xff000000, 0xffffffff}},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, {9, 128, 7, 255}, {0x80090909, 0xff070707}},
    {PNG_COLOR_TYPE_PALETTE, 2, {0x10}, {0x00010203, 0xff040506}},
};

static void add_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_add(png_get_io_ptr(png), bytes, size);
}

/* Every row is the form's, and the gamma is one that a viewer would correct for. */
static struct buffer encode(const struct form *form, uint32_t height, int interlace)
{
    struct buffer out = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &out, add_bytes, NULL);
    png_set_IHDR(png, info, 2, height, form->depth, form->type, interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (form->type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{1, 2, 3}, {4, 5, 6}}, 2);
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_write_info(png, info);
    for (uint32_t rows = height * (uint32_t)png_set_interlace_handling(png); rows > 0; rows--) {
        png_write_row(png, form->row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return out;
}

TEST_EACH(every_type_and_depth_decodes_interlaced_or_not, FORMS)
{
    for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++) {
        struct buffer bytes = encode(&FORMS[_i], 9, interlace);
        struct image image;
        ck_assert(image_decode(buffer_span(&bytes), &image, &(struct image_problem){0}));
        ck_assert(image.width == 2 && image.height == 9);
        for (size_t i = 0; i < 18; i++) {
            ck_assert_uint_eq(image.pixels[i], FORMS[_i].expected[i % 2]);
        }
        image_free(&image);
        buffer_free(&bytes);
    }
}

TEST(what_is_written_reads_back_opaque)
{
    uint32_t pixels[] = {0x123456, 0x80abcdef, 0xff000000, 0xffffff, 1, 2};
    struct buffer bytes = {0};
    image_write_png(&bytes, &(struct image){3, 2, pixels});
    struct image image;
    ck_assert(image_decode(buffer_span(&bytes), &image, &(struct image_problem){0}));
    ck_assert(image.width == 3 && image.height == 2);
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        ck_assert_uint_eq(image.pixels[i], pixels[i] | 0xff000000);
    }
    image_free(&image);
    buffer_free(&bytes);
}

TEST(too_large_or_cut_short_is_refused)
{
    struct buffer bytes = encode(&FORMS[0], IMAGE_MAX_SIDE + 1, PNG_INTERLACE_NONE);
    struct image image;
    struct image_problem problem;
    ck_assert(!image_decode(buffer_span(&bytes), &image, &problem));
    assert_contains(problem.text, "2x8193");
    ck_assert(!image_decode((struct span){bytes.data, 40}, &image, &problem));
    assert_contains(problem.text, "cut short");
    buffer_free(&bytes);
}
