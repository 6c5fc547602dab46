/* Hold inference, against a simulated keyboard and clock. */
#include "base/random.h"
#include "controls/holds.h"
#include "support/arena.h"
#include "terminal/clock.h"

enum { MAX_TICKS = 1200, JITTER_MS = 30 };

static const int DELAYS_MS[] = {200, 250, 300, 400, 500, 600, 660};
static const int INTERVALS_MS[] = {20, 33, 40, 90};
enum { KEYBOARDS = COUNT_OF(DELAYS_MS) * COUNT_OF(INTERVALS_MS) };

static struct holds holds;
static struct cub3d_command commands[MAX_TICKS];
static int ticks;
static int delay_ms = 500, interval_ms = 33;
static uint64_t seed;
static struct cub3d_game *game; /* if there is one, the commands drive it */

static int64_t time_of(int ms)
{
    return 1000 * SECOND + ms * MILLISECOND;
}

static int tick_at(int ms)
{
    return ms * CUB3D_TICKS_PER_SECOND / 1000;
}

static void run_until(int ms)
{
    for (; ticks < tick_at(ms); ticks++) {
        if (game) {
            taps_aim(&holds.taps, game);
        }
        commands[(size_t)ticks % MAX_TICKS] =
            holds_next_command(&holds, time_of((ticks + 1) * 1000 / CUB3D_TICKS_PER_SECOND));
        if (game) {
            cub3d_game_step(game, commands[(size_t)ticks % MAX_TICKS]);
        }
    }
}

static void choose_keyboard(int index)
{
    delay_ms = DELAYS_MS[(size_t)index % COUNT_OF(DELAYS_MS)];
    interval_ms = INTERVALS_MS[(size_t)index / COUNT_OF(DELAYS_MS)];
    seed = (uint64_t)index;
}

static void tap(enum action action, int ms)
{
    run_until(ms);
    holds_type(&holds, action, time_of(ms));
}

/* Until the key goes up or another goes down. Returns when the last repeat came. */
static int hold_key(enum action action, int from_ms, int to_ms)
{
    int last = from_ms;
    tap(action, from_ms);
    for (int ms = from_ms + delay_ms; ms + JITTER_MS < to_ms; ms += interval_ms) {
        const int arrival = ms + (int)random_below(&seed, JITTER_MS);
        last = MAX(last, arrival);
        tap(action, last);
    }
    return last;
}

static int32_t turn_between(int from_ms, int to_ms)
{
    run_until(to_ms);
    int32_t turn = 0;
    for (int tick = tick_at(from_ms); tick < tick_at(to_ms); tick++) {
        turn += commands[tick].turn;
    }
    return turn;
}

static void assert_forward(int from_ms, int to_ms, int least, int most)
{
    run_until(to_ms);
    for (int tick = tick_at(from_ms); tick < tick_at(to_ms); tick++) {
        ck_assert_msg(commands[tick].forward >= least && commands[tick].forward <= most,
                      "forward is %d at tick %d", commands[tick].forward, tick);
    }
}

TEST_TIMES(a_tap_turns_about_8_degrees_before_and_after_learning, KEYBOARDS)
{
    choose_keyboard(_i);
    tap(ACTION_TURN_RIGHT, 0);
    ck_assert_double_eq_tol(turn_between(0, 2000), 8 * CUB3D_DEGREE, CUB3D_DEGREE);
    hold_key(ACTION_TURN_LEFT, 2000, 4000);
    tap(ACTION_TURN_RIGHT, 5000);
    ck_assert_double_eq_tol(turn_between(5000, 7000), 8 * CUB3D_DEGREE, CUB3D_DEGREE);
    ck_assert_int_eq(turn_between(5000 + delay_ms + 170, 7000), 0);
    ck_assert(holds_are_idle(&holds));
}

static const int TAP_GAPS_MS[] = {0, 12, 60, 100, 125, 160, 200, 350, 700};

TEST_EACH(each_tap_counts_in_full, TAP_GAPS_MS)
{
    for (int i = 0; i < 5; i++) {
        tap(ACTION_TURN_RIGHT, i * TAP_GAPS_MS[_i]);
    }
    tap(ACTION_TURN_LEFT, 5 * TAP_GAPS_MS[_i]);
    ck_assert_int_eq(turn_between(0, 6000), (intmax_t)32 * CUB3D_DEGREE);
    ck_assert(holds_are_idle(&holds));
}

