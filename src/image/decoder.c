#include "image/decoder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/lines.h"

/* What people take for a texture, and we can name but not read. */
static const struct {
    const char *opening;
    const char *name;
} OTHER_FORMATS[] = {
    {"\xff\xd8\xff", "a JPEG"},
    {"GIF8", "a GIF"},
    {"BM", "a BMP"},
    {"RIFF", "a WebP"},
    {"version https://git-lfs", "a Git LFS pointer"},
};

bool decoder_fail(struct decoder *decoder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(decoder->problem->text, sizeof decoder->problem->text, format, arguments);
    va_end(arguments);
    return false;
}

bool decoder_begin(struct decoder *decoder, uint64_t width, uint64_t height)
{
    if (!width || !height || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        return decoder_fail(decoder, "it is %" PRIu64 "x%" PRIu64 ", and a side must be 1 to %d",
                            width, height, IMAGE_MAX_SIDE);
    }
    decoder->width = (uint32_t)width;
    decoder->height = (uint32_t)height;
    decoder->row = calloc(width, sizeof *decoder->row);
    const struct image_sink sink = decoder->sink;
    return (decoder->row && sink.begin(sink.target, decoder->width, decoder->height)) ||
           decoder_fail(decoder, "out of memory");
}

static bool decode_any(struct decoder *decoder, struct span bytes)
{
    if (!bytes.size) {
        return decoder_fail(decoder, "the file is empty");
    }
    if (span_starts_with(bytes, "\x89PNG")) {
        return decode_png(decoder, bytes);
    }
    if (span_starts_with(lines_open(NULL, bytes).rest, "!XPM42")) {
        return decode_xpm42(decoder, bytes);
    }
    if (decode_xpm(decoder, bytes)) { /* which may open with anything */
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(OTHER_FORMATS); i++) {
        if (span_starts_with(bytes, OTHER_FORMATS[i].opening)) {
            decoder_fail(decoder, "it is %s, not an XPM, xpm42 or PNG", OTHER_FORMATS[i].name);
        }
    }
    return false;
}

bool decoder_run(struct span bytes, struct image_sink sink, struct image_problem *problem)
{
    struct decoder decoder = {.sink = sink, .problem = problem};
    const bool decoded = decode_any(&decoder, bytes);
    free(decoder.row);
    return decoded;
}
