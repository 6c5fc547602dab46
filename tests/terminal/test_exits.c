/* Every way out leaves the terminal as it was, and the replay saved. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/console.h"

#define SAVING WORDS("room.cub", "--save-replay=run.replay")

/* With every mode on that there is, and frames in flight. */
static struct console *play_in_full_swing(void)
{
    struct console *const console = console_play((struct launch){SAVING, .answers = &KITTY});
    console_type(console, "\033[102u\033[108u");
    console_until(console, console_count(console, "\033[?1003h") && console_frames(console) > 5);
    return console;
}

static void assert_replay_turns(void)
{
    struct buffer replay = read_file("run.replay");
    assert_contains(replay.data, "turn-right");
    buffer_free(&replay);
}

static const char *const QUITTING_KEYS[] = {"\033", "\3", "\033[27u", "\033[99;5u"};

TEST_EACH(quitting_keys_restore_the_terminal, QUITTING_KEYS)
{
    struct console *const console = play_in_full_swing();
    console_type(console, QUITTING_KEYS[_i]);
    console_await_end(console);
    assert_replay_turns();
}

static const int SIGNALS[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGSEGV, SIGABRT, SIGFPE, SIGBUS};

TEST_EACH(signals_and_crashes_restore_the_terminal, SIGNALS)
{
    struct console *const console = play_in_full_swing();
    kill(console->pid, SIGNALS[_i]);
    console_await_restored(console);
    ck_assert_int_eq(console->status == 0, SIGNALS[_i] == SIGINT || SIGNALS[_i] == SIGHUP);
    assert_replay_turns();
    console_free(console);
}

TEST(a_replay_outlives_sigkill)
{
    struct console *const console = play_in_full_swing();
    kill(console->pid, SIGKILL);
    console_until(console, !console->running);
    assert_replay_turns();
    console_free(console);
}

TEST(quitting_sends_no_further_frame)
{
    struct console *const console = console_play((struct launch){.arguments = BARE});
    console_await_picture(console, BARE);
    console_await_quiet(console, SECOND);
    const size_t frames = console_frames(console);
    console_type(console, "v\3");
    console_await_restored(console);
    ck_assert_uint_eq(console_frames(console), frames);
    console_free(console);
}

TEST(a_closed_window_ends_the_game_even_without_a_signal)
{
    struct console *const console = play_in_full_swing();
    console_hang_up(console);
    console_until(console, !console->running);
    ck_assert_int_eq(console->status, 0);
    assert_replay_turns();
    console_free(console);
}

TEST_TIMES(suspending_restores_the_terminal_and_fg_brings_back_the_picture, 2)
{
    struct console *const console = console_play((struct launch){BARE, .answers = &KITTY});
    if (_i) {
        kill(console->pid, SIGTSTP);
    } else {
        console_type(console, "\033[122;5u");
    }
    console_await_restored(console);
    console_resize(console, 44, 11);
    console_resume(console);
    console_await_picture(console, BARE);
    ck_assert_uint_eq(console_count(console, "\033[>11u"), 2);
    ck_assert_uint_eq(console_count(console, "\033[?1002h"), 2);
    console_quit(console);
}

TEST(a_guest_can_neither_suspend_nor_write_nor_be_configured)
{
    write_file(".config/cub3d-tty/config", "BIND p nothing\n");
    struct console *const console =
        console_play((struct launch){.arguments = WORDS("room.cub", "--guest")});
    kill(console->pid, SIGTSTP);
    console_type(console, "\032p");
    console_until(console, console_shows(console, "Guests can't save files"));
    ck_assert(console->running);
    ck_assert_int_ne(access("room-001.png", F_OK), 0);
    console_quit(console);
}

TEST(a_terminal_that_has_stopped_reading_cannot_hold_the_game)
{
    struct console *const console = console_start((struct launch){
        WORDS("room.cub", "--quality=exact"), .answers = &SILENT, .columns = 900, .rows = 400});
    console->read_size = 1;
    console_until(console, console_count(console, "\033[?2026h"));
    kill(console->pid, SIGTERM);
    ck_assert_int_gt(read(console->channel, &console->status, sizeof console->status), 0);
    console->running = false;
    ck_assert(WIFSIGNALED(console->status) && WTERMSIG(console->status) == SIGTERM);
    console->read_size = 1000;
    console_await_restored(console);
    console_free(console);
}

static const char *const BAD_STARTS[][3] = {
    {"nothing.cub", "TERM=xterm", "Error"},
    {"--palette=nothing.gpl", "TERM=xterm", "nothing.gpl"},
    {"--save-replay=no/folder", "TERM=xterm", "can't save a replay there"},
    {"--seed=1", "TERM=dumb", "can't move its cursor"},
};

TEST_EACH(what_can_fail_at_the_start_fails_before_the_terminal_is_touched, BAD_STARTS)
{
    struct console *const console = console_start(
        (struct launch){_i ? WORDS("room.cub", BAD_STARTS[_i][0]) : WORDS(BAD_STARTS[_i][0]),
                        WORDS(BAD_STARTS[_i][1]), .columns = 200});
    console_await_restored(console);
    console_until(console, console_shows(console, BAD_STARTS[_i][2]));
    ck_assert_int_ne(console->status, 0);
    ck_assert_uint_eq(console_count(console, "\033[?"), 0);
    console_free(console);
}
