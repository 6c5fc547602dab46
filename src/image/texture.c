#include "image/texture.h"

#include <stdlib.h>

#include "image/color_key.h"
#include "image/decoder.h"
#include "image/resampler.h"

struct builder {
    struct resampler resampler; /* first, so that this is a target for its rows */
    struct texture *texture;
};

static size_t level_offset(uint32_t level)
{
    return (((size_t)1 << 2 * level) - 1) / 3;
}

size_t texture_bytes(uint32_t finest)
{
    return sizeof(struct texture) + level_offset(finest + 1) * sizeof(uint32_t);
}

static bool begin(void *target, uint32_t width, uint32_t height)
{
    uint32_t level = TEXTURE_MIN_LEVEL;
    while (level < TEXTURE_MAX_LEVEL && 1U << level < MAX(width, height)) {
        level++;
    }
    struct builder *const builder = target;
    builder->texture = malloc(texture_bytes(level));
    if (!builder->texture) {
        return false;
    }
    *builder->texture = (struct texture){.finest = level, .aspect = (double)width / height};
    builder->resampler.out =
        (struct image){1U << level, 1U << level, builder->texture->texels + level_offset(level)};
    return resampler_begin(&builder->resampler, width, height);
}

/* A narrow band at a time: a whole column of a power-of-two square would thrash the cache. */
static void transpose(uint32_t *texels, size_t side)
{
    enum { BAND = 8 };
    for (size_t band = 0; band < side; band += BAND) {
        for (size_t y = band; y < side; y++) {
            for (size_t x = band; x < MIN(band + BAND, y); x++) {
                const uint32_t texel = texels[y * side + x];
                texels[y * side + x] = texels[x * side + y];
                texels[x * side + y] = texel;
            }
        }
    }
}

static struct margins clear_margins(const struct texture *texture)
{
    enum { SIDE = 1 << TEXTURE_MIN_LEVEL };
    uint32_t left = SIDE;
    uint32_t right = SIDE;
    uint32_t top = SIDE;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        if (texture->levels[TEXTURE_MIN_LEVEL][i] >> 24) {
            left = MIN(left, i / SIDE);
            right = MIN(right, SIDE - 1 - i / SIDE);
            top = MIN(top, i % SIDE);
        }
    }
    return (struct margins){(float)left / SIDE, (float)right / SIDE, (float)top / SIDE};
}

struct texture *texture_decode(struct span bytes, bool figure, struct image_problem *problem)
{
    struct builder builder = {0};
    const bool decoded =
        (!figure || color_key_find(bytes, &builder.resampler.color_key, problem)) &&
        decoder_run(bytes, (struct image_sink){begin, resampler_take_row, &builder}, problem);
    resampler_close(&builder.resampler);
    struct texture *const texture = builder.texture;
    if (!decoded) {
        free(texture);
        return NULL;
    }
    const struct image *const finest = &builder.resampler.out;
    transpose(finest->pixels, finest->width);
    texture->levels[texture->finest] = finest->pixels;
    for (uint32_t level = texture->finest; level-- > 0;) {
        uint32_t *const texels = texture->texels + level_offset(level);
        resample_by_half(texture->levels[level + 1], texels, (size_t)1 << level,
                         (size_t)1 << level);
        texture->levels[level] = texels;
    }
    texture->clear = clear_margins(texture);
    return texture;
}
