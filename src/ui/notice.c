#include "ui/notice.h"

#include "terminal/clock.h"

enum { NOTICE_FOR = 1500 * MILLISECOND };

void notice_show(struct notice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&notice->text, 0);
    buffer_vprintf(&notice->text, format, arguments);
    va_end(arguments);
    notice->until = 0;
}

void notice_drawn(struct notice *notice, int64_t now)
{
    if (notice->text.size && !notice->until) {
        notice->until = now + NOTICE_FOR;
    }
}

void notice_dismiss(struct notice *notice, int64_t now)
{
    notice->until = notice->text.size ? now : 0;
}

int64_t notice_due(const struct notice *notice)
{
    return notice->until ? notice->until : NEVER;
}

bool notice_update(struct notice *notice, int64_t now)
{
    if (now < notice_due(notice)) {
        return notice->text.size && !notice->until;
    }
    buffer_truncate(&notice->text, 0);
    notice->until = 0;
    return true;
}
