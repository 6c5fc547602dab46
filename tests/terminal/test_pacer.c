/* The pacer on a simulated link and clock, with a player who never stops moving. */

#include "base/random.h"
#include "support/test.h"
#include "terminal/clock.h"
#include "terminal/link/pacer.h"

enum { STEP = 250, RING = 4096, PROBE = 7, ROUGHEST_FRAME = 300, EXACT_FRAME = 100000 };

static const double MBIT = 125000; /* bytes a second */

struct link {
    double rate;
    int64_t round_trip;
    uint32_t jitter;
    int64_t batch; /* the terminal reads its input only this often */
    bool silent;
    int answers_to_lose;
    size_t largest_frame;

    struct pacer pacer;
    int64_t now;
    uint64_t seed;
    struct write {
        int64_t follows; /* the frame before was written then */
        size_t size;
        double unsent;
        int64_t answered_at;
    } writes[RING];
    size_t written;
    size_t crossed;
    size_t answered;
    int64_t frame_at;
};

/* Of the frames that crossed in some stretch of time. */
struct outcome {
    double fps;
    double used; /* the share of the link */
    double bytes_a_second;
    int64_t worst_lag; /* in milliseconds, from the unluckiest key to the screen */
};

static struct link *link_of(double mbit, int64_t round_trip_ms, struct pacer_limits limits)
{
    static struct link link;
    link = (struct link){.rate = mbit * MBIT,
                         .round_trip = round_trip_ms * MILLISECOND + 100,
                         .largest_frame = EXACT_FRAME,
                         .pacer = pacer_start(limits),
                         .now = SECOND,
                         .frame_at = SECOND};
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
        if (write->unsent > 0) {
            break;
        }
        write->answered_at = link->now + link->round_trip + random_below(&link->seed, link->jitter);
        write->answered_at += link->batch ? link->batch - write->answered_at % link->batch : 0;
        link->crossed++;
        if (write->size > PROBE) {
            const int64_t lag = (link->now + link->round_trip - write->follows) / MILLISECOND;
            outcome->worst_lag = MAX(outcome->worst_lag, lag);
            outcome->fps++;
        }
    }
}

static void answer(struct link *link)
{
    for (; link->answered < link->crossed; link->answered++) {
        const struct write *const write = &link->writes[link->answered % RING];
        if (write->answered_at > link->now) {
            return;
        }
        if (link->answers_to_lose) {
            link->answers_to_lose--;
        } else if (!link->silent) {
            (write->size > PROBE ? pacer_acknowledged : pacer_probe_answered)(&link->pacer,
                                                                              link->now);
        }
    }
}

/* As in play, where an encoder misses its budget a little. */
static void send(struct link *link)
{
    struct pacer *const pacer = &link->pacer;
    const int64_t now = link->now;
    const int64_t frame_at =
        pacer->answers || pacer->limits.max_rate ? pacer_next_frame(pacer, now) : NEVER;
    const bool is_probe =
        pacer_next_probe(pacer, now) <= now && (frame_at == NEVER || frame_at <= now);
    if (!is_probe && frame_at > now) {
        return;
    }
    const size_t fitted = pacer_budget(pacer, now) * (85 + random_below(&link->seed, 30)) / 100;
    const size_t size = is_probe ? PROBE : CLAMP(fitted, ROUGHEST_FRAME, link->largest_frame);
    link->writes[link->written++ % RING] = (struct write){link->frame_at, size, (double)size, 0};
    if (is_probe) {
        pacer_probed(pacer, now);
    } else {
        pacer_asked(pacer, now, size);
        pacer_sent(pacer, now, size);
        link->frame_at = now;
    }
}

static struct outcome run(struct link *link, double seconds)
{
    struct outcome outcome = {0};
    for (const int64_t end = link->now + (int64_t)(seconds * SECOND); link->now < end;
         link->now += STEP) {
        answer(link);
        send(link);
        carry(link, &outcome);
    }
    outcome.fps /= seconds;
    outcome.bytes_a_second /= seconds;
    outcome.used = link->rate > 0 ? outcome.bytes_a_second / link->rate : 0;
    return outcome;
}

