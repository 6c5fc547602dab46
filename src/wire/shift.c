#include "wire/shift.h"

#include <math.h>

#include "base/util.h"
#include "wire/cursor.h"

/* Each span of a row has its own offset, for perspective moves the edges the fastest. */
enum {
    SPAN = 16,
    MAX_SPANS = CUB3D_MAX_SIDE / SPAN + 1,
    REACH = 23, /* columns, either way */
    OFFSETS = 2 * REACH + 1,
};

/* A row's cells, each by the brightness of its upper and lower halves. */
struct profile {
    uint8_t top[REACH + CUB3D_MAX_SIDE + SPAN + REACH];
    uint8_t bottom[REACH + CUB3D_MAX_SIDE + SPAN + REACH];
};

/* In the unit of span_cost. */
struct prices {
    uint8_t repaint; /* of a cell */
    uint32_t shift;
};

size_t shift_capacity(const struct format *format)
{
    return (size_t)format->rows * (size_t)(format->columns / SPAN + 1) * 2 * CURSOR_MAX_BYTES;
}

static void trace(struct profile *profile, const struct format *format,
                  const struct picture *picture, size_t first_cell)
{
    const size_t columns = (size_t)format->columns;
    const uint32_t *const restrict fronts = picture->foregrounds + first_cell;
    const uint32_t *const restrict backs = picture->backgrounds + first_cell;
    const uint32_t *const restrict shapes = picture->shapes + first_cell;
    for (size_t x = 0; x < columns; x++) {
        const uint32_t front =
            (color_red(fronts[x]) + 2 * color_green(fronts[x]) + color_blue(fronts[x])) / 4;
        const uint32_t back =
            (color_red(backs[x]) + 2 * color_green(backs[x]) + color_blue(backs[x])) / 4;
        const struct block *const block = &format->blocks[shapes[x] & SHAPE_MASK];
        profile->top[REACH + x] =
            (uint8_t)((front * block->top + back * (128U - block->top)) / 128);
        profile->bottom[REACH + x] =
            (uint8_t)((front * block->bottom + back * (128U - block->bottom)) / 128);
    }
    memset(profile->top, 0, REACH);
    memset(profile->bottom, 0, REACH);
    memset(profile->top + REACH + columns, 0, SPAN + REACH);
    memset(profile->bottom + REACH + columns, 0, SPAN + REACH);
}

static inline uint8_t apart(uint8_t a, uint8_t b)
{
    return (uint8_t)(MAX(a, b) - MIN(a, b));
}

/* No cell costs more than painting it would. Compilers do a whole span in a few instructions. */
static inline uint32_t span_cost(const struct profile *wanted, const struct profile *shown,
                                 int32_t x, int32_t offset, uint8_t most)
{
    uint16_t sum = 0;
#pragma GCC unroll 1
    for (int32_t i = REACH + x; i < REACH + x + SPAN; i++) {
        const uint8_t top = apart(wanted->top[i], shown->top[i + offset]);
        const uint8_t bottom = apart(wanted->bottom[i], shown->bottom[i + offset]);
        const uint8_t worse = MAX(top, bottom);
        sum += MIN(worse, most);
    }
    return sum;
}

/* A Viterbi search for each span's offset: the wanted cell x is taken from x + offset. */
static void choose_offsets(const struct profile *wanted, const struct profile *shown, int32_t spans,
                           struct prices prices, int16_t *offsets)
{
    uint32_t costs[OFFSETS];
    uint64_t changed[MAX_SPANS]; /* a bit for each offset that is best reached by a shift */
    int16_t best_before[MAX_SPANS];
    int32_t best = REACH;
    for (int32_t i = 0; i < OFFSETS; i++) {
        costs[i] = i == REACH ? 0 : UINT32_MAX;
    }
    for (int32_t span = 0; span < spans; span++) {
        const uint32_t by_shift = costs[best] + prices.shift;
        best_before[span] = (int16_t)best;
        changed[span] = 0;
        uint32_t least = UINT32_MAX; /* a cost, above its offset's index */
        for (int32_t i = 0; i < OFFSETS; i++) {
            changed[span] |= (uint64_t)(by_shift < costs[i]) << i;
            costs[i] = MIN(costs[i], by_shift) +
                       span_cost(wanted, shown, span * SPAN, i - REACH, prices.repaint);
            least = MIN(least, costs[i] << 8 | (uint32_t)i);
        }
        best = (int32_t)(least & 0xff);
    }
    for (int32_t span = spans - 1; span >= 0; span--) {
        offsets[span] = (int16_t)(best - REACH);
        best = changed[span] >> best & 1 ? best_before[span] : best;
    }
}

/* Deletes `count` cells at `x`, or inserts -`count`. Terminals differ on what they fill in. */
static void shift_cells(struct picture *shown, size_t first_cell, int32_t columns, int32_t x,
                        int32_t count)
{
    const size_t distance = (size_t)MIN(MAX(count, -count), columns - x);
    const size_t moved = (size_t)(columns - x) - distance;
    const size_t at = first_cell + (size_t)x;
    uint32_t *const arrays[] = {shown->foregrounds + at, shown->backgrounds + at,
                                shown->shapes + at};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        memmove(arrays[i] + (count > 0 ? 0 : distance), arrays[i] + (count > 0 ? distance : 0),
                moved * sizeof(uint32_t));
    }
    for (size_t i = 0; i < distance; i++) {
        shown->shapes[at + (count > 0 ? moved : 0) + i] = SHAPE_UNKNOWN;
    }
}

/* Brightness says nothing of characters, so a row with any stays put. */
static bool may_shift(const struct format *format, const struct picture *wanted, size_t first_cell)
{
    uint32_t shapes = 0;
    for (size_t i = first_cell; i < first_cell + (size_t)format->columns; i++) {
        shapes |= wanted->shapes[i];
    }
    return !(shapes & SHAPE_LETTER);
}

char *shift(char *out, const struct format *format, const struct picture *wanted,
            struct picture *shown, double lambda)
{
    const double repaint = CLAMP(2.4 * sqrt(lambda), 2, 255); /* a cell off by more is painted */
    const struct prices prices = {(uint8_t)repaint, (uint32_t)(2.8 * repaint)};
    const int32_t spans = (format->columns + SPAN - 1) / SPAN;
    struct cursor cursor = {CURSOR_LOST, 0};
    struct profile profiles[2];
    int16_t offsets[MAX_SPANS];
    for (int32_t y = 0; y < format->rows; y++) {
        const size_t first_cell = (size_t)y * (size_t)format->columns;
        if (!may_shift(format, wanted, first_cell)) {
            continue;
        }
        trace(&profiles[0], format, wanted, first_cell);
        trace(&profiles[1], format, shown, first_cell);
        if (memcmp(profiles[0].top, profiles[1].top, REACH + (size_t)format->columns) == 0) {
            continue;
        }
        choose_offsets(&profiles[0], &profiles[1], spans, prices, offsets);
        for (int32_t span = 0, offset = 0; span < spans; offset = offsets[span++]) {
            const int32_t count = offsets[span] - offset;
            if (count) {
                const struct cursor at = {span * SPAN, y};
                out = put_counted(put_move(out, cursor, at), MAX(count, -count),
                                  count > 0 ? 'P' : '@');
                shift_cells(shown, first_cell, format->columns, at.x, count);
                cursor = at;
            }
        }
    }
    return out;
}
