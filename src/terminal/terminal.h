/*
 * The ncurses session: the terminal's modes, its size and its bytes in.
 *
 * After its one refresh on entering, ncurses writes nothing until we leave. It would erase and
 * scroll across cells that it believes blank, so the encoder must be the only writer.
 */
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include <termios.h>

#include "base/report.h"

struct terminal {
    struct screen *screen; /* ncurses' SCREEN */
    void *keys;            /* a pad, from which reading never redraws */
    struct termios shell_modes;
    int shell_flags;          /* of standard output */
    const char *leave_screen; /* terminfo's rmcup */
    int32_t colors;           /* by terminfo; 0 if TERM is unknown */
    int32_t most_columns;
    int32_t most_rows;
    int32_t columns;
    int32_t rows;
    double cell_shape; /* or 0 */
};

/* Writes nothing yet. False, with the reason, if there is no terminal that can show a picture. */
bool terminal_open(struct terminal *terminal, bool guest, struct cub3d_report *report);
void terminal_close(struct terminal *terminal);

/* Raw input, raw output and the alternate screen. */
void terminal_enter(struct terminal *terminal);

/* Sets those modes again, when something else may have changed them. */
void terminal_reclaim(void);

/*
 * Leaving takes two steps, so that answers that are still on their way can be read unechoed between
 * them. Both are safe in a signal handler, the first only if `crashed`.
 */
void terminal_leave_screen(const struct terminal *terminal, bool crashed);
void terminal_restore_modes(const struct terminal *terminal);

/* Reads the size anew. */
void terminal_measure(struct terminal *terminal);

/* The next byte, or -1 if none has come. */
int terminal_read(const struct terminal *terminal);

/* Writes what there is room for now, and returns how much; -1 if the terminal is gone. */
ptrdiff_t terminal_write(struct span bytes);

/* Waits for room while the terminal goes on reading. If it stops, drops what is unread. */
bool terminal_write_or_drop(struct span bytes);

/* Writes it all, if need be by throwing away output that has been stuck for long. */
bool terminal_write_last(struct span bytes);

#endif