TEST(a_tap_stops_on_a_doorway_and_the_next_goes_on)
{
    arena_scene("11111111\n10000011\n1E0000D1\n10000011\n11111111\n");
    game = arena_start_at(1.5, 2.5, 77);
    static const int DEGREES[] = {85, 90, 98};
    for (int i = 0; i < 3; i++) {
        tap(ACTION_TURN_RIGHT, i * 1000);
        run_until(i * 1000 + 990);
        ck_assert_int_eq(cub3d_game_status(game).angle, (intmax_t)DEGREES[i] * CUB3D_DEGREE);
    }
    holds_hear(&holds, &(struct key_event){'j', .stroke = STROKE_PRESS}, ACTION_TURN_LEFT,
               time_of(2990));
    run_until(3130);
    ck_assert_int_eq(cub3d_game_status(game).angle, (intmax_t)90 * CUB3D_DEGREE);
    run_until(3600);
    ck_assert_int_lt(cub3d_game_status(game).angle, (intmax_t)45 * CUB3D_DEGREE);
}

TEST(a_tap_of_fire_is_one_shot_even_while_the_last_cools)
{
    game = arena_field(5, 20);
    tap(ACTION_FIRE, 0);
    tap(ACTION_FIRE, 200);
    tap(ACTION_FIRE, 2000);
    run_until(4000);
    ck_assert_uint_eq(cub3d_game_status(game).shots, 3);
}

TEST_TIMES(a_hold_never_stops_dead_and_ends_within_150_ms, KEYBOARDS)
{
    choose_keyboard(_i);
    for (int start = 0; start < 12000; start += 3000) {
        const int last = hold_key(ACTION_TURN_RIGHT, start, start + 2000);
        ck_assert_int_eq(turn_between(last + 150, start + 3000), 0);
        for (int tick = tick_at(start); tick < tick_at(last); tick++) {
            ck_assert_int_gt(commands[tick].turn, 0);
        }
        ck_assert_int_gt(turn_between(start + 900, start + 1900), (intmax_t)115 * CUB3D_DEGREE);
    }
}

TEST_TIMES(turning_while_walking_keeps_walking_until_just_after_the_turn, KEYBOARDS)
{
    choose_keyboard(_i);
    const int turned = hold_key(ACTION_FORWARD, 0, 1500) + 10;
    const int last = hold_key(ACTION_TURN_LEFT, turned, 4000);
    assert_forward(turned, last, CUB3D_FULL_THRUST, CUB3D_FULL_THRUST);
    assert_forward(last + 320, 6000, 0, 0);
}

TEST(the_opposite_key_ends_a_carried_walk)
{
    hold_key(ACTION_FORWARD, 0, 1000);
    hold_key(ACTION_TURN_LEFT, 1000, 2000);
    tap(ACTION_BACK, 2000);
    assert_forward(2000, 4000, -CUB3D_FULL_THRUST, 0);
}

TEST(two_keys_pressed_together_both_hold)
{
    tap(ACTION_FORWARD, 0);
    hold_key(ACTION_TURN_RIGHT, 20, 2000);
    assert_forward(0, 700, 1, CUB3D_FULL_THRUST);
    assert_forward(700, 1900, CUB3D_FULL_THRUST, CUB3D_FULL_THRUST);
}

TEST(a_step_and_then_a_glance_is_no_run)
{
    tap(ACTION_FORWARD, 0);
    tap(ACTION_TURN_RIGHT, 300);
    assert_forward(300, 2000, 0, CUB3D_FULL_THRUST / 4);
}

TEST(quick_taps_and_a_hiccup_teach_no_short_delay)
{
    for (int ms = 0; ms < 1000; ms += 200) {
        tap(ACTION_TURN_RIGHT, ms);
    }
    ck_assert_int_le(turn_between(0, 2000), (intmax_t)5 * 12 * CUB3D_DEGREE);
    hold_key(ACTION_FORWARD, 3000, 4000);
    for (int ms = 4200; ms < 4500; ms += interval_ms) {
        tap(ACTION_FORWARD, ms);
    }
    ck_assert_int_ge(holds.repeat_delay, delay_ms * MILLISECOND);
}

