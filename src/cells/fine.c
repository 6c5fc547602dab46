/* The fine mode: of all the ways to split a cell, the one that leaves the least squared error. */

#include "cells/fit.h"
#include "cells/samples.h"

enum { PARTS = FINE_SIDE * FINE_SIDE, GROUPS = SPLIT_COUNT / QUAD, NUMBER_BITS = 31 };

/* A split that saves less squared error than this would show nothing, and only flicker. */
static const float LEAST_GAIN = PARTS;

static const quad_float AREAS[GROUPS] = {
    {0, 8, 16, 24}, {32, 40, 48, 56}, {8, 16, 24, 32}, {40, 48, 56, 32}, {16, 16, 16, 16},
};

/* The sum of each one's lanes. */
static inline quad fold(quad a, quad b, quad c, quad d)
{
    const quad ab = (quad){a[0], b[0], a[1], b[1]} + (quad){a[2], b[2], a[3], b[3]};
    const quad cd = (quad){c[0], d[0], c[1], d[1]} + (quad){c[2], d[2], c[3], d[3]};
    return (quad){ab[0], ab[1], cd[0], cd[1]} + (quad){ab[2], ab[3], cd[2], cd[3]};
}

static inline quad running_sum(quad values)
{
    values += __builtin_shufflevector(values, (quad){0}, 4, 0, 1, 2);
    return values + __builtin_shufflevector(values, (quad){0}, 4, 4, 0, 1);
}

