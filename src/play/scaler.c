#include "play/scaler.h"

#include "terminal/clock.h"

enum {
    GOOD_CELLS = 1500, /* a picture gets smaller than this only to keep half the frame rate */
    LEAST_CELLS = 600,
    SHRINK_AFTER = SECOND,
    GROW_AFTER = 8 * SECOND,
};

static int32_t side_after(int32_t side, int32_t steps)
{
    for (int32_t step = 0; step < steps; step++) {
        side -= side / 5;
    }
    return side;
}

int32_t scaler_side(const struct scaler *scaler, int32_t window_side)
{
    return side_after(window_side, scaler->steps);
}

static int32_t cells_after(const struct scaler *scaler, int32_t steps)
{
    return side_after(scaler->window_columns, steps) * side_after(scaler->window_rows, steps);
}

void scaler_count_frame(struct scaler *scaler, size_t size, size_t budget)
{
    /* One that used its budget shows only that no more is needed, and a smaller one nothing. */
    const double bytes = (double)size / cells_after(scaler, scaler->steps);
    const bool is_over = size - size / 5 > budget;
    if (is_over || (size > budget - budget / 3 && bytes < scaler->cell_bytes)) {
        scaler->cell_bytes += (bytes - scaler->cell_bytes) / 4;
    }
}

static int32_t steps_for(const struct scaler *scaler, double most_bytes)
{
    for (int32_t steps = 0;; steps++) {
        const double bytes = cells_after(scaler, steps) * scaler->cell_bytes;
        const int32_t least = bytes > 2 * most_bytes ? LEAST_CELLS : GOOD_CELLS;
        if (bytes <= most_bytes || cells_after(scaler, steps + 1) < least) {
            return steps;
        }
    }
}

bool scaler_follow_link(struct scaler *scaler, size_t most_bytes, int64_t now)
{
    /* A new size leaves room to spare, for some detail and so that it doesn't flap. */
    const int32_t needed = steps_for(scaler, (double)most_bytes);
    const int32_t ample = steps_for(scaler, (double)most_bytes * 0.6);
    const int32_t trend = (needed > scaler->steps) - (ample < scaler->steps);
    if (trend != scaler->trend) {
        scaler->trend = trend;
        scaler->trend_since = now;
    }
    if (!trend || now - scaler->trend_since < (trend > 0 ? SHRINK_AFTER : GROW_AFTER)) {
        return false;
    }
    scaler->steps = ample;
    scaler->trend = 0;
    return true;
}

bool scaler_follow_cpu(struct scaler *scaler, int64_t cpu_time, int64_t period)
{
    /* No one frame decides it: the first also pays for touching new memory. */
    scaler->cpu_time += ((cpu_time < 3 * period ? cpu_time : 3 * period) - scaler->cpu_time) / 16;
    const bool was_short = scaler->is_short_of_cpu;
    scaler->is_short_of_cpu = was_short || scaler->cpu_time > period * 4 / 5;
    return scaler->is_short_of_cpu && !was_short;
}
