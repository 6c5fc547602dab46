/*
 * A terminal for tests: a program on a pty, under a shell's job control, with libvterm as its
 * screen.
 *
 * Tests wait for conditions where they can, so that a slow machine only makes them slow. They wait
 * for a length of time only to see that nothing happens.
 */
#ifndef SUPPORT_CONSOLE_H
#define SUPPORT_CONSOLE_H

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "support/test.h"
#include "terminal/clock.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Only the picture: with a script, there is no welcome to wait out. */
#define BARE WORDS("room.cub", "--minimap=off", "--script=wait 1 tick")

/* How a terminal answers each query; NULL for not at all. */
struct answers {
    const char *status;
    const char *attributes;
    const char *identity;
    const char *keyboard;
    const char *pushed_keyboard; /* once flags have been pushed */
    const char *color;
    const char *cursor;
    const char *cell_size;
    const char *synchronized;
    const char *wrapped_status; /* from beyond a multiplexer */
    const char *wrapped_cursor;
};

extern const struct answers XTERM, KITTY, SILENT;

/* A member left at zero takes its default. */
struct launch {
    const char *const *arguments;   /* "room.cub" */
    const char *const *environment; /* on top of a UTF-8, 24-bit xterm's */
    const struct answers *answers;  /* XTERM */
    const char *program;            /* the game */
    int columns;                    /* 60 */
    int rows;                       /* 16 */
};

struct console {
    /* A test may change these at any time. */
    struct answers answers;
    bool holds_answers; /* they pile up in `held` */
    size_t read_size;   /* at most, at a time */

    pid_t pid;
    bool running; /* neither stopped nor ended */
    int status;   /* as from waitpid, when not running */
    struct buffer output;
    struct buffer held;

    pid_t shell;
    int channel; /* to the shell */
    int master;
    int slave;
    struct termios modes_before;
    VTerm *vterm;
    size_t answered; /* of the output */
    size_t shown;
    bool has_pushed_keyboard;
    struct buffer text;
};

/* Writes room.cub: the player stands at 2,6 facing north, in a hall with a door at its end. */
void write_room(void);

struct console *console_start(struct launch launch);

/* The same, once the first frame is up. */
struct console *console_play(struct launch launch);

/* Ends the program if it still runs. */
void console_free(struct console *console);

/* Takes in whatever happens within that long, returning at the first thing. */
void console_poll(struct console *console, int64_t patience);
void console_run_for(struct console *console, int64_t duration);

/* Polls, or fails the test if the wait that began at `since` has been far too long. */
void console_keep_waiting(struct console *console, int64_t since, const char *condition);

#define console_until(console, condition)                                                          \
    for (const int64_t since = clock_now(); !(condition);)                                         \
    console_keep_waiting(console, since, #condition)

void console_type(struct console *console, const char *bytes);
void console_resize(struct console *console, int columns, int rows);
/* Tells only the program, for a storm of resizes can crash libvterm 0.1.4. */
void console_claim_size(struct console *console, int columns, int rows);

void console_release_answers(struct console *console);
void console_hang_up(struct console *console);

/* The shell's `fg`. */
void console_resume(struct console *console);

/* The screen's rows, each ended by a newline. */
const char *console_text(struct console *console);
bool console_shows(struct console *console, const char *text);

/* How often the program has written `text`. */
size_t console_count(const struct console *console, const char *text);
size_t console_frames(const struct console *console);

/* How many control sequences (CSI) with that final byte it has written. */
size_t console_count_commands(const struct console *console, char final);

/* Waits until every cell looks as `snapshot` would draw it with those arguments, at this size, and
 * in the fine mode unless they name another. */
void console_await_picture(struct console *console, const char *const *arguments);

/* Repeats a key as a keyboard does, until the screen shows `text`. */
void console_hold(struct console *console, const char *key, const char *text);

/* Waits until nothing at all has been sent for that long. */
void console_await_quiet(struct console *console, int64_t duration);

/* Waits for the program to stop or end, and asserts that it left all as it found it. */
void console_await_restored(struct console *console);

/* Asserts a clean end, and frees the console. */
void console_await_end(struct console *console);

/* The same, after Ctrl-C. */
void console_quit(struct console *console);

#endif
