/*
 * What the picture gives up when the window is too large: size for the link, and the fine blocks
 * for the CPU. Pure: times come in as arguments.
 */
#ifndef PLAY_SCALER_H
#define PLAY_SCALER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start from the window's size, and the rest 0. */
struct scaler {
    int32_t window_columns;
    int32_t window_rows;
    int32_t steps;     /* by which the picture is smaller than the window */
    double cell_bytes; /* what a cell has taken in frames that could be made no smaller */
    int32_t trend;     /* 1 or -1 while there should be more or fewer */
    int64_t trend_since;
    int64_t cpu_time; /* a frame's, on average */
    bool is_short_of_cpu;
};

/* One side of the picture, for that side of the window. */
int32_t scaler_side(const struct scaler *scaler, int32_t window_side);

/* A frame took `size` bytes of its `budget`. */
void scaler_count_frame(struct scaler *scaler, size_t size, size_t budget);

/* Follows the bytes that the link can carry for each. True if the picture's size has changed. */
bool scaler_follow_link(struct scaler *scaler, size_t most_bytes, int64_t now);

/* A frame took that long, of `period`. True if this has made it short of CPU, which it stays. */
bool scaler_follow_cpu(struct scaler *scaler, int64_t cpu_time, int64_t period);

#endif
