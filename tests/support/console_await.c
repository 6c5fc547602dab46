/* The console's assertions: the right picture, and a terminal left as it was found. */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>

#include "cells/glyph.h"
#include "support/console.h"
#include "support/decoder.h"

/* However a block is spelled. Any other character goes by its glyph alone. */
static bool cells_look_alike(VTerm *a, VTerm *b, VTermPos at)
{
    const enum cub3d_mode mode = CUB3D_MODE_FINE;
    const struct cub3d_cell first = decoder_cell(a, mode, at.col, at.row);
    const struct cub3d_cell second = decoder_cell(b, mode, at.col, at.row);
    if (first.kind != CUB3D_CELL_BLOCK || second.kind != CUB3D_CELL_BLOCK) {
        return first.glyph == second.glyph;
    }
    for (int32_t part = 0; part < FINE_SIDE * FINE_SIDE; part++) {
        if (cell_part_color(mode, &first, part) != cell_part_color(mode, &second, part)) {
            return false;
        }
    }
    return true;
}

static bool look_alike(VTerm *a, VTerm *b, int columns, int rows)
{
    for (VTermPos at = {0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < columns; at.col++) {
            if (!cells_look_alike(a, b, at)) {
                return false;
            }
        }
    }
    return true;
}

void console_await_picture(struct console *console, const char *const *arguments)
{
    int rows = 0, columns = 0;
    vterm_get_size(console->vterm, &rows, &columns);
    char size[32];
    snprintf(size, sizeof size, "--size=%dx%d", columns, rows);
    const char *words[16] = {"snapshot", size, "--mode=fine"};
    for (size_t i = 0; arguments[i]; i++) {
        words[i + 3] = arguments[i];
    }
    struct console *const expected =
        console_start((struct launch){words, .columns = columns + 1, .rows = rows + 1});
    console_until(expected, !expected->running && console_count(expected, "\n") >= (size_t)rows);
    ck_assert_int_eq(expected->status, 0);
    console_type(console, console->running ? "0" : ""); /* any key sends the hint away */
    console_until(console, look_alike(console->vterm, expected->vterm, columns, rows));
    console_free(expected);
}

void console_keep_waiting(struct console *console, int64_t since, const char *condition)
{
    if (clock_now() - since > 40 * SECOND) {
        ck_abort_msg("never %s, with:\n%.3000s", condition, console_text(console));
    }
    console_poll(console, 10 * MILLISECOND);
}

void console_hold(struct console *console, const char *key, const char *text)
{
    int64_t typed_at = 0;
    for (const int64_t since = clock_now(); !console_shows(console, text);) {
        if (clock_now() - typed_at > 25 * MILLISECOND) {
            console_type(console, key);
            typed_at = clock_now();
        }
        console_keep_waiting(console, since, text);
    }
}

void console_await_quiet(struct console *console, int64_t duration)
{
    const int64_t since = clock_now();
    for (size_t size = 0; size != console->output.size;) {
        size = console->output.size;
        console_keep_waiting(console, since, "quiet");
        console_run_for(console, duration);
    }
}

/* Whether `off` was written after the last `on`, if there was one. */
static bool is_undone(const struct console *console, const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *at = buffer_text(&console->output); (at = strstr(at, on)); at++) {
        last = at;
    }
    return !last || strstr(last, off);
}

static bool modes_are_undone(const struct console *console)
{
    static const char *const MODES[][2] = {
        {"\033[?1049h", "\033[?1049l"}, {"\033[?25l", "\033[?25h"},
        {"\033[?1002h", "\033[?1002l"}, {"\033[?1003h", "\033[?1003l"},
        {"\033[?1004h", "\033[?1004l"}, {"\033[?1006h", "\033[?1006l"},
        {"\033[?2026h", "\033[?2026l"}, {"\033[>11u", "\033[<u"},
        {"\033[?7l", "\033[?7h"},
    };
    VTermValue pen;
    vterm_state_get_penattr(vterm_obtain_state(console->vterm), VTERM_ATTR_BACKGROUND, &pen);
    bool undone = VTERM_COLOR_IS_DEFAULT_BG(&pen.color);
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        undone = undone && is_undone(console, MODES[i][0], MODES[i][1]);
    }
    return undone;
}

void console_await_restored(struct console *console)
{
    console_until(console, !console->running && modes_are_undone(console));

    struct termios modes;
    ck_assert_int_eq(tcgetattr(console->slave, &modes), 0);
    ck_assert_uint_eq(modes.c_iflag, console->modes_before.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, console->modes_before.c_oflag);
    ck_assert_uint_eq(modes.c_lflag, console->modes_before.c_lflag);
    ck_assert(!(fcntl(console->slave, F_GETFL) & O_NONBLOCK));

    /* Out of canonical mode, even a line that isn't finished can be seen waiting for the shell. */
    modes.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(console->slave, TCSANOW, &modes);
    ck_assert_msg(poll(&(struct pollfd){console->slave, POLLIN, 0}, 1, 20) == 0, "input leaked");
    tcsetattr(console->slave, TCSANOW, &console->modes_before);
}

void console_await_end(struct console *console)
{
    console_await_restored(console);
    ck_assert_msg(console->status == 0, "status %#x, with:\n%.3000s", console->status,
                  console_text(console));
    console_free(console);
}

void console_quit(struct console *console)
{
    console_type(console, "\3");
    console_await_end(console);
}
