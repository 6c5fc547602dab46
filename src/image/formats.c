/* Telling an image's format by its content. */
#include <stdlib.h>

#include "base/lines.h"
#include "image/decoder.h"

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
    *problem = (struct image_problem){0};
    const bool decoded = decode_any(&decoder, bytes);
    free(decoder.row);
    return decoded;
}
