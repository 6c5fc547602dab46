/* What a room costs, in wall time, with the real program on ptys. */
#include <stdio.h>

#include "base/random.h"
#include "room/daemon.h"
#include "room/fixture.h"
#include "scene/scene.h"
#include "support/arena.h"
#include "support/console.h"

#define MAPS SOURCE_ROOT "/maps/"

static const char *const ROUND_MAPS[] = {MAPS "arena-reactor.cub", MAPS "5-lighthouse.cub"};

/* BENCH=lag, join or crowd runs only that part. */
static bool is_chosen(const char *part)
{
    const char *const chosen = getenv("BENCH");
    return !chosen || strcmp(chosen, part) == 0;
}

static struct console *start(const char *const *arguments)
{
    return console_start((struct launch){arguments, .columns = 80, .rows = 24});
}

static double milliseconds(int64_t time)
{
    return (double)time / MILLISECOND;
}

/* From a shot's key to its flash; `_i` says whether in a room, and whether walking into a wall. */
TEST_TIMES(lag, is_chosen("lag") ? 4 : 0)
{
    enum { SHOTS = 24, FLASH_BYTES = 400 };
    const bool is_walking = _i / 2;
    room_here("den");
    write_file("cell.cub", BUNDLED_WALLS "F 90,80,60\nC 80,170,250\n111\n1N1\n111\n");
    struct console *const console =
        start(_i % 2 ? WORDS("--room", "den", "cell.cub") : WORDS("cell.cub"));
    console_run_for(console, SECOND);
    console_type(console, is_walking ? "x " : " ");
    console_run_for(console, 4 * SECOND);
    uint64_t random = 0;
    int64_t sum = 0;
    int64_t worst = 0;
    for (int shot = 0; shot < SHOTS; shot++) {
        const size_t size = console->output.size;
        const int64_t began = clock_now();
        console_type(console, " ");
        console_until(console, console->output.size > size + FLASH_BYTES);
        const int64_t time = clock_now() - began;
        sum += time;
        worst = MAX(worst, time);
        console_run_for(console, 800 * MILLISECOND + random_below(&random, 50 * MILLISECOND));
    }
    printf("Key to screen, %-9s %-8s mean %5.1f ms, worst %5.1f ms\n",
           _i % 2 ? "in a room" : "alone", is_walking ? "walking" : "standing",
           milliseconds(sum / SHOTS), milliseconds(worst));
    console_quit(console);
}

static long peak_kilobytes(pid_t process)
{
    char line[128];
    snprintf(line, sizeof line, "/proc/%d/status", process);
    FILE *const file = fopen(line, "r");
    ck_assert_ptr_nonnull(file);
    while (fgets(line, sizeof line, file) && strncmp(line, "VmHWM:", 6) != 0) {
    }
    fclose(file);
    return strtol(line + 6, NULL, 10);
}

/* 31 others have been there all along. `_i` says on which map, and whether each changes command
 * in every tick, as with a mouse, or as with keys. */
TEST_TIMES(late_join, is_chosen("join") ? 4 : 0)
{
    const char *const map = ROUND_MAPS[_i % 2];
    const bool has_mice = _i / 2;
    const uint32_t ticks = (_i % 2 ? LEVEL_TICKS : MATCH_TICKS) - 2 * CUB3D_TICKS_PER_SECOND;
    struct buffer log = {0};
    struct cub3d_command commands[MAX_PLAYERS] = {0};
    uint64_t random = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint8_t i = 0; i < (uint8_t)(MAX_PLAYERS - 1); i++) {
            const struct cub3d_command last = commands[i];
            vary_command(&commands[i], &random);
            commands[i].turn =
                has_mice ? (int32_t)random_below(&random, 4000) - 2000 : commands[i].turn;
            if (!tick) {
                log_add(&log, &(struct entry){ENTRY_JOIN, i, .text = span_of("bot")});
            } else if (!same_command(last, commands[i])) {
                log_add(&log, &(struct entry){ENTRY_COMMAND, i, .command = commands[i]});
            }
        }
        log_add(&log, &(struct entry){.kind = ENTRY_TICK});
    }
    struct cub3d_scene *const scene = cub3d_scene_load(map, NULL, &(struct cub3d_report){0});
    const struct address address = room_here("den");
    const int socket =
        daemon_start(&address, &(struct room_round){.scene_hash = scene->hash}, buffer_span(&log));
    const int64_t began = clock_now();
    struct console *const console = start(WORDS("--room", "den", map));
    console_until(console, console_count(console, "\033[?2026l"));
    const int64_t time = clock_now() - began;
    console_until(console, console_shows(console, "Health"));
    printf(
        "Start to first frame, %2u minutes into a %s with %s: %3.0f ms, %4.1f MB (log %.1f MB)\n",
        ticks / 3600 + 1, _i % 2 ? "level" : "match", has_mice ? "mice" : "keys",
        milliseconds(time), (double)peak_kilobytes(console->pid) / 1000, (double)log.size / 1e6);
    console_quit(console);
    close(socket);
    cub3d_scene_free(scene);
    buffer_free(&log);
}

