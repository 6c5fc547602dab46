/* A line that shows for a moment, counted from when it is first drawn. */
#ifndef UI_NOTICE_H
#define UI_NOTICE_H

#include "base/buffer.h"

/* Start from {0}. */
struct notice {
    struct buffer text; /* a pane's; empty with no notice */
    int64_t until;      /* 0 until it has been drawn */
    bool insists;
};

void notice_show(struct notice *notice, const char *format, ...) PRINTF_LIKE(2);

/* One that stays for longer, whatever keys are pressed. */
void notice_insist(struct notice *notice, const char *text);

void notice_drawn(struct notice *notice, int64_t now);

/* Ends it at the next update, as when the player has moved on. */
void notice_dismiss(struct notice *notice, int64_t now);

/* When it next needs an update; or NEVER. */
int64_t notice_due(const struct notice *notice);

/* True if it has come or gone since it was last drawn. */
bool notice_update(struct notice *notice, int64_t now);

#endif
