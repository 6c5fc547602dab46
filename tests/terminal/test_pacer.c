/* The pacer on a simulated link and clock, with a player who never stops moving. */

#include "base/random.h"
#include "support/test.h"
#include "terminal/pacer.h"

static const int64_t MS = 1000;

enum { SECOND = 1000000, STEP = 250, RING = 4096, QUERY = 4, EXACT_FRAME = 100000 };

static const double MBIT = 125000; /* bytes a second */

struct link {
    double rate;
    int64_t round_trip;
    uint32_t jitter;
    bool silent;
    int answers_to_lose;

    struct pacer pacer;
    int64_t now;
    uint64_t seed;
    struct write {
        int64_t sent_at;
        size_t size;
        double unsent;
        int64_t answered_at;
    } writes[RING];
    size_t written;
    size_t crossed;
    size_t answered;
};

/* Of the frames that crossed in some stretch of time. */
struct outcome {
    double fps;
    double used; /* the share of the link */
    double bytes_a_second;
    int64_t worst_wait; /* from being written to having crossed */
};

static struct link *link_of(double mbit, int64_t round_trip_ms, struct pacer_limits limits)
{
    static struct link link;
    link =
        (struct link){.rate = mbit * MBIT, .round_trip = round_trip_ms * MS + 100, .now = SECOND};
    link.pacer = pacer_start(limits, link.round_trip);
    return &link;
}

static void carry(struct link *link, struct outcome *outcome)
{
    for (double room = link->rate * STEP / SECOND; room > 0 && link->crossed < link->written;) {
        struct write *const write = &link->writes[link->crossed % RING];
        const double part = MIN(room, write->unsent);
        room -= part;
        write->unsent -= part;
        outcome->bytes_a_second += part;
        if (write->unsent <= 0) {
            write->answered_at =
                link->now + STEP + link->round_trip + random_below(&link->seed, link->jitter);
            link->crossed++;
            outcome->fps += write->size > QUERY;
            outcome->worst_wait = MAX(outcome->worst_wait, link->now - write->sent_at);
        }
    }
}

static struct outcome run(struct link *link, double seconds)
{
    struct outcome outcome = {0};
    for (const int64_t end = link->now + (int64_t)(seconds * SECOND); link->now < end;
         link->now += STEP) {
        for (; link->answered < link->crossed &&
               link->writes[link->answered % RING].answered_at <= link->now;
             link->answered++) {
            if (link->answers_to_lose) {
                link->answers_to_lose--;
            } else if (!link->silent) {
                pacer_acknowledged(&link->pacer, link->now);
            }
        }
        if (pacer_next_frame(&link->pacer, link->now) <= link->now) {
            const size_t budget = pacer_budget(&link->pacer, link->now);
            const size_t fitted = budget * (85 + random_below(&link->seed, 30)) / 100;
            const size_t size = QUERY + (budget ? CLAMP(fitted, 100, EXACT_FRAME) : 0);
            link->writes[link->written++ % RING] = (struct write){link->now, size, (double)size, 0};
            pacer_sent(&link->pacer, link->now, size);
        }
        carry(link, &outcome);
    }
    outcome.fps /= seconds;
    outcome.bytes_a_second /= seconds;
    outcome.used = link->rate > 0 ? outcome.bytes_a_second / link->rate : 0;
    return outcome;
}

static void assert_well_used(struct link *link, double least_fps, int64_t most_wait_ms)
{
    const struct outcome outcome = run(link, 2);
    ck_assert_msg(outcome.fps >= least_fps && outcome.used > 0.7 &&
                      outcome.worst_wait <= most_wait_ms * MS,
                  "%.1f fps, %.2f of the link, waits of %d ms", outcome.fps, outcome.used,
                  (int)(outcome.worst_wait / MS));
}

START_TEST(it_fills_any_link_without_a_queue)
{
    static const struct {
        double mbit;
        int64_t round_trip_ms;
        double fps;
        int64_t wait_ms;
    } LINKS[] = {{10, 40, 29, 45}, {1, 80, 18, 70},   {0.25, 200, 10, 120}, {3, 0, 24, 55},
                 {1, 600, 18, 70}, {10, 300, 29, 45}, {0.056, 150, 5, 220}};
    struct link *const link =
        link_of(LINKS[_i].mbit, LINKS[_i].round_trip_ms, (struct pacer_limits){0});
    run(link, 3);
    for (int i = 0; i < 15; i++) {
        assert_well_used(link, LINKS[_i].fps, LINKS[_i].wait_ms);
    }
}
END_TEST

START_TEST(a_fast_terminal_gets_whole_frames_at_sixty_a_second)
{
    struct link *const link = link_of(1000, 0, (struct pacer_limits){0});
    run(link, 0.3);
    const struct outcome outcome = run(link, 2);
    ck_assert_double_eq_tol(outcome.fps, 60, 1);
    ck_assert_double_gt(outcome.bytes_a_second, 59.0 * EXACT_FRAME);
}
END_TEST

