#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "play/times.h"
#include "support/test.h"

#define TIMES ".local/state/cub3d-tty/times"

TEST(games_that_end_at_once_all_keep_their_times)
{
    enum { GAMES = 8, WINS = 50 };
    for (uint64_t game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            for (uint32_t win = 0; win < WINS; win++) {
                times_add(game * WINS + win, 100 + win, "a\nmap.cub");
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    for (uint32_t map = 0; map < GAMES * WINS; map++) {
        ck_assert_uint_eq(times_best(map), 100 + map % WINS);
    }
}

TEST(the_least_time_counts_but_not_one_that_was_cut_short)
{
    ck_assert(times_best(1) == 0 && times_add(1, 1, "x.cub"));
    write_file(TIMES, "\xef\xbb\xbfTIMES 1\r\nBEST 1 500 x\r\nnonsense\nBEST 1 900 x\nBEST 1 4");
    ck_assert_uint_eq(times_best(1), 500);
    ck_assert(times_add(1, 450, "x.cub") && times_best(1) == 450 && times_best(2) == 0);
}

TEST(a_later_version_is_left_alone)
{
    times_add(1, 1, "x.cub");
    write_file(TIMES, "TIMES 2\nBEST 1 500 x\n");
    ck_assert(times_best(1) == 0 && !times_add(1, 400, "x.cub"));
    struct buffer text = {0};
    file_read(TIMES, FILE_LIMIT_BYTES, &text);
    ck_assert_str_eq(buffer_text(&text), "TIMES 2\nBEST 1 500 x\n");
    buffer_free(&text);
}
