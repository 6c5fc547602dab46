#include "wire/picture.h"

#include "wire/color_sum.h"

static const float ERROR_FORBIDDEN = 3e8F; /* more than any wrong colour */

static const float SMOOTH_ERROR = 24;

/* The arrays share one block, with room between them to read past either end. */
static size_t padded(size_t cells)
{
    return cells + (size_t)2 * QUAD;
}

struct picture picture_new(size_t cells, struct pool *pool)
{
    uint32_t *const block = POOL_ARRAY(pool, 3 * padded(cells), uint32_t);
    if (!block) {
        return (struct picture){0};
    }
    struct picture picture = {block, block + padded(cells), block + 2 * padded(cells), NULL};
    picture_forget(&picture, cells);
    return picture;
}

void picture_forget(struct picture *picture, size_t cells)
{
    for (size_t i = 0; i < cells; i++) {
        picture->shapes[i] = SHAPE_UNKNOWN;
    }
}

void picture_forget_overhangs(struct picture *shown, const struct picture *wanted,
                              const struct picture *previous, const struct format *format)
{
    const size_t columns = (size_t)format->columns;
    for (size_t i = 0; i < format->cells; i++) {
        if (wanted->shapes[i] != 0 || (previous->shapes[i] & SHAPE_MASK) == 0) {
            continue;
        }
        const size_t neighbors[] = {i - columns, i - 1, i + 1, i + columns};
        for (size_t n = 0; n < COUNT_OF(neighbors); n++) {
            if (neighbors[n] < format->cells && shown->shapes[neighbors[n]] == 0) {
                shown->shapes[neighbors[n]] = SHAPE_UNKNOWN;
            }
        }
    }
}

void picture_read(struct picture *picture, const struct format *format,
                  const struct cub3d_frame *frame)
{
    const struct cub3d_cell *const cells = frame->cells;
    picture->samples = frame->mode == CUB3D_MODE_FINE ? frame->samples : NULL;
    const struct picture to = *picture;
    for (size_t i = 0, count = format->cells; i < count; i++) {
        uint32_t shape = cells[i].mask & SHAPE_MASK;
        if (cells[i].kind != CUB3D_CELL_BLOCK) {
            shape = cells[i].glyph == ' ' ? 0 : cells[i].glyph << SHAPE_GLYPH_SHIFT | 1;
            shape |= SHAPE_LETTER | (cells[i].kind == CUB3D_CELL_TEXT ? SHAPE_EXACT : 0);
        }
        to.backgrounds[i] = cells[i].background & RGB_WHITE;
        to.foregrounds[i] =
            (shape & SHAPE_MASK ? cells[i].foreground : cells[i].background) & RGB_WHITE;
        to.shapes[i] = shape;
    }
}

void picture_copy(struct picture *to, const struct picture *from, size_t cells)
{
    memcpy(to->foregrounds, from->foregrounds, 3 * padded(cells) * sizeof(uint32_t));
}

bool picture_equal(const struct picture *a, const struct picture *b, size_t cells)
{
    return memcmp(a->foregrounds, b->foregrounds, 3 * padded(cells) * sizeof(uint32_t)) == 0;
}

/* Whether the cells 1, 2 and 4 steps away have the same backgrounds as these. */
static quad_signed goes_on(const uint32_t *backgrounds, ptrdiff_t step)
{
    const quad here = quad_load(backgrounds);
    return (quad_load(backgrounds + step) == here) & (quad_load(backgrounds + 2 * step) == here) &
           (quad_load(backgrounds + 4 * step) == here);
}

/* Whether a cell's two colours, and the backgrounds a step or two away, are hard to tell apart. */
static quad_signed is_smooth(const uint32_t *backgrounds, quad fronts)
{
    const quad here = quad_load(backgrounds);
    const quad_float before =
        quad_error(here, quad_load(backgrounds - 1)) + quad_error(here, quad_load(backgrounds - 2));
    const quad_float after =
        quad_error(here, quad_load(backgrounds + 1)) + quad_error(here, quad_load(backgrounds + 2));
    return quad_error(here, fronts) / 4 + quad_least(before, after) < SMOOTH_ERROR;
}

