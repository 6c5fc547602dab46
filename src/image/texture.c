/*
 * Resampling by area, in integers. Along each axis a texel is WHOLE units long, and a pixel gives
 * it as much weight as the units that they share. Rows are blended first, since that loop
 * vectorises.
 */

#include "image/texture.h"

#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "image/decoder.h"

enum { WHOLE = 256, CHANNELS = 4 };

/* Four channels in 16 bits each, so that one multiplication weighs them all. */
static const uint64_t LOW_BYTES = 0x00ff00ff00ff00ff;
static const uint64_t HALVES = 0x0080008000800080;

struct resampler {
    bool black_is_clear; /* until the first row, whether it may be */
    struct texture *texture;
    uint32_t *finest;
    uint32_t side;
    uint32_t width;
    uint32_t height;
    uint32_t rows_taken;
    uint16_t *sums;    /* by channel, the weighted rows that make the next row of texels */
    uint32_t taps;     /* how many pixels of a row each texel draws on */
    uint16_t *starts;  /* the first of them, for each texel */
    uint16_t *weights; /* and their weights */
};

static size_t level_offset(uint32_t level)
{
    return (((size_t)1 << 2 * level) - 1) / 3;
}

/* Where a pixel begins, of `count` that span the texture. */
static uint32_t pixel_edge(uint32_t pixel, uint32_t count, uint32_t side)
{
    return (pixel * side * WHOLE + count / 2) / count;
}

/* How much of the way from `from` to `to` lies within the texel that `from` is in. */
static uint32_t share(uint32_t from, uint32_t to)
{
    return MIN(to - from, WHOLE - from % WHOLE);
}

static void weigh_columns(struct resampler *resampler)
{
    uint32_t at = 0;
    for (uint32_t x = 0; x < resampler->width; x++) {
        const uint32_t end = pixel_edge(x + 1, resampler->width, resampler->side);
        for (; at < end; at += share(at, end)) {
            const uint32_t texel = at / WHOLE;
            if (at % WHOLE == 0) {
                resampler->starts[texel] = (uint16_t)x;
            }
            const uint32_t tap = x - resampler->starts[texel];
            resampler->weights[texel * resampler->taps + tap] = (uint16_t)share(at, end);
        }
    }
}

static bool begin(void *target, uint32_t width, uint32_t height)
{
    uint32_t level = TEXTURE_MIN_LEVEL;
    while (level < TEXTURE_MAX_LEVEL && 1U << level < MAX(width, height)) {
        level++;
    }
    const uint32_t side = 1U << level;
    const uint32_t taps = width % side ? width / side + 2 : width / side;
    struct resampler *const resampler = target;
    *resampler = (struct resampler){
        .black_is_clear = resampler->black_is_clear,
        .texture = malloc(sizeof(struct texture) + level_offset(level + 1) * sizeof(uint32_t)),
        .side = side,
        .width = width,
        .height = height,
        .sums = calloc((size_t)(width + taps) * CHANNELS, sizeof(uint16_t)),
        .taps = taps,
        .starts = calloc(side, sizeof(uint16_t)),
        .weights = calloc((size_t)side * taps, sizeof(uint16_t)),
    };
    if (!resampler->texture || !resampler->sums || !resampler->starts || !resampler->weights) {
        return false;
    }
    *resampler->texture = (struct texture){.finest = level, .aspect = (double)width / height};
    resampler->finest = resampler->texture->texels + level_offset(level);
    weigh_columns(resampler);
    return true;
}

static bool is_opaque(const uint32_t *row, size_t width)
{
    uint32_t common = PIXEL_OPAQUE;
    for (size_t x = 0; x < width; x++) {
        common &= row[x];
    }
    return common == PIXEL_OPAQUE;
}

static void premultiply(struct resampler *resampler, uint32_t *row)
{
    const uint32_t black = PIXEL_OPAQUE | RGB_BLACK;
    const size_t width = resampler->width;
    const bool opaque = is_opaque(row, width);
    if (!resampler->rows_taken) {
        resampler->black_is_clear &= opaque && row[0] == black && row[width - 1] == black;
    }
    if (opaque && !resampler->black_is_clear) {
        return;
    }
    for (size_t x = 0; x < width; x++) {
        const uint32_t alpha = resampler->black_is_clear && row[x] == black ? 0 : row[x] >> 24;
        row[x] = alpha << 24 | color_mix(RGB_BLACK, row[x], alpha + (alpha >> 7));
    }
}

