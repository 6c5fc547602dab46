/* The game inside a real tmux, whose client is on the console. */
#include <signal.h>
#include <stdlib.h>

#include "support/console.h"

#define TMUX "-S", "socket", "-f", "tmux.conf"
#define SETTINGS                                                                                   \
    "set -g status off\nset -s escape-time 10\nset -g destroy-unattached on\nset -g "              \
    "default-shell /bin/sh\n"

/* Whatever is typed after the command has ended shows between the brackets. */
#define THEN_READ "; echo ended $?; read line; echo \"[$line]\"; read line"

static struct console *start(const char *command)
{
    return console_start(
        (struct launch){WORDS(TMUX, "new-session", command),
                        WORDS("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2", "COLORTERM"),
                        .program = "tmux", .columns = 100, .rows = 40});
}

static void finish(struct console *console)
{
    console_until(console, console_shows(console, "ended 0"));
    console_type(console, "clean\r");
    console_until(console, console_shows(console, "[clean]"));
    console_type(console, "\r");
    console_until(console, !console->running);
    console_free(console);
}

TEST_TIMES(it_plays_in_tmux_as_it_comes_sees_through_it_and_leaks_nothing, 2)
{
    write_file("tmux.conf", _i ? SETTINGS "set -gq allow-passthrough on\n" : SETTINGS);
    struct console *const console = start("'" PROGRAM "' room.cub" THEN_READ);
    console_until(console, console_shows(console, "2,6 N"));
    console_hold(console, "\033[A", "2,3 N");
    console_until(console, console_count(console, "\033[5n") > 3);
    console_resize(console, 70, 20);
    console_hold(console, "\033[C", " S ─╯");
    console_type(console, "\033");
    finish(console);
}

TEST_TIMES(the_panes_option_is_put_back_however_the_game_ends, 6)
{
    static const int SIGNALS[] = {SIGINT, SIGSEGV, SIGKILL};
    write_file("tmux.conf", SETTINGS);
    write_file("play", "echo $$ >pid; exec '" PROGRAM "' room.cub\n");
    write_file("run", "[ $1 = unset ] || tmux set -p allow-passthrough $1\n"
                      "before=$(tmux show -p); sh play; stty sane\n"
                      "until [ \"$(tmux show -p)\" = \"$before\" ]; do sleep 0.1; done\n"
                      "clear; echo as it was; sleep 60\n");
    struct console *const console = start(_i % 2 ? "sh run off" : "sh run unset");
    console_until(console, console_shows(console, "2,6 N") && console_count(console, "\033[5n"));
    struct buffer pid = read_file("pid");
    kill((pid_t)strtol(pid.data, NULL, 10), SIGNALS[_i / 2]);
    buffer_free(&pid);
    console_until(console, console_shows(console, "as it was"));
    console_free(console);
}

TEST(a_game_in_another_pane_types_nothing_into_the_active_one)
{
    write_file("tmux.conf", SETTINGS);
    struct console *const console = start("tmux split-window -d \"'" PROGRAM
                                          "' room.cub --script='turn-right 1.5'\"" THEN_READ);
    console_until(console, console_shows(console, "--max-rate lifts that"));
    console_type(console, "clean\r");
    console_until(console, console_shows(console, "[clean]"));
    ck_assert_uint_eq(console_count(console, "\033[5n"), 0);
    console_free(console);
}

TEST(doctor_knows_tmux_and_finds_passthrough)
{
    write_file("tmux.conf", SETTINGS);
    struct console *const console = start("'" PROGRAM "' doctor" THEN_READ);
    console_until(console, console_shows(console, "tmux: it answers as 84") &&
                               console_shows(console, "Passthrough  works"));
    finish(console);
}
