/* The awkward paths between the game and its terminal. */
#include "support/console.h"

#define TURNING WORDS("room.cub", "--minimap=off", "--script=turn-right 0.5")
#define ENDLESS WORDS("room.cub", "--script=turn-right 600")
#define REMOTE "SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2"

static const struct answers PASSING_MULTIPLEXER = {"\033[0n", "\033[?1;2c", "\033[>84;0;0c",
                                                   .wrapped_status = "\033[0n",
                                                   .wrapped_cursor = "\033[9;9R"};

TEST(a_terminal_that_never_answers_gets_the_picture_and_can_quit_with_esc)
{
    struct console *const console = console_play((struct launch){TURNING, .answers = &SILENT});
    console_await_picture(console, TURNING);
    console_type(console, "\033");
    console_await_end(console);
}

TEST(an_arrow_split_after_its_esc_does_not_quit)
{
    struct console *const console = console_play((struct launch){0});
    console_await_quiet(console, 300 * MILLISECOND);
    console->holds_answers = true;
    console_type(console, "\033");
    console_until(console, console->held.size);
    console_type(console, "[C");
    console->holds_answers = false;
    console_release_answers(console);
    console_hold(console, "\033[C", "2,6 E");
    console_quit(console);
}

TEST(lost_acknowledgements_neither_freeze_the_picture_nor_the_exit)
{
    struct console *const console = console_play((struct launch){.arguments = ENDLESS});
    console->holds_answers = true;
    console_until(console, console->held.size);
    buffer_truncate(&console->held, 0);
    console->holds_answers = false;
    const size_t frames = console_frames(console);
    console_until(console, console_frames(console) > frames + 30);
    console_quit(console);
}

TEST(partial_writes_lose_nothing)
{
    const char *const *const arguments = WORDS(
        "room.cub", "--minimap=off", "--script=turn-right 0.2", "--quality=exact", "--mode=fine");
    struct console *const console =
        console_start((struct launch){arguments, .columns = 200, .rows = 50});
    console->read_size = 509;
    console_await_picture(console, WORDS("room.cub", "--script=turn-right 0.2"));
    console_quit(console);
}

TEST(a_stalled_link_is_not_filled_and_play_goes_on_after_it)
{
    struct console *const console = console_play((struct launch){.arguments = ENDLESS});
    console->holds_answers = true;
    const size_t before = console_frames(console);
    console_run_for(console, 2 * SECOND);
    const size_t during = console_frames(console);
    ck_assert_uint_lt(during - before, 30);
    console->holds_answers = false;
    console_release_answers(console);
    console_until(console, console_frames(console) > during + 30);
    console_quit(console);
}

TEST(the_exit_waits_out_a_stall)
{
    struct console *const console = console_play((struct launch){.arguments = ENDLESS});
    console->holds_answers = true;
    console_until(console, console_count(console, "\033[c\033[5n\033[c\033[5n"));
    console_type(console, "\3");
    console_until(console, console_count(console, "\033[?1049l"));
    console_run_for(console, 5 * SECOND / 2);
    console_release_answers(console);
    console_await_end(console);
}

TEST(the_exit_waits_for_answers_that_are_still_on_their_way)
{
    struct console *const console = console_play((struct launch){.arguments = ENDLESS});
    console->holds_answers = true;
    console_until(console, console->held.size);
    console_type(console, "\3");
    console_until(console, console_count(console, "\033[?1049l"));
    console_release_answers(console);
    console_await_restored(console);
    ck_assert_uint_eq(console_count(console, "^["), 0); /* as an echo would show them */
    console_await_end(console);
}

TEST(standing_still_sends_nothing_even_with_statistics)
{
    struct console *const console = console_play((struct launch){0});
    console_type(console, "il");
    console_until(console, console_shows(console, " 0 fps · 0 kB/s · "));
    console_await_quiet(console, 1200 * MILLISECOND); /* the line is worked out once a second */
    console_until(console, console_shows(console, "ms round trip · exact"));
    console_quit(console);
}

static const char *const MULTIPLEXERS[][2] = {{"TMUX=x", "\033Ptmux;\033\033[5n\033\\"},
                                              {"STY=x", "\033P\033[5n\033\\"}};

