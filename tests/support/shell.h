/* Runs commands as a user would, through sh, with the program on the PATH and no terminal. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include "support/test.h"

/* The texts last until the next command. */
struct outcome {
    int status;
    const char *out;
    const char *err;
    double cpu_seconds;
    long peak_kilobytes;
};

/* $SOURCE, $BUILD and $MAPS, the golden ones, name folders. */
struct outcome shell(const char *command);

/* The same, for a command that must end with `status`. */
struct outcome expect(int status, const char *format, ...) PRINTF_LIKE(2);

#endif
