#include "render/band.h"

static inline void transpose_block(const uint32_t *from, size_t from_stride, uint32_t *to,
                                   size_t to_stride)
{
    const quad a = quad_load(from);
    const quad b = quad_load(from + from_stride);
    const quad c = quad_load(from + 2 * from_stride);
    const quad d = quad_load(from + 3 * from_stride);
    const quad ab[] = {__builtin_shufflevector(a, b, 0, 4, 1, 5),
                       __builtin_shufflevector(a, b, 2, 6, 3, 7)};
    const quad cd[] = {__builtin_shufflevector(c, d, 0, 4, 1, 5),
                       __builtin_shufflevector(c, d, 2, 6, 3, 7)};
    for (size_t i = 0; i < 2; i++) {
        quad_store(to + 2 * i * to_stride, __builtin_shufflevector(ab[i], cd[i], 0, 1, 4, 5));
        quad_store(to + (2 * i + 1) * to_stride, __builtin_shufflevector(ab[i], cd[i], 2, 3, 6, 7));
    }
}

static inline void copy(const struct band *band, struct rows rows, bool to_canvas)
{
    const size_t across = (size_t)band->canvas->width;
    const size_t down = band_stride(band->canvas);
    uint32_t *const canvas = band->canvas->pixels + band->left;
    uint32_t *const columns = band->pixels;
    size_t y = (size_t)rows.first;
    for (; band->width == BAND_COLUMNS && y + QUAD <= (size_t)rows.end; y += QUAD) {
        for (size_t x = 0; x < BAND_COLUMNS; x += QUAD) {
            if (to_canvas) {
                transpose_block(columns + x * down + y, down, canvas + y * across + x, across);
            } else {
                transpose_block(canvas + y * across + x, across, columns + x * down + y, down);
            }
        }
    }
    for (; y < (size_t)rows.end; y++) {
        for (size_t x = 0; x < (size_t)band->width; x++) {
            uint32_t *const ends[] = {columns + x * down + y, canvas + y * across + x};
            *ends[to_canvas] = *ends[!to_canvas];
        }
    }
}

void band_read(const struct band *band, struct rows rows)
{
    copy(band, rows, false);
}

void band_write(const struct band *band, struct rows rows)
{
    copy(band, rows, true);
}
