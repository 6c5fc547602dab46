/* Any bytes as an image. The seeds decide which format gets the attention. */

#include <string.h>

#include "fuzz/fuzz.h"
#include "image/texture.h"

static void require_same(const struct texture *a, const struct texture *b)
{
    require(a->finest == b->finest);
    require(!memcmp(a->levels[a->finest], b->levels[b->finest], sizeof(uint32_t) << 2 * a->finest));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    struct image_problem problem = {""};
    struct texture *const streamed = texture_decode(bytes, false, &problem);
    require(streamed || problem.text[0]);
    if (streamed) {
        struct image image;
        require(image_decode(bytes, &image, &problem));
        struct texture *const whole = texture_new(&image);
        require_same(streamed, whole);
        free(whole);
        image_free(&image);
    }
    free(streamed);
    return 0;
}
