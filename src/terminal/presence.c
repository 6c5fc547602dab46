#include "terminal/presence.h"

int64_t presence_begins(enum presence presence, int64_t used_at)
{
    static const int64_t SECONDS[] = {
        [PRESENCE_IDLE] = IDLE_SECONDS,
        [PRESENCE_AWAY] = AWAY_SECONDS,
        [PRESENCE_GONE] = GONE_SECONDS,
    };
    return used_at + SECONDS[presence] * SECOND;
}

int64_t presence_dropped_at(int64_t used_at, int64_t stalled_since)
{
    const int64_t gone = presence_begins(PRESENCE_GONE, used_at);
    return stalled_since == NEVER ? gone : MIN(gone, stalled_since + UNREAD_SECONDS * SECOND);
}

void presence_report_drop(int64_t used_at, int64_t now, struct cub3d_report *report)
{
    const bool is_gone = now >= presence_begins(PRESENCE_GONE, used_at);
    report_warning(report, place_in(NULL), "idle-guest", "the game has ended: %s for %d seconds",
                   is_gone ? "no key was pressed" : "the terminal took no output",
                   is_gone ? GONE_SECONDS : UNREAD_SECONDS);
}
