/* What every test file has. Each is a program of its own, and each test runs in its own process. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <string.h>

#include "base/buffer.h"

/* The test file defines this. */
void add_tests(TCase *tests);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.2000s", part, text)

/* Every test starts in an empty folder of its own, which is removed after the run. */
void scratch_open(void);
void scratch_enter(void);
void scratch_close(void);

/* Writes a file there, with any folders on its path. */
void write_file(const char *path, const char *text);
struct buffer read_file(const char *path);

#endif
