#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

enum { TIMEOUT_SECONDS = 120 };

/* A run under nohup or `&` ignores some signals, and would pass that on to the game. */
static void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
}

TCase *all_tests(void)
{
    static TCase *tests;
    if (!tests) {
        tests = tcase_create("all");
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_unchecked_fixture(tests, scratch_open, scratch_close);
        tcase_add_checked_fixture(tests, scratch_enter, NULL);
    }
    return tests;
}

int main(void)
{
    reset_signals();
    setvbuf(stdout, NULL, _IOLBF, 0);
    Suite *const suite = suite_create("cub3d");
    suite_add_tcase(suite, all_tests());
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
