#include "play/economy.h"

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

int32_t economy_side(const struct economy *economy, int32_t window_side)
{
    return side_after(window_side, economy->steps);
}

static int32_t cells_after(const struct economy *economy, int32_t steps)
{
    return side_after(economy->window_columns, steps) * side_after(economy->window_rows, steps);
}

void economy_count_frame(struct economy *economy, size_t size, size_t budget)
{
    /* One that used its budget shows only that no more is needed, and a smaller one nothing. */
    const double bytes = (double)size / cells_after(economy, economy->steps);
    const bool is_over = size - size / 5 > budget;
    if (is_over || (size > budget - budget / 3 && bytes < economy->cell_bytes)) {
        economy->cell_bytes += (bytes - economy->cell_bytes) / 4;
    }
}

static int32_t steps_for(const struct economy *economy, double most_bytes)
{
    for (int32_t steps = 0;; steps++) {
        const double bytes = cells_after(economy, steps) * economy->cell_bytes;
        const int32_t least = bytes > 2 * most_bytes ? LEAST_CELLS : GOOD_CELLS;
        if (bytes <= most_bytes || cells_after(economy, steps + 1) < least) {
            return steps;
        }
    }
}

bool economy_follow_link(struct economy *economy, size_t most_bytes, int64_t now)
{
    /* A new size leaves room to spare, for some detail and so that it doesn't flap. */
    const int32_t needed = steps_for(economy, (double)most_bytes);
    const int32_t ample = steps_for(economy, (double)most_bytes * 0.6);
    const int32_t trend = (needed > economy->steps) - (ample < economy->steps);
    if (trend != economy->trend) {
        economy->trend = trend;
        economy->trend_since = now;
    }
    if (!trend || now - economy->trend_since < (trend > 0 ? SHRINK_AFTER : GROW_AFTER)) {
        return false;
    }
    economy->steps = ample;
    economy->trend = 0;
    return true;
}

bool economy_follow_cpu(struct economy *economy, int64_t cpu_time, int64_t period)
{
    /* No one frame decides it: the first also pays for touching new memory. */
    economy->cpu_time += ((cpu_time < 3 * period ? cpu_time : 3 * period) - economy->cpu_time) / 16;
    const bool was_short = economy->is_short_of_cpu;
    economy->is_short_of_cpu = was_short || economy->cpu_time > period * 4 / 5;
    return economy->is_short_of_cpu && !was_short;
}