/* Sums the channels that are left by `shift` and `mask` under each split, as in `samples`. */
static inline void sum_splits(const uint32_t *pixels, size_t stride, int shift, uint32_t mask,
                              quad sums[GROUPS])
{
    quad rows[FINE_SIDE];
    quad quadrants[4] = {0}; /* column by column */
#pragma GCC unroll 8
    for (size_t y = 0; y < FINE_SIDE; y++) {
        const quad left = quad_load(pixels + y * stride) >> shift & mask;
        const quad right = quad_load(pixels + y * stride + QUAD) >> shift & mask;
        rows[y] = left + right;
        quadrants[y / QUAD * 2] += left;
        quadrants[y / QUAD * 2 + 1] += right;
    }
    sums[0] = running_sum(fold((quad){0}, rows[7], rows[6], rows[5]));
    sums[1] = running_sum(fold(rows[4], rows[3], rows[2], rows[1])) + sums[0][3];
    sums[2] = running_sum(quadrants[0] + quadrants[2]);
    sums[3] = running_sum(quadrants[1] + quadrants[3]) + sums[2][3];
    sums[4] = fold(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
    sums[0][0] = sums[3][3];
    sums[3][3] = sums[4][0] + sums[4][3];
}

/* The error that each split saves on one plain colour, with the split's number in its last bits. */
static inline quad_float gains_of(quad red_blue, quad green, uint32_t group, uint32_t all_red_blue,
                                  uint32_t all_green)
{
    const quad_float area = AREAS[group];
    const quad_float share = area / (float)PARTS;
    const quad_float red_excess =
        quad_to_float(red_blue >> 16) - share * (float)(all_red_blue >> 16);
    const quad_float green_excess = quad_to_float(green) - share * (float)all_green;
    const quad_float blue_excess =
        quad_to_float(red_blue & 0xffff) - share * (float)(all_red_blue & 0xffff);
    const quad_float weight =
        quad_select_float(area > 0, 1 / (share * ((float)PARTS - area)), quad_float_of(0));
    const quad_float gains =
        (red_excess * red_excess + green_excess * green_excess + blue_excess * blue_excess) *
        weight;
    /* The 1 keeps a numbered zero from being a denormal, which is slow. */
    return (quad_float)(((quad)(gains + 1) & ~(uint32_t)NUMBER_BITS) |
                        (group * QUAD + (quad){0, 1, 2, 3}));
}

static inline uint32_t split_of(float gain)
{
    return gain > LEAST_GAIN ? ((quad)quad_float_of(gain))[0] & NUMBER_BITS : SPLIT_NONE;
}

static inline uint32_t mean_of(uint32_t red_blue, uint32_t green, float area)
{
    const quad mean = quad_truncate(
        quad_to_float((quad){red_blue >> 16, green, red_blue & 0xffff}) / area + 0.5F);
    return color_rgb(mean[0], mean[1], mean[2]);
}

static inline bool is_plain(const uint32_t *pixels, size_t stride)
{
    quad change = {0};
    for (size_t y = 0; y < FINE_SIDE; y++) {
        change |= (quad_load(pixels + y * stride) ^ *pixels) |
                  (quad_load(pixels + y * stride + QUAD) ^ *pixels);
    }
    return quad_is_zero(change & RGB_WHITE);
}

static inline struct cub3d_cell fit_plain(uint32_t color, struct cub3d_samples *samples)
{
    samples->red_blue[SPLIT_NONE] = (color & 0xff00ff) * PARTS;
    samples->green[SPLIT_NONE] = color_green(color) * PARTS;
    memset(samples->best, SPLIT_NONE, sizeof samples->best);
    return (struct cub3d_cell){.foreground = color, .background = color};
}

static inline struct cub3d_cell fit_cell(const uint32_t *pixels, size_t stride,
                                         struct cub3d_samples *samples)
{
    if (pixels[0] == pixels[(FINE_SIDE - 1) * (stride + 1)] && is_plain(pixels, stride)) {
        return fit_plain(*pixels & RGB_WHITE, samples);
    }
    quad red_blue[GROUPS];
    quad green[GROUPS];
    sum_splits(pixels, stride, 0, 0xff00ff, red_blue);
    sum_splits(pixels, stride, 8, 0xff, green);
    const uint32_t all_red_blue = red_blue[0][0];
    const uint32_t all_green = green[0][0];
    quad_float gains[GROUPS];
#pragma GCC unroll 5
    for (uint32_t group = 0; group < GROUPS; group++) {
        gains[group] = gains_of(red_blue[group], green[group], group, all_red_blue, all_green);
        quad_store(samples->red_blue + (size_t)group * QUAD, red_blue[group]);
        quad_store(samples->green + (size_t)group * QUAD, green[group]);
    }
    const float level = quad_most_lane(quad_most(gains[0], gains[1]));
    const float upright = quad_most_lane(quad_most(gains[2], gains[3]));
    const float quadrant = quad_most_lane(gains[4]);
    const uint32_t split = split_of(MAX(MAX(level, upright), quadrant));
    if (split == SPLIT_NONE) {
        return fit_plain(mean_of(all_red_blue, all_green, PARTS), samples);
    }
    samples->best[0] = (uint8_t)split_of(level);
    samples->best[1] = (uint8_t)split_of(upright);
    samples->best[2] = (uint8_t)split_of(quadrant);
    const float area = AREAS[split / QUAD][split % QUAD];
    return (struct cub3d_cell){
        .foreground = mean_of(samples->red_blue[split], samples->green[split], area),
        .background = mean_of(all_red_blue - samples->red_blue[split],
                              all_green - samples->green[split], (float)PARTS - area),
        .mask = (uint16_t)split,
    };
}

/* A cell that comes out plain but lies between two colours shows both, as a small chessboard. */
static void match(struct matcher *matcher, struct cub3d_cell *cell)
{
    const uint32_t front = matcher_pick(matcher, cell->foreground, 0);
    const uint32_t back = matcher_pick(matcher, cell->background, 0);
    if (front != back) {
        *cell = (struct cub3d_cell){.foreground = front, .background = back, .mask = cell->mask};
        return;
    }
    const uint32_t area = (uint32_t)AREAS[cell->mask / QUAD][cell->mask % QUAD];
    const uint32_t mean = color_mix(cell->background, cell->foreground, area * COLOR_WHOLE / PARTS);
    const uint32_t one = matcher_pick(matcher, mean, 0);
    const uint32_t other = matcher_pick(matcher, mean, 1);
    *cell = (struct cub3d_cell){.foreground = MAX(one, other),
                                .background = MIN(one, other),
                                .mask = one == other ? SPLIT_NONE : SPLIT_DIAGONAL};
}

void fit_fine(const struct canvas *canvas, struct matcher *matcher, struct cub3d_frame *frame,
              struct cub3d_samples *samples)
{
    uint32_t glyphs[MASK_LIMIT];
    glyph_table(CUB3D_MODE_FINE, glyphs);
    struct cub3d_cell *cell = frame->cells;
    for (int32_t y = 0; y < canvas->height; y += FINE_SIDE) {
        for (int32_t x = 0; x < canvas->width; x += FINE_SIDE, cell++) {
            *cell = fit_cell(canvas->pixels + canvas_index(canvas, x, y), (size_t)canvas->width,
                             samples++);
            if (matcher) {
                match(matcher, cell);
            }
            cell->glyph = glyphs[cell->mask];
        }
    }
}
