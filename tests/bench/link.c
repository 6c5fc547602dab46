/*
 * How play feels through slow and bad links, in wall time. The game runs in a shell on a pty. What
 * it writes waits in a queue as deep as SSH's, crosses at the link's rate, and only then reaches a
 * terminal that answers as xterm does. No socket is opened.
 *
 *     bench-link [PROGRAM [CASE...]]
 */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/util.h"
#include "terminal/clock.h"

enum { QUEUE_BYTES = 1200000, RING = 1 << 14, REPEATS_A_SECOND = 30, BYTES_IN_MBIT = 125000 };
enum mishap { MISHAP_NONE, MISHAP_SWING, MISHAP_OUTAGE, MISHAP_STALL_AT_QUIT };

#define RIGHT "\033[C"
#define STILL_MAP SOURCE_ROOT "/maps/x.cub"
#define BUSY_MAP SOURCE_ROOT "/maps/asteroids.cub"

static const struct scenario {
    const char *name;
    const char *map;
    double mbit;
    int64_t round_trip_ms;
    unsigned short columns, rows;
    int64_t warm_seconds, seconds; /* with the key held, before and while it is measured */
    const char *key;
    enum mishap mishap;
    bool in_tmux;
} SCENARIOS[] = {
    {"local", STILL_MAP, 10000, 0, 160, 48, 2, 4, .key = RIGHT},
    {"10mbit", STILL_MAP, 10, 40, 160, 48, 3, 4, .key = RIGHT},
    {"1mbit", STILL_MAP, 1, 80, 120, 40, 3, 4, .key = RIGHT},
    {"0.25mbit", STILL_MAP, 0.25, 200, 80, 24, 3, 4, .key = RIGHT},
    {"big-window", BUSY_MAP, 0.25, 200, 300, 80, 6, 8, .key = RIGHT},
    {"swing", BUSY_MAP, 10, 80, 160, 48, 12, 20, RIGHT, .mishap = MISHAP_SWING},
    {"outage", BUSY_MAP, 0.5, 80, 120, 40, 3, 0, RIGHT, .mishap = MISHAP_OUTAGE},
    {"stall-at-quit", BUSY_MAP, 1, 80, 120, 40, 4, 0, RIGHT, .mishap = MISHAP_STALL_AT_QUIT},
    {"tmux", BUSY_MAP, 0.5, 80, 120, 40, 2, 8, RIGHT, .in_tmux = true},
    {"tmux-untouched", BUSY_MAP, 0.5, 80, 120, 40, 0, 10, "", .in_tmux = true},
};

struct packet {
    int64_t sent_at;
    int64_t due_at;
    size_t size;
    char bytes[1448];
};

/* Packets from `arrived` to `crossed` are on the wire, and the rest up to `sent` in the queue. */
struct direction {
    struct packet packets[RING];
    size_t arrived, crossed, sent;
    size_t queued; /* bytes */
};

static struct run {
    const struct scenario *scenario;
    int master;
    struct direction down, up;
    int64_t began_at, dead_until, free_at;
    char tail[16]; /* the last bytes that have been shown */
    bool has_prompt;
    int64_t frame_began_at;

    int64_t measured_from, measured_until;
    size_t frames, bytes;
    int64_t keys[RING]; /* when each was typed; those from `keys_shown` on are not yet seen */
    size_t keys_shown, keys_typed;
    int64_t lags[RING];
    size_t lag_count;
} run;

static double bytes_a_second(int64_t now)
{
    const bool is_slow =
        run.scenario->mishap == MISHAP_SWING && (now - run.began_at) / (4 * SECOND) % 2;
    return (is_slow ? 0.25 : run.scenario->mbit) * BYTES_IN_MBIT;
}

static int64_t one_way(void)
{
    return run.scenario->round_trip_ms * MILLISECOND / 2;
}

static void type(const char *bytes)
{
    struct packet *const packet = &run.up.packets[run.up.sent++ % RING];
    const int64_t now = clock_now();
    packet->due_at = MAX(now, run.dead_until) + one_way();
    packet->size = (size_t)snprintf(packet->bytes, sizeof packet->bytes, "%s", bytes);
}

static bool is_measured(int64_t time)
{
    return time >= run.measured_from && time < run.measured_until;
}

static bool has_shown(const char *text)
{
    const size_t size = strlen(text);
    return memcmp(run.tail + sizeof run.tail - size, text, size) == 0;
}

