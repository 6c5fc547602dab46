#include "ui/meter.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "terminal/clock.h"

void meter_count(struct meter *meter, const struct cub3d_packet *packet, int64_t now)
{
    if (packet->size) {
        meter->began_at = meter->began_at ? meter->began_at : now;
        meter->frames++;
        meter->bytes += packet->size;
        meter->error += packet->error;
    }
}

int64_t meter_due(const struct meter *meter)
{
    return meter->began_at ? meter->began_at + SECOND : NEVER;
}

bool meter_update(struct meter *meter, int64_t round_trip, int64_t now)
{
    if (*meter->text && now < meter_due(meter)) {
        return false;
    }
    /* A lone frame is this line's own, which must not keep it changing for ever. */
    const bool moving = meter->frames > 1;
    const double per_second = moving ? (double)SECOND / (double)MAX(now - meter->began_at, 1) : 0;
    char quality[16] = "exact";
    if (moving && meter->error > 0) {
        const double decibels = 10 * log10(255.0 * 255.0 * meter->frames / meter->error);
        snprintf(quality, sizeof quality, "%.0f dB", decibels);
    }
    char trip[16] = "?";
    if (round_trip) {
        snprintf(trip, sizeof trip, "%.0f", (double)round_trip / MILLISECOND);
    }

    struct meter next = {0};
    snprintf(next.text, sizeof next.text, "%.0f fps · %.0f kB/s · %s ms round trip · %s",
             meter->frames * per_second, (double)meter->bytes * per_second / 1000, trip, quality);
    const bool changed = strcmp(next.text, meter->text) != 0;
    *meter = next;
    return changed;
}
