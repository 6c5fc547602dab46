/* What becomes of a player who does nothing. Pure. */
#ifndef TERMINAL_PRESENCE_H
#define TERMINAL_PRESENCE_H

#include "terminal/clock.h"

enum presence {
    PRESENCE_ACTIVE,
    PRESENCE_IDLE, /* gets few and small frames */
    PRESENCE_AWAY, /* a game that is played alone pauses */
    PRESENCE_GONE, /* a guest is dropped */
};

enum { IDLE_SECONDS = 20, AWAY_SECONDS = 60, GONE_SECONDS = 300 };
enum { UNREAD_SECONDS = 60 }; /* after which a guest who takes no output is dropped too */

/* When a player who last did something at `used_at` comes to be that. */
static inline int64_t presence_begins(enum presence presence, int64_t used_at)
{
    static const int64_t SECONDS[] = {0, IDLE_SECONDS, AWAY_SECONDS, GONE_SECONDS};
    return used_at + SECONDS[presence] * SECOND;
}

#endif