static int64_t cpu_time(pid_t process)
{
    clockid_t clock = 0;
    ck_assert_int_eq(clock_getcpuclockid(process, &clock), 0);
    return clock_read(clock);
}

/* Each walks, turns and fires, and its terminal reads and answers at 1 Mbit/s. */
static void play_for(struct console **players, int64_t duration)
{
    enum { BYTES_A_SECOND = 125000, SLICE = 5 * MILLISECOND, SLICES_A_KEY = 7 };
    const int64_t end = clock_now() + duration;
    int64_t last = clock_now();
    for (size_t slice = 0; last < end; slice++) {
        poll(NULL, 0, SLICE / MILLISECOND);
        const int64_t now = clock_now();
        for (size_t i = 0; i < MAX_PLAYERS; i++) {
            players[i]->read_size =
                (size_t)(MIN(now - last, 30 * MILLISECOND) * BYTES_A_SECOND / SECOND);
            console_poll(players[i], 0);
            if ((slice + i) % SLICES_A_KEY == 0) {
                const size_t phase = (slice / SLICES_A_KEY + 7 * i) % 60;
                console_type(players[i], phase % 30 == 0 ? " " : phase < 40 ? "l" : "j");
            }
        }
        last = now;
    }
}

TEST_TIMES(crowd, is_chosen("crowd") ? 2 : 0)
{
    enum { SECONDS = 10 };
    const struct address address = room_here("den");
    struct console *players[MAX_PLAYERS];
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        players[i] = start(WORDS("--room", "den", "--fps", _i ? "30" : "60", "arena-court"));
        console_until(players[i], console_frames(players[i]));
        console_type(players[i], "x");
    }
    play_for(players, 8 * SECOND);
    const pid_t relay = relay_process(&address);
    size_t frames[MAX_PLAYERS];
    int64_t players_time = 0;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        frames[i] = console_frames(players[i]);
    }
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        players_time -= cpu_time(players[i]->pid);
    }
    int64_t relay_time = -cpu_time(relay);
    play_for(players, SECONDS * SECOND);
    relay_time += cpu_time(relay);
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        players_time += cpu_time(players[i]->pid);
    }
    size_t fewest = SIZE_MAX;
    size_t all = 0;
    long largest = 0;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        const size_t count = console_frames(players[i]) - frames[i];
        const long size = peak_kilobytes(players[i]->pid);
        fewest = MIN(fewest, count);
        all += count;
        largest = MAX(largest, size);
        console_free(players[i]);
    }
    printf(
        "32 players at up to %d fps: least %.1f fps, mean %.1f; each %.1f%% of a core and at most "
        "%.1f MB; the relay %.1f%%\n",
        _i ? 30 : 60, (double)fewest / SECONDS, (double)all / MAX_PLAYERS / SECONDS,
        100.0 * (double)players_time / MAX_PLAYERS / SECONDS / SECOND, (double)largest / 1000,
        100.0 * (double)relay_time / SECONDS / SECOND);
}