/* A key shows in the first frame that was begun after it arrived. */
static void show_frame(int64_t now)
{
    run.frames += is_measured(now);
    for (; run.keys_shown < run.keys_typed &&
           run.keys[run.keys_shown] + one_way() <= run.frame_began_at;
         run.keys_shown++) {
        run.lags[run.lag_count++ % RING] = now - run.keys[run.keys_shown];
    }
}

static void show(const struct packet *packet)
{
    static const char *const ANSWERS[][2] = {{"\033[5n", "\033[0n"},
                                             {"\033[6n", "\033[1;2R"},
                                             {"\033[c", "\033[?64;22c"},
                                             {"\033[>c", "\033[>41;379;0c"}};
    run.bytes += is_measured(packet->due_at) ? packet->size : 0;
    if (run.scenario->in_tmux && is_measured(packet->sent_at)) { /* it hides where frames end */
        run.lags[run.lag_count++ % RING] = packet->due_at - packet->sent_at;
    }
    for (size_t i = 0; i < packet->size; i++) {
        memmove(run.tail, run.tail + 1, sizeof run.tail - 1);
        run.tail[sizeof run.tail - 1] = packet->bytes[i];
        for (size_t query = 0; query < COUNT_OF(ANSWERS) && packet->bytes[i] >= 'c'; query++) {
            if (has_shown(ANSWERS[query][0])) {
                type(ANSWERS[query][1]);
            }
        }
        run.has_prompt |= has_shown("PROMPT");
        run.frame_began_at = has_shown("\033[?2026h") ? packet->sent_at : run.frame_began_at;
        if (has_shown("\033[?2026l") && !run.scenario->in_tmux) {
            show_frame(packet->due_at);
        }
    }
}

static void carry(struct direction *down, int64_t now)
{
    for (; down->crossed < down->sent && MAX(run.free_at, run.dead_until) <= now; down->crossed++) {
        struct packet *const packet = &down->packets[down->crossed % RING];
        const int64_t began = MAX(MAX(run.free_at, run.dead_until), packet->sent_at);
        run.free_at = began + (int64_t)((double)packet->size * SECOND / bytes_a_second(began));
        packet->due_at = run.free_at + one_way();
    }
    for (; down->arrived < down->crossed && down->packets[down->arrived % RING].due_at <= now;
         down->arrived++) {
        show(&down->packets[down->arrived % RING]);
        down->queued -= down->packets[down->arrived % RING].size;
    }
}

static void step(void)
{
    struct direction *const down = &run.down, *const up = &run.up;
    const bool has_room = down->queued < QUEUE_BYTES && down->sent - down->arrived < RING;
    if (poll(&(struct pollfd){has_room ? run.master : -1, POLLIN, 0}, 1, 1) > 0) {
        struct packet *const packet = &down->packets[down->sent % RING];
        const ssize_t size = read(run.master, packet->bytes, sizeof packet->bytes);
        packet->size = (size_t)MAX(size, 0);
        packet->sent_at = clock_now();
        down->queued += packet->size;
        down->sent += size > 0;
    }
    const int64_t now = clock_now();
    carry(down, now);
    for (; up->arrived < up->sent && up->packets[up->arrived % RING].due_at <= now; up->arrived++) {
        const struct packet *const packet = &up->packets[up->arrived % RING];
        if (write(run.master, packet->bytes, packet->size) < 0) {
            perror("bench-link");
        }
    }
}

static void wait_until(int64_t time)
{
    while (clock_now() < time) {
        step();
    }
}

static void hold(int64_t duration)
{
    const int64_t began = clock_now();
    for (int64_t at = began; at < began + duration; at += SECOND / REPEATS_A_SECOND) {
        wait_until(at);
        type(run.scenario->key);
        if (is_measured(at) && !run.scenario->in_tmux) {
            run.keys[run.keys_typed++] = at;
        }
    }
}

static void become_shell(const char *program)
{
    static const char SHELL[] = "trap : INT; \"$GAME\" \"$MAP\"; stty -icanon -echo; "
                                "printf 'PRO%s' MPT; exec cat >typed";
    static const char *const VARIABLES[][2] = {{"TERM", "xterm-256color"},
                                               {"COLORTERM", "truecolor"},
                                               {"LC_ALL", "C.UTF-8"},
                                               {"SHELL", "/bin/sh"},
                                               {"XDG_CONFIG_HOME", "/nonexistent"},
                                               {"SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22"},
                                               {"TMUX", ""},
                                               {"STY", ""},
                                               {"ZELLIJ", ""}};
    setsid();
    const int slave = open(ptsname(run.master), O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(slave, descriptor);
    }
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        setenv(VARIABLES[i][0], VARIABLES[i][1], true);
    }
    setenv("GAME", program, true);
    setenv("MAP", run.scenario->map, true);
    if (run.scenario->in_tmux) { /* whose server ends with its client */
        execlp("tmux", "tmux", "-S", "socket", "-f", "/dev/null", "-T", "RGB", "new", SHELL, ";",
               "set", "destroy-unattached", "on", (char *)NULL);
    } else {
        execl("/bin/sh", "sh", "-c", SHELL, (char *)NULL);
    }
    _exit(1);
}

