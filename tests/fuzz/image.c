/* Any bytes as an image. The seeds decide which format gets the attention. */

#include "fuzz/fuzz.h"
#include "image/texture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    struct image_problem problem;
    struct texture *const texture = texture_decode(bytes, size % 2, &problem);
    require(texture || problem.text[0]);
    struct image image;
    require(image_decode(bytes, &image, &problem) == (texture != NULL));
    require(!texture || texture->aspect == (double)image.width / image.height);
    image_free(&image);
    free(texture);
    return 0;
}