TEST_TIMES(a_held_use_key_acts_once_and_two_taps_twice, KEYBOARDS)
{
    choose_keyboard(_i);
    hold_key(ACTION_USE, 0, 2000);
    tap(ACTION_USE, 4000);
    tap(ACTION_USE, 4400);
    run_until(6000);
    int uses[2] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        uses[tick >= tick_at(4000)] += commands[tick].use;
    }
    ck_assert_int_eq(uses[0], 1);
    ck_assert_int_eq(uses[1], 2);
}

static void report(uint32_t code, enum action action, enum stroke stroke, int ms)
{
    run_until(ms);
    holds_hear(&holds, &(struct key_event){code, .stroke = stroke}, action, time_of(ms));
}

static void report_repeats(uint32_t code, enum action action, int from_ms, int to_ms)
{
    for (int ms = from_ms; ms < to_ms; ms += interval_ms) {
        report(code, action, STROKE_REPEAT, ms);
    }
}

TEST(true_releases_give_any_chord_and_lose_no_short_press)
{
    report('w', ACTION_FORWARD, STROKE_PRESS, 0);
    report('k', ACTION_FORWARD, STROKE_PRESS, 0);
    report(KEYCODE_SHIFT, ACTION_RUN, STROKE_PRESS, 0);
    report(' ', ACTION_FIRE, STROKE_PRESS, 0);
    report(' ', ACTION_FIRE, STROKE_RELEASE, 0);
    report('k', ACTION_FORWARD, STROKE_RELEASE, 0);
    report('l', ACTION_TURN_RIGHT, STROKE_PRESS, 3000);
    report_repeats('l', ACTION_TURN_RIGHT, 3600, 12000);
    assert_forward(0, 12000, CUB3D_FULL_THRUST, CUB3D_FULL_THRUST);
    ck_assert(commands[0].fire && !commands[1].fire && commands[700].run && commands[700].turn);
    report('w', ACTION_FORWARD, STROKE_RELEASE, 12000);
    assert_forward(12000, 12100, 0, 0);
    holds_release_all(&holds);
    ck_assert(holds_are_idle(&holds));
}

static const int STOPS_MS[] = {2100, 3600, 8100};

TEST_EACH(a_key_whose_release_is_lost_stops, STOPS_MS)
{
    report('w', ACTION_FORWARD, STROKE_PRESS, 0);
    report_repeats('w', ACTION_FORWARD, 500, _i ? 3000 : 0);
    if (_i == 2) {
        report('m', ACTION_NONE, STROKE_PRESS, 3000);
    }
    assert_forward(0, STOPS_MS[_i] - 300, CUB3D_FULL_THRUST, CUB3D_FULL_THRUST);
    assert_forward(STOPS_MS[_i], 10000, 0, 0);
    ck_assert(holds_are_idle(&holds));
}

TEST(it_stops_even_if_other_keys_go_on)
{
    report('w', ACTION_FORWARD, STROKE_PRESS, 0);
    report('l', ACTION_TURN_RIGHT, STROKE_PRESS, 100);
    report_repeats('l', ACTION_TURN_RIGHT, 600, 61000);
    const struct cub3d_command command = holds_next_command(&holds, time_of(61000));
    ck_assert(command.turn && !command.forward);
}

TEST_TIMES(a_release_under_another_name_is_a_release, 2)
{
    report(KEYCODE_LEFT, ACTION_TURN_LEFT, STROKE_PRESS, 0);
    report('z', ACTION_FORWARD, STROKE_PRESS, 0);
    report_repeats('w', ACTION_NONE, 300, _i ? 400 : 0);
    report('w', ACTION_NONE, STROKE_RELEASE, 400);
    assert_forward(400, 1000, 0, 0);
    ck_assert_int_lt(commands[tick_at(900)].turn, 0);
}

TEST(an_auto_walk_outlasts_turns_but_not_a_walking_key)
{
    holds.auto_walk = true;
    hold_key(ACTION_TURN_LEFT, 100, 1000);
    assert_forward(0, 3000, CUB3D_FULL_THRUST, CUB3D_FULL_THRUST);
    tap(ACTION_FORWARD, 3000);
    assert_forward(4000, 5000, 0, 0);
}
