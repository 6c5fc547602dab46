/* Signals, turned into things that the loop can wait for and ask about. Crashes can't wait. */
#ifndef TERMINAL_SIGNALS_H
#define TERMINAL_SIGNALS_H

#include <stdbool.h>

/*
 * Call before ncurses starts, so that it installs no handlers of its own. `rescue` runs within the
 * handler of a crash. False, with errno, on failure.
 */
bool signals_install(void (*rescue)(void *context), void *context);
void signals_uninstall(void);

/* Becomes readable when a signal has come, until signals_clear_descriptor. */
int signals_descriptor(void);
void signals_clear_descriptor(void);

/* Whether that signal came since the last time of asking. */
bool signals_take(int number);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops as Ctrl-Z would, and returns once back in the foreground, or asked to end. */
void signals_stop(bool whole_job);

#endif
