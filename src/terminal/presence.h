/* What becomes of a player who does nothing. Pure. */
#ifndef TERMINAL_PRESENCE_H
#define TERMINAL_PRESENCE_H

#include "base/report.h"
#include "terminal/clock.h"

enum presence {
    PRESENCE_IDLE, /* gets few and small frames */
    PRESENCE_AWAY, /* a game that is played alone pauses */
    PRESENCE_GONE, /* a guest is dropped */
};

enum { IDLE_SECONDS = 20, AWAY_SECONDS = 60, GONE_SECONDS = 300 };
enum { UNREAD_SECONDS = 60 }; /* after which a guest who takes no output is dropped too */

/* When a player who last did something at `used_at` comes to be that. */
int64_t presence_begins(enum presence presence, int64_t used_at);

/* When a guest is to be dropped, whose terminal has taken nothing since then, or NEVER. */
int64_t presence_dropped_at(int64_t used_at, int64_t stalled_since);
void presence_report_drop(int64_t used_at, int64_t now, struct cub3d_report *report);

#endif