static void add_row(uint16_t *restrict sums, const uint8_t *restrict channels, size_t count,
                    uint16_t weight)
{
    for (size_t i = 0; i < count; i++) {
        sums[i] = (uint16_t)(sums[i] + channels[i] * weight);
    }
}

static void blend_columns(const struct resampler *resampler, uint32_t *restrict texels)
{
    const size_t taps = resampler->taps;
    for (size_t x = 0; x < resampler->side; x++) {
        const uint16_t *const first = resampler->sums + (size_t)resampler->starts[x] * CHANNELS;
        uint64_t total = HALVES;
        for (size_t tap = 0; tap < taps; tap++) {
            uint64_t pixel = 0;
            memcpy(&pixel, first + tap * CHANNELS, sizeof pixel);
            total += pixel * resampler->weights[x * taps + tap];
        }
        total = total >> 8 & LOW_BYTES;
        total |= total >> 8;
        texels[x] = (uint32_t)((total & 0xffff) | (total >> 16 & 0xffff0000));
    }
}

static void finish_row(struct resampler *resampler, size_t y)
{
    uint16_t *const sums = resampler->sums;
    const size_t count = (size_t)resampler->width * CHANNELS;
    for (size_t i = 0; i < count; i++) {
        sums[i] = (uint16_t)(sums[i] + WHOLE / 2) / WHOLE;
    }
    blend_columns(resampler, resampler->finest + y * resampler->side);
    memset(sums, 0, count * sizeof *sums);
}

static void take_row(void *target, uint32_t *row)
{
    struct resampler *const resampler = target;
    premultiply(resampler, row);
    uint32_t at = pixel_edge(resampler->rows_taken, resampler->height, resampler->side);
    const uint32_t end = pixel_edge(++resampler->rows_taken, resampler->height, resampler->side);
    while (at < end) {
        const uint32_t weight = share(at, end);
        add_row(resampler->sums, (const uint8_t *)row, (size_t)resampler->width * CHANNELS,
                (uint16_t)weight);
        at += weight;
        if (at % WHOLE == 0) {
            finish_row(resampler, at / WHOLE - 1);
        }
    }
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

static uint32_t average(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00ff00ff;
    const uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask);
    const uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask);
    return ((low + 0x00020002) >> 2 & mask) | ((high + 0x00020002) >> 2 & mask) << 8;
}

static void halve(const uint32_t *restrict fine, uint32_t *restrict coarse, size_t side)
{
    for (size_t x = 0; x < side; x++) {
        const uint32_t *const left = fine + 4 * x * side;
        const uint32_t *const right = left + 2 * side;
        for (size_t y = 0; y < side; y++) {
            coarse[x * side + y] =
                average(left[2 * y], left[2 * y + 1], right[2 * y], right[2 * y + 1]);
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

static struct texture *finish(struct resampler *resampler, bool complete)
{
    struct texture *const texture = resampler->texture;
    free(resampler->sums);
    free(resampler->starts);
    free(resampler->weights);
    if (!complete) {
        free(texture);
        return NULL;
    }
    transpose(resampler->finest, resampler->side);
    texture->levels[texture->finest] = resampler->finest;
    for (uint32_t level = texture->finest; level-- > 0;) {
        uint32_t *const texels = texture->texels + level_offset(level);
        halve(texture->levels[level + 1], texels, (size_t)1 << level);
        texture->levels[level] = texels;
    }
    texture->clear = clear_margins(texture);
    return texture;
}

struct texture *texture_new(const struct image *image)
{
    struct resampler resampler = {0};
    uint32_t *const row = malloc(image->width * sizeof *row);
    const bool begun = row && begin(&resampler, image->width, image->height);
    for (size_t y = 0; begun && y < image->height; y++) {
        memcpy(row, image->pixels + y * image->width, image->width * sizeof *row);
        take_row(&resampler, row);
    }
    free(row);
    return finish(&resampler, begun);
}

struct texture *texture_decode(struct span bytes, bool figure, struct image_problem *problem)
{
    struct resampler resampler = {.black_is_clear = figure};
    const struct image_sink sink = {begin, take_row, &resampler};
    return finish(&resampler, decoder_run(bytes, sink, problem));
}
