/* PNG, both ways, through libpng. Its errors come back by longjmp. */

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "image/decoder.h"

enum { QUICK_COMPRESSION = 3 };

static const bool BLUE_FIRST = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;

struct reading {
    struct decoder *decoder;
    struct span rest;
    uint32_t *whole; /* an interlaced image has no row ready until its last pass */
};

static void give_up(png_structp png, png_const_charp message)
{
    struct decoder *const decoder = png_get_error_ptr(png);
    if (decoder && !decoder->problem->no_memory) {
        decoder_fail(decoder, "damaged PNG: %s", message);
    }
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* libpng's own words for running out of memory vary, and zlib's differ again. */
static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    void *const memory = malloc(size);
    if (!memory) {
        decoder_no_memory(png_get_mem_ptr(png));
    }
    return memory;
}

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    struct reading *const reading = png_get_io_ptr(png);
    if (size > reading->rest.size) {
        png_error(png, "the file is cut short");
    }
    memcpy(out, reading->rest.data, size);
    reading->rest = span_skip(reading->rest, size);
}

/* Makes libpng's rows arrays of 0xAARRGGBB. */
static void use_our_pixels(png_structp png)
{
    if (BLUE_FIRST) {
        png_set_bgr(png);
    } else {
        png_set_swap_alpha(png);
    }
    png_set_filler(png, 0xff, BLUE_FIRST ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
}

static bool read_image(png_structp png, png_infop info, struct reading *reading)
{
    struct decoder *const decoder = reading->decoder;
    png_set_read_fn(png, reading, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but the picture */
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); /* the chunks' CRCs are enough */
#endif
    png_read_info(png, info);
    if (!decoder_begin(decoder, png_get_image_width(png, info), png_get_image_height(png, info))) {
        return false;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    use_our_pixels(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (passes > 1) {
        reading->whole = calloc((size_t)decoder->width * decoder->height, sizeof *reading->whole);
        if (!reading->whole) {
            return decoder_no_memory(decoder);
        }
    }
    for (int pass = 1; pass <= passes; pass++) {
        for (size_t y = 0; y < decoder->height; y++) {
            uint32_t *const row = passes > 1 ? reading->whole + y * decoder->width : decoder->row;
            png_read_row(png, (png_bytep)row, NULL);
            if (pass == passes) {
                decoder->sink.take_row(decoder->sink.target, row);
            }
        }
    }
    return true;
}

static bool try_to_read(png_structp png, png_infop info, struct reading *reading)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_image(png, info, reading);
}

bool decode_png(struct decoder *decoder, struct span bytes)
{
    struct reading reading = {decoder, bytes, NULL};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoder, give_up,
                                               ignore_warning, decoder, allocate, NULL);
    png_infop info = png_create_info_struct(png);
    const bool read = info ? try_to_read(png, info, &reading) : decoder_no_memory(decoder);
    png_destroy_read_struct(&png, &info, NULL);
    free(reading.whole);
    return read;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static bool try_to_write(png_structp png, png_infop info, struct buffer *out,
                         const struct image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_write_fn(png, out, write_bytes, flush_nothing);
    png_set_IHDR(png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Cells are blocks of one colour, so most rows repeat the one above. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_write_info(png, info);
    use_our_pixels(png);
    for (size_t y = 0; y < image->height; y++) {
        png_write_row(png, (png_const_bytep)(image->pixels + y * image->width));
    }
    png_write_end(png, NULL);
    return true;
}

void image_write_png(struct buffer *out, const struct image *image)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!info || !try_to_write(png, info, out, image)) {
        out->failed = true;
    }
    png_destroy_write_struct(&png, &info);
}
