/* Each headless subcommand and format as a whole process: CPU time and peak memory. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/shell.h"

enum { QUICK_RUNS = 20 };

/* Four maps, taking turns, at a thousand headings. */
static const char CASES[] =
    "mkdir cases; i=0; while test $i -lt 1000; do for map in x dungeon asteroids school; do "
    "printf 'MAP %s\\nANGLE %d.%d\\n' \"$SOURCE/maps/$map.cub\" $((i / 3)) $((i % 3)) "
    ">cases/$i.snap; "
    "i=$((i + 1)); done; done";

/* Five hundred that fail, each in most of its cells. */
static const char CHANGED[] =
    "mkdir changed; cp cases/*[02468].snap changed; cub3d-tty test --update changed; "
    "sed -i '1a FOV 70' changed/*";

/* The mouse moves on every tick, which is the worst case for a replay. */
static const char HOUR[] = "awk 'BEGIN { print \"REPLAY 1\"; for (i = 0; i < 216000; i++) "
                           "printf \"STEP forward+fire+turn-%s=0.%03d 1 tick\\n\", i % 900 < 600 ? "
                           "\"left\" : \"right\", i % 997 }' >hour.replay";

static const struct job {
    const char *arguments;
    int runs; /* the quickest counts */
    bool fails;
} JOBS[] = {
    {"--version", QUICK_RUNS, false},
    {"check x", QUICK_RUNS, false},
    {"snapshot x", QUICK_RUNS, false},
    {"snapshot x --colors 256", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format ansi", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format text", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format json", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format svg", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format svg --mode ascii", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format png", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format png --scale 6", QUICK_RUNS, false},
    {"snapshot x --size 400x120 --format png --mode ascii", QUICK_RUNS, false},
    {"snapshot x --replay hour.replay", 3, false},
    {"record x --replay hour.replay -o -", 1, false},
    {"record x --size 400x120 --script 'turn-left 10' -o -", 1, false},
    {"test cases --update", 1, false},
    {"test cases", 3, false},
    {"record x --script 'turn-left 6' -o a.gif", 3, false},
    {"record x --script 'turn-left 6' --mode fine -o a.gif", 3, false},
    {"test changed", 3, true},
    {"test changed --report report.html", 3, true},
};

static bool measure(const struct job *job)
{
    struct buffer command = {0};
    buffer_printf(&command, "exec cub3d-tty %s >/dev/null", job->arguments);
    struct outcome best = {.cpu_seconds = 1e9};
    for (int run = 0; run < job->runs && !best.status; run++) {
        struct outcome outcome = shell(buffer_text(&command));
        outcome.status = outcome.status != job->fails;
        best = outcome.status || outcome.cpu_seconds < best.cpu_seconds ? outcome : best;
    }
    buffer_free(&command);
    printf("%9.1f %6.1f  %s\n%s", best.cpu_seconds * 1e3, (double)best.peak_kilobytes / 1e3,
           job->arguments, best.status ? best.err : "");
    return !best.status;
}

int main(void)
{
    char folder[] = "/tmp/cub3d-bench-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        perror(folder);
        return EXIT_FAILURE;
    }
    bool good = !shell(CASES).status && !shell(CHANGED).status && !shell(HOUR).status;
    printf(
        "   CPU ms     MB  cub3d-tty, through sh; `cases` holds 1,000 of 80x24, `changed` 500\n");
    for (size_t i = 0; good && i < COUNT_OF(JOBS); i++) {
        good = measure(&JOBS[i]);
    }
    shell("rm -r cases changed hour.replay a.gif report.html");
    return rmdir(folder) == 0 && good ? EXIT_SUCCESS : EXIT_FAILURE;
}
