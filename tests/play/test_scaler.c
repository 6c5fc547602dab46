#include "play/scaler.h"
#include "support/test.h"
#include "terminal/clock.h"

static struct scaler scaler = {.window_columns = 300, .window_rows = 80};
static int64_t now = SECOND;

static size_t cells(void)
{
    return (size_t)scaler_side(&scaler, scaler.window_columns) *
           (size_t)scaler_side(&scaler, scaler.window_rows);
}

/* With an encoder that needs a byte for each cell. Returns how often the size changed. */
static int follow(size_t most_bytes, int64_t duration)
{
    const size_t budget = most_bytes / 3 * 2;
    int changes = 0;
    for (const int64_t end = now + duration; now < end; now += SECOND / 10) {
        scaler_count_frame(&scaler, MAX(cells(), MIN(budget, 20 * cells())), budget);
        changes += scaler_follow_link(&scaler, most_bytes, now);
    }
    return changes;
}

TEST(the_picture_shrinks_to_the_link_and_grows_back_without_flapping)
{
    ck_assert_int_eq(follow(5000, SECOND / 2) + follow(SIZE_MAX, SECOND), 0);
    ck_assert_int_eq(follow(5000, 3 * SECOND), 1);
    ck_assert(cells() <= 3000 && cells() > 1500);
    ck_assert_int_eq(follow(6500, 60 * SECOND), 0);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(follow(SIZE_MAX, 4 * SECOND) + follow(5000, 4 * SECOND), 0);
    }
    ck_assert_int_eq(follow(SIZE_MAX, 10 * SECOND), 1);
    ck_assert_int_eq(cells(), 24000);
}

TEST(a_small_window_stays_whole_on_all_but_the_worst_link)
{
    scaler = (struct scaler){.window_columns = 80, .window_rows = 24};
    ck_assert_int_eq(follow(1000, 10 * SECOND), 0);
    ck_assert_int_eq(follow(10, 10 * SECOND), 1);
    ck_assert_uint_ge(cells(), 600);
}

TEST(only_lasting_slowness_is_a_shortage_of_cpu)
{
    const int64_t period = SECOND / 60;
    for (int frame = 0; frame < 300; frame++) {
        ck_assert(!scaler_follow_cpu(&scaler, frame % 100 ? period / 2 : SECOND, period));
    }
    int changes = 0;
    for (int frame = 0; frame < 30; frame++) {
        changes += scaler_follow_cpu(&scaler, period, period);
    }
    ck_assert_int_eq(changes, 1);
}
