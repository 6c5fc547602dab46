/*
 * `bench-load PROGRAM`: what loading costs, on files that it makes. Figures are the least of
 * several runs, in CPU time unless they say otherwise, and each run is a fresh process.
 */

#include <X11/xpm.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/output.h"
#include "base/random.h"
#include "scene/scene.h"

enum { RUNS = 9, LARGE_SIDE = 1920, TYPICAL_SIDE = 64, TYPICAL_GRID = 21 };

struct cost {
    double cpu_ms;
    double wall_ms;
    double peak_mb;
};

struct grid_style {
    const char *name;
    uint32_t wall_percent;
    bool leaks;
    uint32_t lamps_per_million;
};

typedef bool job(const char *argument);

static const char *const WALLS[] = {"no.xpm", "so.xpm", "we.xpm", "ea.xpm"};
static const char MAP[] = "map.cub";
static const char LARGE[] = "large";

static void save(const char *path, struct buffer *bytes)
{
    struct cub3d_report report = {0};
    if (!file_save(path, bytes, &report)) {
        fprintf(stderr, "can't write %s\n", path);
        exit(EXIT_FAILURE);
    }
    buffer_free(bytes);
}

static void add_code(struct buffer *out, uint32_t color, uint32_t code_bytes)
{
    enum { SYMBOLS = '[' - '#' };
    for (; code_bytes > 0; code_bytes--, color /= SYMBOLS) {
        buffer_add(out, &(char){(char)('#' + color % SYMBOLS)}, 1);
    }
}

static void write_xpm(const char *path, uint32_t side, uint32_t colors, uint32_t code_bytes)
{
    uint64_t state = 1;
    struct buffer out = {0};
    buffer_printf(&out, "/* XPM */\nstatic char *image[] = {\n\"%u %u %u %u", side, side, colors,
                  code_bytes);
    for (uint32_t color = 0; color < colors; color++) {
        buffer_add_text(&out, "\",\n\"");
        add_code(&out, color, code_bytes);
        buffer_printf(&out, " c #%06X", random_below(&state, 1 << 24));
    }
    for (uint32_t i = 0; i < side * side; i++) {
        buffer_add_text(&out, i % side ? "" : "\",\n\"");
        add_code(&out, random_below(&state, colors), code_bytes);
    }
    buffer_add_text(&out, "\"};\n");
    save(path, &out);
}

