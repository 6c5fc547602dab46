/*
 * Random keys, mouse, resizes and suspends. For a long run under the sanitizers:
 *
 *     SOAK_SECONDS=600 CK_TIMEOUT_MULTIPLIER=10 build-tests/tests/play-soak
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/random.h"
#include "support/console.h"

enum {
    DEFAULT_SECONDS = 3,
    CHECKS = 10,
    REDRAWS = 5,
    COLUMNS = 160,
    ROWS = 54,
    KEPT_BYTES = 1 << 20
};
enum { MOST_GROWTH_KILOBYTES = 16 << 10 }; /* the largest map, and the heap's slack */

static uint64_t seed = 1;

static long resident_kilobytes(pid_t pid)
{
    char line[64];
    snprintf(line, sizeof line, "/proc/%d/statm", pid);
    FILE *const file = fopen(line, "r");
    ck_assert(file && fgets(line, sizeof line, file));
    fclose(file);
    return strtol(strchr(line, ' '), NULL, 10) * getpagesize() / 1024;
}

static void type_something(struct console *console)
{
    static const char KEYS[] = "wwwwwwasdjjllee  rxfmvci?n\r\f";
    static const char JUNK[] = "0123456789;:<>?=$ ABCDMRcmnt~";
    char bytes[64] = {KEYS[random_below(&seed, sizeof KEYS - 1)]};
    const uint32_t a = random_below(&seed, 300), b = random_below(&seed, 300);
    switch (random_below(&seed, 8)) {
    case 0:
        snprintf(bytes, sizeof bytes, "\033[<%u;%u;9%c", a % 4 + a / 4 % 3 * 32, b, "MMm"[b % 3]);
        break;
    case 1:
        snprintf(bytes, sizeof bytes, "\033[%d;%u:%uu", KEYS[a % 16], 1 + a % 2, 1 + b % 3);
        break;
    case 2:
        snprintf(bytes, sizeof bytes, "\033[1;1:%u%c", 1 + a % 3, "ABCDO"[b % 5]);
        break;
    case 3:
        snprintf(bytes, sizeof bytes, "\033[%c%u%c~", JUNK[a % 17], b, JUNK[b % (sizeof JUNK - 1)]);
        break;
    default:
        break;
    }
    console_type(console, bytes);
}

static void do_something(struct console *console)
{
    const uint32_t choice = random_below(&seed, 200);
    if (choice == 0) {
        console_type(console, "\032");
        console_await_restored(console);
        console_resume(console);
        console_until(console, console_count(console, "\033[?1049h") >
                                   console_count(console, "\033[?1049l"));
    } else if (choice < 8) {
        const uint32_t most = choice < 3 ? 12 : 160;
        console_claim_size(console, 1 + (int)random_below(&seed, most),
                           1 + (int)random_below(&seed, most / 3));
    } else {
        type_something(console);
    }
    console_run_for(console, random_below(&seed, 12) * MILLISECOND);
    ck_assert_msg(console->running, "status %#x, with:\n%.3000s", console->status,
                  console_text(console));
}

/* The searches of the transcript would grow slower and slower. */
static void forget_old_output(struct console *console)
{
    if (console->shown > KEPT_BYTES && console->shown == console->output.size &&
        console->answered == console->shown) {
        buffer_truncate(&console->output, 0);
        buffer_add_text(&console->output, "\033[?1049h");
        console->shown = console->answered = console->output.size;
    }
}

/* Each builds the screen and the encoder anew, so a leak there shows even in a short run. */
static void redraw_at_full_size(struct console *console)
{
    for (int i = 0; i < REDRAWS; i++) {
        const size_t frames = console_frames(console);
        console_claim_size(console, COLUMNS - i % 2, ROWS);
        console_type(console, "\f");
        console_until(console, console_frames(console) > frames);
    }
}

TEST(random_play_keeps_its_memory_and_ends_with_a_restored_terminal)
{
    const char *const asked = getenv("SOAK_SECONDS");
    const int64_t duration = (asked ? strtol(asked, NULL, 10) : DEFAULT_SECONDS) * SECOND;
    /* AddressSanitizer would otherwise keep what has been freed. */
    char sanitizer[256];
    const char *const given = getenv("ASAN_OPTIONS");
    snprintf(sanitizer, sizeof sanitizer, "ASAN_OPTIONS=%s:quarantine_size_mb=1",
             given ? given : "");
    struct console *const console = console_play(
        (struct launch){WORDS("--watch", "--save-replay=soak.replay"), WORDS(sanitizer),
                        .answers = &KITTY, .columns = COLUMNS, .rows = ROWS});
    const long at_first = resident_kilobytes(console->pid);
    const int64_t began = clock_now();
    for (int check = 1; check <= CHECKS; check++) {
        while (clock_now() - began < duration * check / CHECKS) {
            do_something(console);
            forget_old_output(console);
        }
        redraw_at_full_size(console);
        ck_assert_int_lt(resident_kilobytes(console->pid), at_first + MOST_GROWTH_KILOBYTES);
    }
    console_quit(console);
}
