/* A session whose player last did something long ago. Nothing here writes to a terminal. */
#include "support/test.h"
#include "terminal/session.h"

static struct session session;

/* On a fast link that has been measured. Returns the time. */
static int64_t start(bool guest, int64_t idle_seconds)
{
    const int64_t now = clock_now();
    session =
        (struct session){.entered = true, .guest = guest, .used_at = now - idle_seconds * SECOND};
    session.link = link_start((struct pacer_limits){0}, &session.clues);
    session.link.answering = session.link.pacer.answers = true;
    session.link.pacer.estimate.rate = 1e8;
    return now;
}

static bool is_dropped_for(const char *reason)
{
    struct cub3d_report report = {0};
    session_report_drop(&session, &report);
    const bool is_reported = report.count && strstr(report.items->message, reason);
    cub3d_report_clear(&report);
    return is_reported && session_is_over(&session);
}

TEST(an_idle_player_gets_four_small_frames_a_second_until_the_next_key)
{
    const int64_t now = start(false, IDLE_SECONDS);
    pacer_sent(&session.link.pacer, now, 100);
    ck_assert_int_gt(session_next_frame(&session, now), now + SECOND / 5);
    ck_assert_uint_le(pacer_budget(&session.link.pacer, now), 5001);
    ck_assert(!session_is_away(&session, now));
    ck_assert(session_is_away(&session, now + (AWAY_SECONDS - IDLE_SECONDS) * SECOND));

    session_keep_awake(&session, now);
    ck_assert_int_lt(session_next_frame(&session, now), now + SECOND / 50);
    ck_assert_uint_gt(pacer_budget(&session.link.pacer, now), 1000000);
}

TEST(only_a_guest_is_dropped_for_staying_idle)
{
    start(false, GONE_SECONDS);
    ck_assert(!session_is_over(&session));
    start(true, GONE_SECONDS - 100);
    ck_assert(!session_is_over(&session));
    start(true, GONE_SECONDS);
    ck_assert(is_dropped_for("no key was pressed for 300 seconds"));
}

TEST_TIMES(a_guest_who_takes_no_output_is_dropped_whatever_they_type, 2)
{
    const int64_t long_ago = start(true, 0) - UNREAD_SECONDS * SECOND;
    session.link.pacer.acknowledged_at = long_ago;
    if (_i) {
        pacer_asked(&session.link.pacer, long_ago, 1000);
    } else {
        buffer_add_text(&session.link.queue, "stuck");
        session.link.written_at = long_ago;
    }
    ck_assert(is_dropped_for("took no output for 60 seconds"));
    link_free(&session.link);
}
