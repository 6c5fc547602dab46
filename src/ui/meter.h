/* The statistics line: frames and bytes a second, round trip and quality. */
#ifndef UI_METER_H
#define UI_METER_H

#include "cub3d/encoder.h"

/* Start from {0}. */
struct meter {
    int64_t began_at; /* this period; 0 between periods, while nothing is sent */
    uint32_t frames;
    size_t bytes;
    double error; /* summed over the frames */
    char text[80];
};

void meter_count(struct meter *meter, const struct cub3d_packet *packet, int64_t now);

/* When the text is next worked out; or NEVER. */
int64_t meter_due(const struct meter *meter);

/* True if the text has changed. */
bool meter_update(struct meter *meter, int64_t round_trip, int64_t now);

#endif