START_TEST(it_follows_a_drop_to_a_tenth_and_back_each_within_two_seconds)
{
    struct link *const link =
        link_of(_i % 2 ? 2.5 : 10, _i % 2 ? 80 : 40, (struct pacer_limits){0});
    run(link, 4 + _i * 0.013);
    link->rate /= 10;
    run(link, 2);
    assert_well_used(link, _i % 2 ? 10 : 18, _i % 2 ? 130 : 80);
    link->rate *= 10;
    run(link, 2);
    assert_well_used(link, _i % 2 ? 22 : 29, 60);
}
END_TEST

START_TEST(it_follows_the_round_trip_up_and_down)
{
    struct link *const link = link_of(2, 40, (struct pacer_limits){0});
    run(link, 3);
    link->round_trip = 250 * MS;
    run(link, 4);
    assert_well_used(link, 20, 90);
    link->round_trip = 20 * MS;
    run(link, 3);
    assert_well_used(link, 20, 90);
}
END_TEST

START_TEST(jitter_is_not_taken_for_a_slow_link)
{
    struct link *const link = link_of(10, 30, (struct pacer_limits){0});
    link->jitter = (uint32_t)(30 * MS);
    run(link, 4);
    const struct outcome outcome = run(link, 20);
    ck_assert_double_gt(outcome.fps, 27);
    ck_assert_double_gt(outcome.used, 0.7);
    ck_assert_int_lt(outcome.worst_wait, 100 * MS);
}
END_TEST

START_TEST(a_stall_queues_next_to_nothing_and_is_soon_forgotten)
{
    struct link *const link = link_of(1, 80, (struct pacer_limits){0});
    run(link, 3);
    link->rate = 0;
    run(link, 10);
    link->rate = MBIT;
    run(link, 0.3);
    ck_assert_int_lt(run(link, 1.7).worst_wait, 100 * MS);
    assert_well_used(link, 18, 70);
}
END_TEST

START_TEST(lost_answers_are_got_over_within_two_seconds)
{
    struct link *const link = link_of(2, _i % 2 ? 80 : 0, (struct pacer_limits){0});
    run(link, 3);
    if (_i < 6) {
        link->answers_to_lose = 1 + _i / 2 * 2;
    } else {
        link->silent = true;
        run(link, _i < 8 ? 1 : 8);
        link->silent = false;
    }
    ck_assert_double_gt(run(link, 2).fps, 5);
    assert_well_used(link, 20, 110);
}
END_TEST

START_TEST(silence_gets_the_safe_rate_or_the_stated_one)
{
    const struct pacer_limits limits = {.max_rate = _i ? 500000 : 0};
    struct link *const link = link_of(100, 10, limits);
    link->silent = true;
    link->pacer = pacer_start(limits, 0);
    const double expected = _i ? 500000 : PACER_SAFE_RATE;
    ck_assert_double_eq_tol(run(link, 30).bytes_a_second, expected, expected / 50);
}
END_TEST

START_TEST(under_a_cap_a_stated_frame_rate_is_kept)
{
    struct link *const link =
        link_of(100, 10, (struct pacer_limits){.fps = 50, .max_rate = PACER_SAFE_RATE});
    run(link, 1);
    ck_assert_double_eq_tol(run(link, 10).fps, 48, 2);
}
END_TEST

START_TEST(a_terminal_that_ceases_to_answer_is_drawn_on_again)
{
    struct link *const link = link_of(100, 10, (struct pacer_limits){0});
    run(link, 1);
    link->silent = true;
    run(link, 16);
    ck_assert_double_gt(run(link, 2).fps, 15);
}
END_TEST

START_TEST(limits_hold_on_a_fast_link)
{
    struct link *const link = link_of(100, 10, (struct pacer_limits){.fps = 10, .max_rate = 50000});
    const struct outcome outcome = run(link, 10);
    ck_assert(outcome.fps > 9 && outcome.fps <= 10.1);
    ck_assert(outcome.bytes_a_second > 40000 && outcome.bytes_a_second <= 50500);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_fills_any_link_without_a_queue, 0, 7);
    tcase_add_test(tests, a_fast_terminal_gets_whole_frames_at_sixty_a_second);
    tcase_add_loop_test(tests, it_follows_a_drop_to_a_tenth_and_back_each_within_two_seconds, 0, 8);
    tcase_add_test(tests, it_follows_the_round_trip_up_and_down);
    tcase_add_test(tests, jitter_is_not_taken_for_a_slow_link);
    tcase_add_test(tests, a_stall_queues_next_to_nothing_and_is_soon_forgotten);
    tcase_add_loop_test(tests, lost_answers_are_got_over_within_two_seconds, 0, 10);
    tcase_add_loop_test(tests, silence_gets_the_safe_rate_or_the_stated_one, 0, 2);
    tcase_add_test(tests, a_terminal_that_ceases_to_answer_is_drawn_on_again);
    tcase_add_test(tests, under_a_cap_a_stated_frame_rate_is_kept);
    tcase_add_test(tests, limits_hold_on_a_fast_link);
}
