#include "play/scheduler.h"
#include "support/test.h"
#include "terminal/clock.h"

enum { START = SECOND, TICK = SECOND / CUB3D_TICKS_PER_SECOND };

static struct scheduler scheduler;

static void draw_first(uint32_t tick, enum motion motion, bool is_exact)
{
    scheduler_restart(&scheduler, START);
    scheduler_drawn(&scheduler, START, tick, motion, is_exact);
}

static int64_t count_ticks(enum activity activity, int64_t until)
{
    int64_t count = 0;
    for (int64_t time = 0; scheduler_take_tick(&scheduler, activity, until, &time);) {
        count++;
    }
    return count;
}

static const struct {
    enum activity activity;
    enum motion motion;
    bool is_exact;
    int64_t next;
} WAITS[] = {
    {ACTIVITY_RUNNING, MOTION_NONE, true, NEVER},
    {ACTIVITY_RUNNING, MOTION_NONE, false, START},
    {ACTIVITY_RUNNING, MOTION_FAR, true, START + SECOND},
    {ACTIVITY_RUNNING, MOTION_NEAR, true, START + SECOND / 4},
    {ACTIVITY_RUNNING, MOTION_ANIMATION, true, START + SECOND / 20}, /* from tick 5 to 8 */
    {ACTIVITY_RUNNING, MOTION_EVERY_TICK, false, START + TICK},
    {ACTIVITY_DRIVEN, MOTION_NONE, true, START + TICK},
    {ACTIVITY_PAUSED, MOTION_EVERY_TICK, true, NEVER},
    {ACTIVITY_PAUSED, MOTION_NONE, false, START},
};

TEST_EACH(the_next_frame_waits_for_what_can_change, WAITS)
{
    draw_first(5, WAITS[_i].motion, WAITS[_i].is_exact);
    ck_assert_int_eq(scheduler_next_frame(&scheduler, WAITS[_i].activity, START), WAITS[_i].next);
    scheduler_invalidate(&scheduler);
    ck_assert_int_eq(scheduler_next_frame(&scheduler, WAITS[_i].activity, START), START);
}

TEST(the_world_keeps_real_time_but_not_while_paused_or_unseen)
{
    ck_assert_int_eq(count_ticks(ACTIVITY_DRIVEN, START), 0);
    draw_first(0, MOTION_NONE, true);
    ck_assert_int_eq(count_ticks(ACTIVITY_RUNNING, START + 60 * SECOND), 3600);
    ck_assert_int_eq(count_ticks(ACTIVITY_PAUSED, START + 70 * SECOND), 0);
    ck_assert_int_eq(count_ticks(ACTIVITY_RUNNING, START + 71 * SECOND), 60);
}

TEST(a_moving_world_that_falls_far_behind_lets_the_rest_go)
{
    draw_first(0, MOTION_NEAR, true);
    ck_assert_int_eq(count_ticks(ACTIVITY_RUNNING, START + 60 * SECOND), 300);
}

TEST(the_last_tick_with_a_command_is_shown_even_if_it_ends_the_game)
{
    draw_first(0, MOTION_NONE, true);
    ck_assert_int_eq(count_ticks(ACTIVITY_DRIVEN, START + TICK), 1);
    ck_assert_int_eq(scheduler_next_frame(&scheduler, ACTIVITY_RUNNING, START + TICK),
                     START + TICK);
    ck_assert_int_eq(scheduler_next_frame(&scheduler, ACTIVITY_PAUSED, START + TICK), START + TICK);
}