static double unsent(const struct link *link)
{
    double bytes = 0;
    for (size_t i = link->crossed; i < link->written; i++) {
        bytes += link->writes[i % RING].unsent;
    }
    return bytes;
}

/* `most_ms` is the lag beyond the round trip. */
static void assert_prompt(struct link *link, double least_fps, double least_used, int64_t most_ms)
{
    const struct outcome outcome = run(link, 2);
    const int64_t lag = outcome.worst_lag - link->round_trip / MILLISECOND;
    ck_assert_msg(outcome.fps >= least_fps && outcome.used >= least_used && lag <= most_ms,
                  "%.1f fps, %.2f of the link, %d ms beyond the round trip", outcome.fps,
                  outcome.used, (int)lag);
}

static const struct {
    double mbit;
    int64_t round_trip_ms;
    double fps;
    int64_t lag_ms;
} LINKS[] = {{10, 40, 58, 40}, {1, 80, 28, 80},   {0.25, 200, 15, 140}, {3, 0, 42, 55},
             {1, 600, 28, 80}, {10, 300, 55, 42}, {0.056, 150, 8, 260}, {2, 1200, 36, 65}};

TEST_EACH(it_fills_any_link_without_a_queue, LINKS)
{
    struct link *const link =
        link_of(LINKS[_i].mbit, LINKS[_i].round_trip_ms, (struct pacer_limits){0});
    run(link, 2 + (double)LINKS[_i].round_trip_ms / 100);
    for (int i = 0; i < 15; i++) {
        assert_prompt(link, LINKS[_i].fps, 0.75, LINKS[_i].lag_ms);
    }
}

TEST_TIMES(a_fast_terminal_gets_whole_frames_at_sixty_a_second_or_as_stated, 2)
{
    const int32_t fps = _i ? 120 : 60;
    struct link *const link = link_of(1000, 0, (struct pacer_limits){.fps = _i * fps});
    run(link, 0.3);
    const struct outcome outcome = run(link, 2);
    ck_assert_double_eq_tol(outcome.fps, fps, 1);
    ck_assert_double_gt(outcome.bytes_a_second, (fps - 1.0) * EXACT_FRAME);
}

TEST_TIMES(it_follows_a_drop_to_a_tenth_and_forgets_it_in_about_a_minute, 8)
{
    struct link *const link =
        link_of(_i % 2 ? 2.5 : 10, _i % 2 ? 80 : 40, (struct pacer_limits){0});
    run(link, 4 + _i * 0.013);
    link->rate /= 10;
    run(link, 2);
    assert_prompt(link, _i % 2 ? 15 : 28, 0.7, _i % 2 ? 160 : 90);
    link->rate *= 10;
    run(link, 2);
    assert_prompt(link, _i % 2 ? 25 : 50, 0.25, 60);
    run(link, 55);
    assert_prompt(link, _i % 2 ? 40 : 55, 0.75, 60);
}

static const struct {
    double fast, slow;
    int64_t round_trip_ms;
    double seconds;
} SWINGS[] = {{10, 0.25, 80, 4}, {10, 0.25, 20, 2},  {50, 0.5, 40, 5}, {5, 0.25, 200, 7},
              {2, 0.1, 80, 4},   {20, 1, 150, 15.3}, {100, 1, 5, 3},   {3, 0.5, 300, 4}};

TEST_EACH(after_the_first_drop_none_costs_a_second, SWINGS)
{
    struct link *const link = link_of(1, SWINGS[_i].round_trip_ms, (struct pacer_limits){0});
    for (int turn = 0; turn < 20; turn++) {
        link->rate = (turn % 2 ? SWINGS[_i].slow : SWINGS[_i].fast) * MBIT;
        const struct outcome outcome = run(link, SWINGS[_i].seconds);
        ck_assert_msg(turn < 3 || outcome.worst_lag < 1000, "%d ms in turn %d",
                      (int)outcome.worst_lag, turn);
        ck_assert(turn % 2 || outcome.bytes_a_second > SWINGS[_i].slow * MBIT);
    }
}