/* Returns the time from Ctrl-C, or from the link's return, to the shell's prompt. */
static int64_t quit(void)
{
    if (run.scenario->mishap == MISHAP_OUTAGE) {
        run.dead_until = clock_now() + 30 * SECOND;
        wait_until(run.dead_until);
    }
    type("\3");
    if (run.scenario->mishap == MISHAP_STALL_AT_QUIT) {
        run.dead_until = clock_now() + 5 * SECOND;
    }
    const int64_t now = clock_now(), began = MAX(now, run.dead_until);
    while (!run.has_prompt && clock_now() < began + 25 * SECOND) {
        step();
    }
    return clock_now() - began;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void print_row(int64_t prompt)
{
    const struct scenario *const scenario = run.scenario;
    const size_t count = MIN(run.lag_count, RING);
    qsort(run.lags, count, sizeof *run.lags, compare_times);
    printf("%-15s %7g %5d %4dx%-3d", scenario->name, scenario->mbit, (int)scenario->round_trip_ms,
           scenario->columns, scenario->rows);
    const size_t percentile = count * 95 / 100;
    const double seconds = (double)scenario->seconds;
    const double figures[] = {
        run.frames ? (double)run.frames / seconds : -1,
        count ? (double)run.lags[percentile] / MILLISECOND : -1,
        run.bytes ? (double)run.bytes / seconds / 1000 : -1,
        (double)prompt / MILLISECOND,
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        printf(figures[i] < 0 ? "          " : " %9.*f", i == 0, figures[i]);
    }
    const int typed = open("typed", O_RDONLY);
    printf(" %9d\n", (int)lseek(typed, 0, SEEK_END));
    close(typed);
    fflush(stdout);
}

static void measure(const char *program, const struct scenario *scenario)
{
    memset(&run, 0, sizeof run);
    run.scenario = scenario;
    run.master = posix_openpt(O_RDWR | O_NOCTTY);
    fcntl(run.master, F_SETFD, FD_CLOEXEC);
    grantpt(run.master);
    unlockpt(run.master);
    ioctl(run.master, TIOCSWINSZ, &(struct winsize){scenario->rows, .ws_col = scenario->columns});
    const pid_t shell = fork();
    if (shell < 0) {
        perror("bench-link");
        exit(1);
    }
    if (shell == 0) {
        become_shell(program);
    }
    run.began_at = clock_now();
    run.measured_from = run.began_at + scenario->warm_seconds * SECOND;
    run.measured_until = run.measured_from + scenario->seconds * SECOND;
    wait_until(run.began_at + SECOND / 4); /* or the keys would be echoed */
    hold(run.measured_until - clock_now() + SECOND / 2);
    const int64_t prompt = quit();
    wait_until(clock_now() + 3 * SECOND / 2);
    print_row(prompt);
    close(run.master);
    kill(-shell, SIGHUP);
    waitpid(shell, NULL, 0);
    unlink("typed");
    unlink("socket");
}

int main(int count, char **words)
{
    char folder[] = "/tmp/bench-link-XXXXXX";
    char *const program = realpath(count > 1 ? words[1] : PROGRAM, NULL);
    if (!program || !mkdtemp(folder) || chdir(folder) != 0) {
        perror("bench-link");
        free(program);
        return 1;
    }
    puts(
        "Lag is the 95th percentile from key to screen; in tmux, from a byte's writing to its\n"
        "showing. The prompt is timed from Ctrl-C, or from the link's return. Leaked bytes are\n"
        "answers that were typed into the shell.\n\n"
        "Case             Mbit/s    ms   Size         fps    Lag ms      kB/s Prompt ms    Leaked");
    for (size_t i = 0; i < COUNT_OF(SCENARIOS); i++) {
        bool is_wanted = count <= 2;
        for (int word = 2; word < count; word++) {
            is_wanted |= strcmp(words[word], SCENARIOS[i].name) == 0;
        }
        if (is_wanted) {
            measure(program, &SCENARIOS[i]);
        }
    }
    free(program);
    return rmdir(folder) != 0;
}
