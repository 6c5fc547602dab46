#include "render/sample.h"

#include <math.h>

enum {
    MAX_TAPS = 6,
    FIXED_SHIFT = 16,
    FIXED_ONE = 1 << FIXED_SHIFT,
    MARGIN = 2 * QUAD, /* texels round a strip, for the pixels at its ends */
};

static const double TEXELS_PER_ROW = 1.8; /* more would shimmer, and fewer blur */

/* The columns of texels under a pixel, and how much of its width each takes. */
struct taps {
    const uint32_t *columns[MAX_TAPS];
    uint32_t shares[MAX_TAPS];
    int count;
};

uint32_t texture_level(const struct texture *texture, double texels)
{
    if (texels >= 1 << texture->finest) {
        return texture->finest;
    }
    return 31 - (uint32_t)__builtin_clz((uint32_t)texels | 1);
}

struct rows slice_rows(const struct slice *slice, int32_t picture_height)
{
    const double bottom = slice->top + slice->height;
    const double first = CLAMP(slice->top, 0, picture_height);
    const double end = CLAMP(bottom, 0, picture_height);
    return (struct rows){(int32_t)first, (int32_t)end + ((int32_t)end < end)};
}

struct rows slice_drawn_rows(const struct slice *slice, int32_t picture_height)
{
    const struct rows rows = slice_rows(slice, picture_height);
    const double top = slice->top + slice->texture->clear.top * slice->height;
    return (struct rows){(int32_t)CLAMP(top, rows.first, rows.end), rows.end};
}

static void find_taps(const struct slice *slice, uint32_t level, struct taps *taps)
{
    /* In 256ths of a texel, and a few widths to the right so that nothing is negative. */
    const int32_t side = 1 << level;
    const int32_t origin = MAX_TAPS * side;
    const double texels = MIN(slice->width * side, MAX_TAPS - 1);
    const int32_t width = (int32_t)(texels * 256) + 1;
    const int32_t left = (int32_t)((origin + slice->u * side) * 256) - width / 2;
    uint32_t taken = 0;
    taps->count = 0;
    for (int32_t x = left >> 8; taken < COLOR_WHOLE; x++) {
        const int32_t reach = (x + 1) * 256 - left;
        const uint32_t total =
            reach < width ? (uint32_t)(reach * COLOR_WHOLE / width) : COLOR_WHOLE;
        if (slice->tiled || (x >= origin && x < origin + side)) {
            taps->columns[taps->count] =
                slice->texture->levels[level] + ((x & (side - 1)) << level);
            taps->shares[taps->count++] = total - taken;
        }
        taken = total;
    }
}

/* Averages and shades texels `first` to `last` of the taps' columns. */
static void blend_strip(const struct slice *slice, uint32_t level, int32_t first, int32_t last,
                        uint32_t *strip)
{
    struct taps taps;
    find_taps(slice, level, &taps);
    const int32_t side = 1 << level;
    for (int32_t y = first & -QUAD; y <= last; y += QUAD) {
        struct spread sum = quad_sum();
        for (int i = 0; i < taps.count; i++) {
            const uint32_t *const column = taps.columns[i];
            const quad texels =
                side < QUAD ? (quad){column[0], column[side - 1]} : quad_load(column + y);
            sum = quad_add(sum, texels, quad_of(taps.shares[i]));
        }
        quad_store(strip + y, shade_quad(slice->shade, quad_total(sum)));
    }
}

/* The two texels at `at`, and the two a step on. */
static inline quad load_pairs(const uint32_t *texels, int32_t at, int32_t step)
{
    uint64_t pairs[2];
    memcpy(&pairs[0], texels + (at >> FIXED_SHIFT), sizeof *pairs);
    memcpy(&pairs[1], texels + ((at + step) >> FIXED_SHIFT), sizeof *pairs);
    return (quad)(quad_halves){pairs[0], pairs[1]};
}

void slice_sample(const struct slice *slice, struct rows rows, uint32_t *out)
{
    const uint32_t level = texture_level(
        slice->texture, MIN(slice->height * TEXELS_PER_ROW, (MAX_TAPS - 1) / slice->width));
    const int32_t side = 1 << level;
    const int32_t count = rows.end - rows.first;

    /* A pixel is a box of at most one texel, so it overlaps two. `v` is where it begins. */
    const double texels_per_row = MIN(side / slice->height, 2);
    const double box = MIN(texels_per_row, 1);
    const int32_t step = (int32_t)(texels_per_row * FIXED_ONE);
    const int32_t v =
        (int32_t)(((rows.first + 0.5 - slice->top) * texels_per_row - box / 2) * FIXED_ONE);
    const int32_t first = v >> FIXED_SHIFT;
    const int32_t last = ((v + (count + QUAD) * step) >> FIXED_SHIFT) + 1;

    uint32_t padded[MARGIN + (1 << TEXTURE_MAX_LEVEL) + 2 * MARGIN];
    uint32_t *const strip = padded + MARGIN;
    strip[0] = strip[side - 1] = 0;
    blend_strip(slice, level, CLAMP(first, 0, side - 1), CLAMP(last, 0, side - 1), strip);
    if (first < 0) {
        quad_store(strip - QUAD, quad_of(slice->tiled ? strip[0] : 0));
    }
    for (int32_t y = side; y <= last; y += QUAD) {
        quad_store(strip + y, quad_of(slice->tiled ? strip[side - 1] : 0));
    }

    const int32_t slack = FIXED_ONE - (int32_t)(box * FIXED_ONE);
    const float share_per_unit = (float)COLOR_WHOLE / (float)(FIXED_ONE - slack + 1);
    int32_t at = v + MARGIN * FIXED_ONE;
    quad_signed each = at + (quad_signed){0, step, 2 * step, 3 * step};
    for (int32_t y = 0; y < count; y += QUAD, at += QUAD * step, each += QUAD * step) {
        const quad_signed overlap = (each & (FIXED_ONE - 1)) - slack;
        const quad_float share = quad_to_float((quad)(overlap & (overlap > 0))) * share_per_unit;
        const quad near = load_pairs(padded, at, step);
        const quad far = load_pairs(padded, at + 2 * step, step);
        quad_store(out + y,
                   quad_mix(__builtin_shufflevector(near, far, 0, 2, 4, 6),
                            __builtin_shufflevector(near, far, 1, 3, 5, 7), quad_truncate(share)));
    }
}