TEST_TIMES(it_follows_the_round_trip_up_and_down, 3)
{
    struct link *const link = link_of(2, 40, (struct pacer_limits){0});
    run(link, 3);
    link->round_trip = (int64_t[]){55, 250, 1500}[_i] * MILLISECOND;
    run(link, _i < 2 ? 4 : 15);
    assert_prompt(link, 34, 0.7, 80);
    link->round_trip = 20 * MILLISECOND;
    run(link, 4);
    assert_prompt(link, 34, 0.7, _i ? 80 : 100); /* a small fall may leave the lag as it was */
}

TEST_TIMES(jitter_is_not_taken_for_a_slow_link, 6)
{
    struct link *const link = link_of(_i % 2 ? 1 : 10, 30, (struct pacer_limits){0});
    link->jitter = (uint32_t)((10 + _i / 2 * 20) * MILLISECOND);
    run(link, 4);
    const struct outcome outcome = run(link, 60);
    ck_assert_msg(outcome.fps > (_i % 2 ? 25 : 45) && outcome.used > (_i < 4 ? 0.7 : 0.4) &&
                      outcome.worst_lag < 250,
                  "%.1f fps, %.2f of the link, %d ms", outcome.fps, outcome.used,
                  (int)outcome.worst_lag);
}

TEST_TIMES(a_terminal_that_reads_in_batches_is_not_taken_for_a_slow_link, 6)
{
    struct link *const link = link_of(_i < 3 ? 400 : 30, _i < 3 ? 0 : 40, (struct pacer_limits){0});
    link->batch = (int64_t[]){16667, 25130, 40130}[_i % 3];
    link->jitter = 2 * MILLISECOND;
    link->largest_frame = 30000;
    run(link, 2);
    ck_assert_double_gt(run(link, 30).bytes_a_second, 35 * 30000);
}

TEST(small_frames_leave_the_rate_as_it_was_measured)
{
    struct link *const link = link_of(2, 30, (struct pacer_limits){0});
    link->jitter = 15 * MILLISECOND;
    run(link, 4);
    link->largest_frame = ROUGHEST_FRAME;
    run(link, 60);
    link->largest_frame = EXACT_FRAME;
    assert_prompt(link, 30, 0.6, 100);
}

TEST_TIMES(nothing_piles_up_in_an_outage_of_any_length_and_it_is_no_drop, 6)
{
    struct link *const link = link_of(_i % 2 ? 10 : 0.5, 80, (struct pacer_limits){0});
    const double rate = link->rate;
    run(link, 3);
    link->rate = 0;
    run(link, (double[]){0.3, 30, 1200}[_i / 2]);
    ck_assert_double_lt(unsent(link), rate / 5);
    link->rate = rate;
    run(link, 0.6);
    assert_prompt(link, _i % 2 ? 52 : 20, 0.7, 130);
}

TEST_TIMES(lost_answers_are_got_over_within_three_seconds, 10)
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
    ck_assert_double_gt(run(link, 3).fps, 5);
    assert_prompt(link, 34, 0.7, 80);
}

TEST(in_silence_the_stated_rate_holds)
{
    struct link *const link = link_of(100, 10, (struct pacer_limits){.max_rate = 50000});
    link->silent = true;
    ck_assert_double_eq_tol(run(link, 120).bytes_a_second, 50000, 1000);
}

TEST_TIMES(under_a_cap_a_stated_frame_rate_is_kept, 2)
{
    const int32_t fps = _i ? 50 : 10;
    struct link *const link = link_of(100, 10, (struct pacer_limits){fps, .max_rate = 50000});
    run(link, 1);
    const struct outcome outcome = run(link, 10);
    ck_assert(outcome.fps > 0.9 * fps && outcome.fps <= fps + 0.1);
    ck_assert(outcome.bytes_a_second > 42000 && outcome.bytes_a_second <= 50500);
}