void picture_weights(const struct picture *now, const struct picture *before,
                     const struct format *format, float *weights)
{
    const quad_float one = quad_float_of(1);
    for (size_t i = 0; i < format->cells; i += QUAD) {
        const quad front = quad_load(now->foregrounds + i);
        const quad back = quad_load(now->backgrounds + i);
        const quad_signed still = (front == quad_load(before->foregrounds + i)) &
                                  (back == quad_load(before->backgrounds + i));
        const quad_signed plain = (front == back) & (goes_on(now->backgrounds + i, 1) |
                                                     goes_on(now->backgrounds + i, -1));
        const quad_float smooth = quad_select_float(is_smooth(now->backgrounds + i, front),
                                                    quad_float_of(SMOOTH_WEIGHT), one);
        const quad_float weight = quad_select_float(still, quad_float_of(STILL_WEIGHT), one) *
                                  quad_select_float(plain, quad_float_of(PLAIN_WEIGHT), smooth);
        memcpy(weights + i, &weight, sizeof weight);
    }
    const struct cub3d_box map = format->minimap;
    for (int32_t y = MAX(map.y, 0); y < MIN(map.y + map.height, format->rows); y++) {
        for (int32_t x = MAX(map.x, 0); x < MIN(map.x + map.width, format->columns); x++) {
            float *const weight = &weights[(size_t)y * (size_t)format->columns + (size_t)x];
            *weight = MAX(*weight, SMOOTH_WEIGHT);
        }
    }
}

/* A cell that differs from the wanted one always has some error, even if it fits as well. */
static inline quad_float against_samples(const struct picture *wanted, const struct picture *shown,
                                         const struct format *format, size_t first,
                                         quad_float errors)
{
    for (size_t lane = 0, i = first; lane < QUAD; lane++, i++) {
        if (errors[lane] > 0 && samples_of(wanted, i)) {
            const color_sum all = sum_under(format, wanted, i, FINE_INVERSE);
            const float added = cell_error(format, wanted, shown, i, all) -
                                cell_error(format, wanted, wanted, i, all);
            errors[lane] = MAX(added, 1);
        }
    }
    return errors;
}

double picture_errors(const struct picture *wanted, const struct picture *shown,
                      const struct format *format, float *errors)
{
    const float parts = (float)format->parts;
    double total = 0;
    for (size_t i = 0, count = format->cells; i < count; i += QUAD) {
        const quad front = quad_load(wanted->foregrounds + i);
        const quad back = quad_load(wanted->backgrounds + i);
        const quad shape = quad_load(wanted->shapes + i);
        const quad shown_front = quad_load(shown->foregrounds + i);
        const quad shown_back = quad_load(shown->backgrounds + i);
        const quad shown_shape = quad_load(shown->shapes + i);

        const quad change = (front ^ shown_front) | (back ^ shown_back) | (shape ^ shown_shape);
        if (quad_is_zero(change)) {
            memset(errors + i, 0, sizeof(quad_float));
            continue;
        }

        /* Each part is in one of four classes, by which colour it has in each picture. */
        const quad_float both = overlaps(format, shape, shown_shape);
        const quad_float only_wanted = overlaps(format, shape, shape) - both;
        const quad_float only_shown = overlaps(format, shown_shape, shown_shape) - both;
        quad_float error = both * quad_error(front, shown_front) +
                           only_wanted * quad_error(front, shown_back) +
                           only_shown * quad_error(back, shown_front) +
                           (parts - both - only_wanted - only_shown) * quad_error(back, shown_back);
        error = wanted->samples ? against_samples(wanted, shown, format, i, error) : error;
        const quad_signed wrong = ((shape ^ shown_shape) >> SHAPE_GLYPH_SHIFT != 0) |
                                  (((shape & SHAPE_EXACT) != 0) & (error > 0));
        const quad_float result = quad_select_float(wrong, quad_float_of(ERROR_FORBIDDEN), error);
        memcpy(errors + i, &result, sizeof result);
        total += (result[0] + result[1]) + (result[2] + result[3]);
    }
    return total;
}

size_t picture_redraw_size(const struct picture *picture, const struct format *format)
{
    enum { ROW_BYTES = 90, RGB_BYTES = 18, INDEX_BYTES = 11, BLOCK_BYTES = 3 };
    const size_t color = format->depth == CUB3D_DEPTH_TRUE ? RGB_BYTES : INDEX_BYTES;
    size_t bytes = (size_t)format->rows * ROW_BYTES;
    for (size_t i = 1; i < format->cells; i++) {
        bytes += picture->shapes[i] ? BLOCK_BYTES : 1;
        bytes += picture->foregrounds[i] != picture->foregrounds[i - 1] ? color : 0;
        bytes += picture->backgrounds[i] != picture->backgrounds[i - 1] ? color : 0;
    }
    return bytes;
}
