#include "terminal/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#undef columns /* term.h makes a macro of every capability */

#include "cub3d/screen.h"
#include "terminal/clock.h"
#include "terminal/wait.h"

enum {
    STUCK_AFTER = 1500 * MILLISECOND,
    GUEST_COLUMNS = 500, /* a guest names the window's size, and with it the memory that we take */
    GUEST_ROWS = 150,
};

/*
 * For a TERM that terminfo doesn't know, or with no database at all. It is `infocmp -Q2` of:
 *
 *     xterm-256color|what the game needs of it, am, xenl, cols#80, lines#24, clear=\E[H\E[2J,
 *     cup=\E[%i%p1%d;%p2%dH, cr=\r, civis=\E[?25l, cnorm=\E[?25h, smcup=\E[?1049h,
 *     rmcup=\E[?1049l, sgr0=\E[m,
 */
static const char OWN_TERMINFO[] =
    "b64:GgEpAAUAAwApAD8AeHRlcm0tMjU2Y29sb3J8d2hhdCB0aGUgZ2FtZSBuZWVkcyBvZiBpdAAAAQAAAVAA__8YAP__"
    "__8AAP____8CAP__________CgD_____GwD_____IgD_____________________________KQD_________________"
    "_________zIANgANABtbSBtbMkoAG1slaSVwMSVkOyVwMiVkSAAbWz8yNWwAG1s_MjVoABtbPzEwNDloABtbbQAbWz8x"
    "MDQ5bAA=";

static bool refuse(struct cub3d_report *report, const char *problem, const char *help)
{
    report_error(report, place_in(NULL), "no-terminal", "%s", problem);
    report_help(report, "%s", help);
    return false;
}

/* Unlike ncurses' own, never NULL. */
static const char *capability(const char *name)
{
    const char *const value = tigetstr(name);
    return value ? value : "";
}

/* 0 if TERM is unknown. Asked first, for a newterm that fails leaks memory. */
static int32_t terminfo_colors(void)
{
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return 0;
    }
    const int colors = tigetnum("colors");
    del_curterm(cur_term);
    return MAX(colors, 1);
}

bool terminal_open(struct terminal *terminal, bool guest, struct cub3d_report *report)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return refuse(report, "this needs a terminal on standard input and output",
                      "over SSH, use 'ssh -t'; for a picture in a file, use 'cub3d-tty snapshot'");
    }
    /* ncurses starts small, and takes its size from terminal_measure alone, within our limits. */
    setenv("LINES", "24", true);
    setenv("COLUMNS", "80", true);

    *terminal = (struct terminal){.most_columns = guest ? GUEST_COLUMNS : CUB3D_MAX_SIDE,
                                  .most_rows = guest ? GUEST_ROWS : CUB3D_MAX_SIDE};
    tcgetattr(STDIN_FILENO, &terminal->shell_modes);
    terminal->shell_flags = fcntl(STDOUT_FILENO, F_GETFL);
    terminal->colors = terminfo_colors();
    if (!terminal->colors) {
        setenv("TERMINFO", OWN_TERMINFO, true);
    }
    terminal->screen = newterm(terminal->colors ? NULL : "xterm-256color", stdout, stdin);
    if (!terminal->screen) {
        return refuse(report, "terminfo knows neither TERM nor xterm-256color",
                      "install the terminfo database, such as the package ncurses-base");
    }
    terminal->keys = newpad(1, 1);
    if (!terminal->keys || !*capability("cup")) {
        terminal_restore_modes(terminal);
        terminal_close(terminal);
        return refuse(report, "TERM names a terminal that can't move its cursor",
                      "if yours can, set TERM=xterm-256color");
    }
    wtimeout(terminal->keys, 0);
    typeahead(-1);
    terminal->leave_screen = capability("rmcup");
    return true;
}

void terminal_close(struct terminal *terminal)
{
    delscreen(terminal->screen);
    *terminal = (struct terminal){0};
}

void terminal_enter(struct terminal *terminal)
{
    if (isendwin()) {
        tcgetattr(STDIN_FILENO, &terminal->shell_modes);
    }
    raw();
    noecho();
    nonl();

    /* The encoder moves down with a bare line feed. */
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    def_shell_mode(); /* so that endwin leaves echo off */

    curs_set(0);
    refresh();
    terminal_measure(terminal);
}

void terminal_reclaim(void)
{
    reset_prog_mode();
}

/* If none comes, it throws away what is stuck, which makes room for the next try. */
static bool wait_for_room(void)
{
    const struct wait_entry output = {STDOUT_FILENO, .writing = true};
    const bool has_room = wait_for_one(output, clock_now() + STUCK_AFTER);
    if (!has_room) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
    }
    return has_room && isatty(STDOUT_FILENO);
}

void terminal_leave_screen(const struct terminal *terminal, bool crashed)
{
    if (crashed) {
        terminal_write_last(span_of(terminal->leave_screen));
        return;
    }
    /* endwin would wait for ever. */
    bool has_room = wait_for_room();
    has_room = has_room || wait_for_room();
    if (has_room) {
        endwin();
    }
}

void terminal_restore_modes(const struct terminal *terminal)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->shell_modes);
    fcntl(STDOUT_FILENO, F_SETFL, terminal->shell_flags); /* a crash may come in mid-write */
}

void terminal_measure(struct terminal *terminal)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row) {
        resize_term(MIN(size.ws_row, terminal->most_rows),
                    MIN(size.ws_col, terminal->most_columns));
    }
    terminal->columns = COLS;
    terminal->rows = LINES;
    const double across = (double)size.ws_xpixel * size.ws_row;
    terminal->cell_shape = across > 0 ? (double)size.ws_ypixel * size.ws_col / across : 0;
}

int terminal_read(const struct terminal *terminal)
{
    const int byte = wgetch(terminal->keys);
    return byte > UINT8_MAX ? -1 : byte;
}

ptrdiff_t terminal_write(struct span bytes)
{
    /* The shell shares these flags, so they change only for the moment. */
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes.data, bytes.size);
    const bool is_full = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return is_full ? 0 : written;
}

bool terminal_write_or_drop(struct span bytes)
{
    while (bytes.size) {
        const ptrdiff_t written = wait_for_room() ? terminal_write(bytes) : -1;
        if (written < 0) {
            return false;
        }
        bytes = span_skip(bytes, (size_t)written);
    }
    return true;
}

bool terminal_write_last(struct span bytes)
{
    const bool written = terminal_write_or_drop(bytes);
    return written || terminal_write_or_drop(bytes);
}
