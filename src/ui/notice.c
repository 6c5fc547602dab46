#include "ui/notice.h"

#include "terminal/clock.h"

enum { NOTICE_FOR = 1500 * MILLISECOND, INSIST_FOR = 4 * SECOND };

void notice_show(struct notice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&notice->text, 0);
    buffer_vprintf(&notice->text, format, arguments);
    va_end(arguments);
    notice->until = 0;
    notice->insists = false;
}

void notice_insist(struct notice *notice, const char *text)
{
    notice_show(notice, "%s", text);
    notice->insists = true;
}

void notice_drawn(struct notice *notice, int64_t now)
{
    if (notice->text.size && !notice->until) {
        notice->until = now + (notice->insists ? INSIST_FOR : NOTICE_FOR);
    }
}

void notice_dismiss(struct notice *notice, int64_t now)
{
    if (!notice->insists) {
        notice->until = notice->text.size ? now : 0;
    }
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
