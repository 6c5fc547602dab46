/* What every test file has. Each is a program of its own, and each test runs in its own process. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <string.h>

#include "base/buffer.h"
#include "cub3d/report.h"

/* Holds this program's tests. */
TCase *all_tests(void);

#define BEFORE_MAIN __attribute__((constructor))

/* Check's START_TEST, which also adds itself. It runs with each `_i` from `first` to below `end`.
 */
#define TEST_RANGE(name, first, end)                                                               \
    static const TTest *name;                                                                      \
    BEFORE_MAIN static void add_##name(void)                                                       \
    {                                                                                              \
        tcase_add_loop_test(all_tests(), name, first, end);                                        \
    }                                                                                              \
    START_TEST(name)

#define TEST_TIMES(name, count) TEST_RANGE(name, 0, count)
#define TEST_EACH(name, table) TEST_TIMES(name, COUNT_OF(table))
#define TEST(name) TEST_TIMES(name, 1)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.2000s", part, text)

/* Every test starts in an empty folder of its own, which is its $HOME and goes after the run. */
void scratch_open(void);
void scratch_enter(void);
void scratch_close(void);

/* Writes a file there, with any folders on its path. */
void write_file(const char *path, const char *text);
struct buffer read_file(const char *path);

/* The report as it would be printed, until the next call. Clears it. */
const char *told(struct cub3d_report *report);

/* The four wall keys, with one image. */
#define ALL_WALLS(image) "NO " image "\nSO " image "\nWE " image "\nEA " image "\n"
#define BUNDLED_WALLS ALL_WALLS(SOURCE_ROOT "/maps/textures/school/north.xpm")

#endif
