#include "image/decoder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool decoder_fail(struct decoder *decoder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(decoder->problem->text, sizeof decoder->problem->text, format, arguments);
    va_end(arguments);
    return false;
}

bool decoder_no_memory(struct decoder *decoder)
{
    decoder->problem->no_memory = true;
    return decoder_fail(decoder, "out of memory");
}

void decoder_forgive(struct decoder *decoder, const char *format, ...)
{
    if (!decoder->problem->text[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(decoder->problem->text, sizeof decoder->problem->text, format, arguments);
        va_end(arguments);
    }
}

bool decoder_begin(struct decoder *decoder, uint64_t width, uint64_t height)
{
    if (!width || !height || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        return decoder_fail(decoder, "it is %" PRIu64 "x%" PRIu64 ", and a side must be 1 to %d",
                            width, height, IMAGE_MAX_SIDE);
    }
    decoder->width = (uint32_t)width;
    decoder->height = (uint32_t)height;
    decoder->problem->pixels = width * height;
    decoder->row = calloc(width, sizeof *decoder->row);
    const struct image_sink sink = decoder->sink;
    return (decoder->row && sink.begin(sink.target, decoder->width, decoder->height)) ||
           decoder_no_memory(decoder);
}
