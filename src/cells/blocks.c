#include "cells/fit.h"
#include "cells/frame.h"
#include "cells/glyph.h"

enum { MOST_PARTS = 6 };

/* Four neighbouring cells. Part 0 is always in the foreground. */
struct fits {
    quad foreground;
    quad background;
    quad mask;
};

static inline quad_signed channel(quad pixels, int shift)
{
    return (quad_signed)(pixels >> shift & 0xff);
}

/* A cheap measure of difference: the sum over the channels. */
static inline quad_signed distance(quad a, quad b)
{
    quad_signed sum = {0};
    for (int shift = 0; shift < 24; shift += 8) {
        const quad_signed difference = channel(a, shift) - channel(b, shift);
        sum += (difference ^ (difference >> 31)) - (difference >> 31);
    }
    return sum;
}

static inline quad farthest(const quad *parts, int count, quad from)
{
    quad best = from;
    quad_signed most = {0};
    for (int i = 0; i < count; i++) {
        const quad_signed away = distance(parts[i], from);
        const quad_signed farther = away > most;
        best = quad_select(farther, parts[i], best);
        most = (quad_signed)quad_select(farther, (quad)away, (quad)most);
    }
    return best;
}

static inline quad mean(struct spread sum, quad count)
{
    const quad_float share = 1 / quad_to_float(count);
    const quad sums[] = {(quad)sum.red_blue & 0xffff, (quad)sum.alpha_green & 0xffff,
                         (quad)sum.red_blue >> 16};
    quad color = {0};
    for (int i = 0; i < 3; i++) {
        color |= quad_truncate(quad_to_float(sums[i]) * share + 0.5F) << (8 * i);
    }
    return color;
}

/* Splits the parts between the two that are most unlike, and averages each side. */
static inline struct fits fit_two_colors(const quad *parts, int count)
{
    if (count <= 2) {
        return (struct fits){parts[0] & 0xffffff, parts[count - 1] & 0xffffff, quad_of(1)};
    }
    const quad back = farthest(parts, count, parts[0]);
    const quad front = farthest(parts, count, back);
    struct spread sums[2] = {0};
    quad in_front = {0};
    quad mask = {0};
    for (int i = 0; i < count; i++) {
        const quad chosen =
            i ? (quad)(distance(parts[i], front) <= distance(parts[i], back)) & 1 : quad_of(1);
        sums[0] = quad_add(sums[0], parts[i], chosen);
        sums[1] = quad_add(sums[1], parts[i], chosen ^ 1);
        in_front += chosen;
        mask |= chosen << i;
    }
    const quad_signed plain = in_front == (uint32_t)count;
    const quad foreground = mean(sums[0], in_front);
    const quad background = mean(sums[1], quad_select(plain, in_front, (uint32_t)count - in_front));
    return (struct fits){foreground, quad_select(plain, foreground, background), mask};
}

/* Inlined for each division, so that its loops unroll. */
static inline __attribute__((always_inline)) void
fit_row(const struct canvas *canvas, struct division division, struct matcher *matcher,
        const uint32_t *glyphs, int32_t row, struct cub3d_cell *cells)
{
    const int32_t columns = canvas->width / division.across;
    const int count = division.across * division.down;
    const quad lanes = (quad){0, 1, 2, 3} * (uint32_t)division.across;
    for (int32_t first = 0; first < columns; first += QUAD) {
        quad parts[MOST_PARTS];
        for (int i = 0; i < count; i++) {
            const size_t index = canvas_index(canvas, first * division.across + i % division.across,
                                              row * division.down + i / division.across);
            parts[i] = quad_gather(canvas->pixels + index, lanes);
        }
        const struct fits fits = fit_two_colors(parts, count);
        for (int32_t i = 0, x = first; i < QUAD && x < columns; i++, x++) {
            uint32_t front = fits.foreground[i];
            uint32_t back = fits.background[i];
            if (matcher) {
                const uint32_t square = (uint32_t)(count == 2 ? x : x + row) & 1;
                front = matcher_pick(matcher, front, square);
                back = matcher_pick(matcher, back, square ^ (count == 2));
            }
            const uint32_t mask = front == back ? 0 : fits.mask[i];
            cells[x] =
                (struct cub3d_cell){glyphs[mask], front, back, (uint16_t)mask, CUB3D_CELL_BLOCK};
        }
    }
}

void fit_blocks(const struct canvas *canvas, struct matcher *matcher, struct cub3d_frame *frame)
{
    uint32_t glyphs[MASK_LIMIT];
    glyph_table(frame->mode, glyphs);
    for (int32_t row = 0; row < frame->rows; row++) {
        struct cub3d_cell *const cells = frame_row(frame, row);
        switch (frame->mode) {
        case CUB3D_MODE_HALF:
            fit_row(canvas, mode_division(CUB3D_MODE_HALF), matcher, glyphs, row, cells);
            break;
        case CUB3D_MODE_QUADRANT:
            fit_row(canvas, mode_division(CUB3D_MODE_QUADRANT), matcher, glyphs, row, cells);
            break;
        case CUB3D_MODE_SEXTANT:
            fit_row(canvas, mode_division(CUB3D_MODE_SEXTANT), matcher, glyphs, row, cells);
            break;
        default:
            fit_row(canvas, mode_division(CUB3D_MODE_SOLID), matcher, glyphs, row, cells);
        }
    }
}
