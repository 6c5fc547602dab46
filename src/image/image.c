#include "image/image.h"

#include <stdlib.h>
#include <string.h>

#include "image/decoder.h"

static bool begin(void *target, uint32_t width, uint32_t height)
{
    struct image *const image = target;
    *image = (struct image){width, 0, malloc((size_t)width * height * sizeof *image->pixels)};
    return image->pixels != NULL;
}

static void take_row(void *target, uint32_t *row)
{
    struct image *const image = target;
    memcpy(image->pixels + (size_t)image->height++ * image->width, row, image->width * sizeof *row);
}

bool image_decode(struct span bytes, struct image *image, struct image_problem *problem)
{
    *image = (struct image){0};
    const bool decoded = decoder_run(bytes, (struct image_sink){begin, take_row, image}, problem);
    if (!decoded) {
        image_free(image);
    }
    return decoded;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}