static void write_map(uint32_t side, struct grid_style style)
{
    uint64_t state = 1;
    struct buffer out = {0};
    buffer_printf(&out, "NO %s\nSO %s\nWE %s\nEA %s\nF 90,80,70\nC 120,170,230\n", WALLS[0],
                  WALLS[1], WALLS[2], WALLS[3]);
    if (style.lamps_per_million) {
        buffer_add_text(&out, "AMBIENT 0.3\nTILE t sprite\nLIGHT t #ffaa55 4\n");
    }
    for (uint32_t y = 0; y < side; y++) {
        for (uint32_t x = 0; x < side; x++) {
            const bool edge = !x || !y || x == side - 1 || (y == side - 1 && !style.leaks);
            const bool wall = edge || (y > 1 && random_below(&state, 100) < style.wall_percent);
            const bool lamp = !edge && style.lamps_per_million &&
                              random_below(&state, 1000000) < style.lamps_per_million;
            buffer_add(&out, x == 1 && y == 1 ? "N" : &"01t"[lamp ? 2 : wall], 1);
        }
        buffer_add_text(&out, "\n");
    }
    save(MAP, &out);
}

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static struct cost measure(job *work, const char *argument)
{
    malloc_trim(0); /* or the children would count what we have freed */
    struct cost least = {1e9, 1e9, 1e9};
    for (int run = 0; run < RUNS; run++) {
        const double start = now_ms();
        const pid_t child = fork();
        if (child == 0) {
            _exit(work(argument) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
            fprintf(stderr, "a run failed on %s\n", argument);
            exit(EXIT_FAILURE);
        }
        const double wall_ms = now_ms() - start;
        const double cpu_ms = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                              (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
        least = (struct cost){MIN(least.cpu_ms, cpu_ms), MIN(least.wall_ms, wall_ms),
                              MIN(least.peak_mb, (double)usage.ru_maxrss / 1024)};
    }
    return least;
}

static bool take_snapshot(const char *program)
{
    return dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0 &&
           execl(program, program, "snapshot", MAP, NULL) == 0;
}

static bool load_texture(const char *path)
{
    struct buffer bytes = {0};
    return file_read(path, FILE_LIMIT_BYTES, &bytes) == 0 &&
           texture_decode(buffer_span(&bytes), false, &(struct image_problem){0});
}

static bool read_with_libxpm(const char *path)
{
    return XpmReadFileToXpmImage(path, &(XpmImage){0}, NULL) == XpmSuccess;
}

static bool load_map(const char *path)
{
    const struct cub3d_scene_options options = {.level = CUB3D_LEVEL_LENIENT};
    return cub3d_scene_load(path, &options, &(struct cub3d_report){0});
}

static void bench_first_frame(const char *program, uint32_t side, uint32_t colors,
                              uint32_t code_bytes)
{
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        write_xpm(WALLS[i], side, colors, code_bytes);
    }
    write_map(TYPICAL_GRID, (struct grid_style){.wall_percent = 30});
    const struct cost cost = measure(take_snapshot, program);
    printf("  four %4ux%-4u XPMs %6.1f ms, %6.1f ms of wall time\n", side, side, cost.cpu_ms,
           cost.wall_ms);
}

static void bench_xpm(uint32_t side, uint32_t colors, uint32_t code_bytes)
{
    write_xpm(LARGE, side, colors, code_bytes);
    const double ours = measure(load_texture, LARGE).cpu_ms;
    const double theirs = measure(read_with_libxpm, LARGE).cpu_ms;
    printf("  %ux%u, %4u colours %6.1f ms, libXpm %6.1f ms, %4.1f times as long\n", side, side,
           colors, ours, theirs, theirs / ours);
}

static void bench_stray_lines(void)
{
    write_map(TYPICAL_GRID, (struct grid_style){0});
    struct buffer out = {0};
    (void)file_read(MAP, FILE_LIMIT_BYTES, &out);
    for (int i = 0; i < 5000000; i++) {
        buffer_add_text(&out, i % 2 ? "stray text\n" : "FLOOD 1\n");
    }
    save(MAP, &out);
    printf("A map with 5 million stray lines: %.0f ms\n", measure(load_map, MAP).cpu_ms);
}

static void bench_grid(struct grid_style style)
{
    static const uint32_t SIDES[] = {1000, 1732, 3163};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        write_map(SIDES[i], style);
        const struct cost cost = measure(load_map, MAP);
        const double millions = (double)SIDES[i] * SIDES[i] / 1e6;
        printf("  %-12s %2.0f million cells %6.1f ms %5.1f MB; a cell %5.1f ns %4.1f bytes\n",
               style.name, millions, cost.cpu_ms, cost.peak_mb, cost.cpu_ms / millions,
               cost.peak_mb / millions);
    }
}

int main(int argc, char **argv)
{
    char folder[] = "/tmp/cub3d-bench-XXXXXX";
    char *const program = argc == 2 ? realpath(argv[1], NULL) : NULL;
    if (!program || !mkdtemp(folder) || chdir(folder) != 0) {
        fputs("usage: bench-load PROGRAM\n", stderr);
        free(program);
        return EXIT_FAILURE;
    }
    puts("From exec to exit, an 80x24 snapshot of a 21x21 map:");
    bench_first_frame(program, LARGE_SIDE, 50, 1);
    bench_first_frame(program, TYPICAL_SIDE, 250, 2);
    puts("A 4 MB XPM, to a texture with its mip levels; for libXpm, only to colour indices:");
    bench_xpm(LARGE_SIDE, 50, 1);
    bench_xpm(1414, 250, 2);
    bench_xpm(1130, 9588, 3);
    puts("Grids, the whole process:");
    bench_grid((struct grid_style){"open", 0, false, 0});
    bench_grid((struct grid_style){"cave", 30, false, 0});
    bench_grid((struct grid_style){"leaking cave", 30, true, 0});
    puts("The same with lamps of reach 4, a thousand to a million cells:");
    bench_grid((struct grid_style){"open", 0, false, 1000});
    bench_grid((struct grid_style){"cave", 30, false, 1000});
    bench_stray_lines();
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        unlink(WALLS[i]);
    }
    free(program);
    return unlink(MAP) || unlink(LARGE) || rmdir(folder) ? EXIT_FAILURE : EXIT_SUCCESS;
}
