/*
 * Resampling by area, in integers. Along each axis a texel is WHOLE units long, and a pixel gives
 * it as much weight as the units that they share. Rows are blended first, since that loop
 * vectorises.
 */

#include "image/resampler.h"

#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "image/decoder.h"

enum { WHOLE = 256, CHANNELS = 4 };

/* Four channels in 16 bits each, so that one multiplication weighs them all. */
static const uint64_t LOW_BYTES = 0x00ff00ff00ff00ff;
static const uint64_t HALVES = 0x0080008000800080;

/* Where a pixel begins, of `count` that span the texture. */
static uint32_t pixel_edge(uint32_t pixel, uint32_t count, uint32_t side)
{
    return (uint32_t)(((uint64_t)pixel * side * WHOLE + count / 2) / count);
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
        const uint32_t end = pixel_edge(x + 1, resampler->width, resampler->out.width);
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

bool resampler_begin(void *target, uint32_t width, uint32_t height)
{
    struct resampler *const resampler = target;
    const uint32_t columns = resampler->out.width;
    const uint32_t taps = width / columns + (width % columns ? 2 : 0);
    resampler->width = width;
    resampler->height = height;
    resampler->sums = calloc((size_t)(width + taps) * CHANNELS, sizeof(uint16_t));
    resampler->taps = taps;
    resampler->starts = calloc(columns, sizeof(uint16_t));
    resampler->weights = calloc((size_t)columns * taps, sizeof(uint16_t));
    if (!resampler->out.pixels || !resampler->sums || !resampler->starts || !resampler->weights) {
        return false;
    }
    weigh_columns(resampler);
    return true;
}

void resampler_close(struct resampler *resampler)
{
    free(resampler->sums);
    free(resampler->starts);
    free(resampler->weights);
}

static bool is_opaque(const uint32_t *row, size_t width)
{
    uint32_t common = PIXEL_OPAQUE;
    for (size_t x = 0; x < width; x++) {
        common &= row[x];
    }
    return common == PIXEL_OPAQUE;
}

static void premultiply(uint32_t *row, size_t width, uint32_t color_key)
{
    if (!color_key && is_opaque(row, width)) {
        return;
    }
    for (size_t x = 0; x < width; x++) {
        const uint32_t alpha = row[x] == color_key ? 0 : row[x] >> 24;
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
    for (size_t x = 0; x < resampler->out.width; x++) {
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

static void finish_row(struct resampler *resampler, uint32_t *texels)
{
    uint16_t *const sums = resampler->sums;
    const size_t count = (size_t)resampler->width * CHANNELS;
    for (size_t i = 0; i < count; i++) {
        sums[i] = (uint16_t)(sums[i] + WHOLE / 2) / WHOLE;
    }
    blend_columns(resampler, texels);
    memset(sums, 0, count * sizeof *sums);
}

void resampler_take_row(void *target, uint32_t *row)
{
    struct resampler *const resampler = target;
    premultiply(row, resampler->width, resampler->color_key);
    uint32_t at = pixel_edge(resampler->rows_taken, resampler->height, resampler->out.height);
    const uint32_t end =
        pixel_edge(++resampler->rows_taken, resampler->height, resampler->out.height);
    const size_t columns = resampler->out.width;
    const uint32_t *resized = resampler->width == columns ? row : NULL; /* once it is known */
    while (at < end) {
        uint32_t *const texels = resampler->out.pixels + at / WHOLE * columns;
        const uint32_t weight = share(at, end);
        at += weight;
        if (weight == WHOLE && resized) {
            memcpy(texels, resized, columns * sizeof *texels);
            continue;
        }
        add_row(resampler->sums, (const uint8_t *)row, (size_t)resampler->width * CHANNELS,
                (uint16_t)weight);
        if (at % WHOLE == 0) {
            finish_row(resampler, texels);
        }
        resized = weight == WHOLE ? texels : resized;
    }
}

static uint32_t average(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00ff00ff;
    const uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask);
    const uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask);
    return ((low + 0x00020002) >> 2 & mask) | ((high + 0x00020002) >> 2 & mask) << 8;
}

void resample_by_half(const uint32_t *restrict fine, uint32_t *restrict coarse, size_t lines,
                      size_t length)
{
    for (size_t x = 0; x < lines; x++) {
        const uint32_t *const left = fine + 4 * x * length;
        const uint32_t *const right = left + 2 * length;
        for (size_t y = 0; y < length; y++) {
            coarse[x * length + y] =
                average(left[2 * y], left[2 * y + 1], right[2 * y], right[2 * y + 1]);
        }
    }
}