TEST_EACH(passthrough_is_used_only_while_keys_show_that_this_pane_is_active, MULTIPLEXERS)
{
    struct console *const console = console_play((struct launch){
        ENDLESS, WORDS(REMOTE, MULTIPLEXERS[_i][0]), .answers = &PASSING_MULTIPLEXER});
    for (int round = 0; round < 2; round++) {
        /* Frames go on, while the queries stop. */
        size_t queries = SIZE_MAX;
        while (queries != console_count(console, MULTIPLEXERS[_i][1])) {
            queries = console_count(console, MULTIPLEXERS[_i][1]);
            const size_t frames = console_frames(console);
            console_until(console, console_frames(console) > frames + 5);
        }
        while (console_count(console, MULTIPLEXERS[_i][1]) < queries + 3) {
            console_type(console, "w");
            console_run_for(console, 30 * MILLISECOND);
        }
    }
    console_quit(console);
}

static const struct {
    const char *option;
    const char *variable;
    const struct answers *answers;
    int64_t rate;
} CAPS[] = {{"--quality=auto", "TMUX=x", &XTERM, 40000},
            {"--quality=auto", "ZELLIJ=0", &XTERM, 50000},
            {"--quality=auto", "TMUX", &SILENT, 50000},
            {"--max-rate=20kB", "TMUX=x", &XTERM, 20000}};

TEST_EACH(a_link_that_cannot_be_seen_is_capped_and_says_so_unless_a_rate_is_given, CAPS)
{
    struct console *const console = console_play((struct launch){
        WORDS("room.cub", "--script=turn-right 600", CAPS[_i].option),
        WORDS(REMOTE, CAPS[_i].variable), CAPS[_i].answers, .columns = 80, .rows = 24});
    console_until(console, _i == 3 || console_shows(console, "--max-rate lifts that"));

    /* A slow machine only takes longer over these. */
    const int64_t began = clock_now();
    const size_t before = console->output.size, frames = console_frames(console);
    console_until(console, console_frames(console) > frames + (_i == 1 ? 8 : 40));
    const int64_t allowed = CAPS[_i].rate * (clock_now() - began) / SECOND;
    ck_assert_int_lt(console->output.size - before, allowed * 5 / 4);
    ck_assert(_i < 3 || !console_count(console, "lifts"));
    console_quit(console);
}

TEST(a_multiplexer_gets_next_to_nothing_until_the_far_end_answers)
{
    const int64_t began = clock_now();
    struct console *const console =
        console_play((struct launch){ENDLESS, WORDS(REMOTE, "TMUX=x"), .rows = 0});
    console_until(console, console_count(console, "\033Ptmux;") > 2);
    const int64_t late = MAX(clock_now() - began - 3 * SECOND / 2, 0);
    ck_assert_int_lt(console->output.size, 16000 + 50000 * late / SECOND);
    console_quit(console);
}

TEST(an_outage_behind_a_multiplexer_stops_the_frames_though_keys_stop_too)
{
    struct console *const console = console_play(
        (struct launch){ENDLESS, WORDS(REMOTE, "TMUX=x"), .answers = &PASSING_MULTIPLEXER});
    console_until(console, console_count(console, "\033[?2026l\033Ptmux;"));
    console->holds_answers = true;
    console_type(console, "w");
    console_await_quiet(console, 3 * SECOND / 2);
    const size_t frames = console_frames(console);
    console->holds_answers = false;
    console_release_answers(console);
    console_until(console, console_frames(console) > frames + 10);
    console_quit(console);
}

TEST(a_window_too_large_for_its_link_gets_a_smaller_picture_in_its_middle)
{
    struct console *const console =
        console_play((struct launch){WORDS("room.cub", "--script=turn-right 600", "--max-rate=8kB"),
                                     .columns = 250, .rows = 70});
    console_until(console, console_shows(console, "a smaller picture"));
    console_until(console, strspn(console_text(console), " \n") > (size_t)250 * 5);
    const char *const text = console_text(console);
    ck_assert_uint_gt(strspn(text, " \n") % 251, 20);
    console_quit(console);
}
