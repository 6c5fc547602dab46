/*
 * What a crowd of asteroids and sprites adds to a frame, beside the same room left empty; and what
 * a tick costs with a crowd of enemies, all hunting, beside a frame.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "timing.h"
#include "world/game.h"

enum { HUNT_TICKS = 720, ROUNDS = 5, COLUMNS = 160, ROWS = 48, CLEARING = 2 };

struct room {
    uint32_t side; /* of the room, in cells */
    uint32_t asteroids;
    uint32_t sprites;
    uint32_t enemies; /* a quarter of them shooters */
    uint32_t pillars;
};

static const struct room ROOMS[] = {
    {120, 1000, 10000, 0, 0},   {200, 1000, 10000, 0, 0},   {400, 1000, 10000, 0, 0},
    {400, 10000, 100000, 0, 0}, {632, 10000, 100000, 0, 0},
};

static const struct cub3d_command CIRCLE_AND_FIRE = {
    .forward = CUB3D_FULL_THRUST, .turn = CUB3D_KEY_TURN / 2, .fire = true};

static void scatter(char *grid, uint32_t side, char tile, uint32_t count)
{
    uint64_t random = (uint64_t)tile;
    while (count > 0) {
        const int x = (int)random_below(&random, side);
        const int y = (int)random_below(&random, side);
        char *const cell = &grid[(size_t)y * (side + 1) + (size_t)x];
        if (*cell == '0' && MAX(abs(x - (int)side / 2), abs(y - (int)side / 2)) > CLEARING) {
            *cell = tile;
            count--;
        }
    }
}

static struct cub3d_scene *make_scene(struct room room)
{
    struct cub3d_report report = {0};
    const size_t side = room.side;
    struct buffer text = {0};
    buffer_add_text(&text,
                    "F 90,80,70\nC 110,170,230\nTILE o asteroid\nTILE c chaser\nTILE s shooter\n");
    char *const grid = or_exit(buffer_extend(&text, side * (side + 1)), &report);
    for (size_t y = 0; y < side; y++) {
        char *const row = &grid[y * (side + 1)];
        for (size_t x = 0; x < side; x++) {
            row[x] = MIN(x, y) == 0 || MAX(x, y) == side - 1 ? '1' : '0';
        }
        row[side] = '\n';
    }
    grid[side / 2 * (side + 1) + side / 2] = 'N';
    scatter(grid, room.side, 'o', room.asteroids);
    scatter(grid, room.side, '2', room.sprites);
    scatter(grid, room.side, '1', room.pillars);
    scatter(grid, room.side, 'c', room.enemies - room.enemies / 4);
    scatter(grid, room.side, 's', room.enemies / 4);
    /* Lenient, for the built-in walls. */
    const struct cub3d_scene_options options = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_scene *const scene = scene_parse(".cub", buffer_span(&text), &options, &report);
    buffer_free(&text);
    return or_exit(scene, &report);
}

static void circle_and_fire(struct walk *walk)
{
    cub3d_game_step(walk->game, CIRCLE_AND_FIRE);
}

static struct timing play(const struct cub3d_scene *scene)
{
    const struct cub3d_screen_options size = {.columns = COLUMNS, .rows = ROWS};
    return time_walk(scene, size, CUB3D_QUALITY_EXACT, circle_and_fire);
}

static struct timing measure(struct room room)
{
    struct cub3d_scene *const scene = make_scene(room);
    const struct timing timing = play(scene);
    cub3d_scene_free(scene);
    printf("%4u %9u %8u", room.side, room.asteroids, room.sprites);
    timing_print(&timing);
    return timing;
}

static double before_encoding(const struct timing *timing)
{
    return timing->microseconds[STAGE_WHOLE] - timing->microseconds[STAGE_ENCODE];
}

/* The microseconds of a tick in which every enemy hunts a player who can't be hurt. */
static double hunt(const struct cub3d_scene *scene, uint32_t *awake)
{
    struct cub3d_report report = {0};
    struct cub3d_game *const game = or_exit(cub3d_game_new(scene, NULL, &report), &report);
    game->players[0].shield_ticks = UINT32_MAX;
    for (size_t i = 0; i < game->enemy_count; i++) {
        game->enemies[i].state = ENEMY_HUNTING;
    }
    const double start = cpu_microseconds();
    for (int i = 0; i < HUNT_TICKS; i++) {
        cub3d_game_step(game, CIRCLE_AND_FIRE);
    }
    const double tick = (cpu_microseconds() - start) / HUNT_TICKS;
    *awake = 0;
    for (size_t i = 0; i < game->enemy_count; i++) {
        *awake += game->enemies[i].state != ENEMY_IDLE && game->enemies[i].state != ENEMY_FALLEN;
    }
    cub3d_game_free(game);
    return tick;
}

/* The rounds take turns, so that all three figures share whatever else the machine is doing. */
static void measure_hunts(void)
{
    enum { SIDE = 160, PILLARS = SIDE * SIDE / 20 };
    static const uint32_t COUNTS[] = {0, 1000, 10000};
    struct cub3d_scene *scenes[COUNT_OF(COUNTS)];
    double best[COUNT_OF(COUNTS)] = {0};
    uint32_t awake[COUNT_OF(COUNTS)] = {0};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        scenes[i] = make_scene((struct room){SIDE, 0, 0, COUNTS[i], PILLARS});
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
            const double cost =
                COUNTS[i] ? hunt(scenes[i], &awake[i]) : play(scenes[i]).microseconds[STAGE_WHOLE];
            best[i] = round ? MIN(best[i], cost) : cost;
        }
    }
    printf("A hall of pillars, %d cells a side. One exact frame of it, empty: %.1f microseconds.\n",
           SIDE, best[0]);
    puts("enemies  awake at the end    tick  frames  times the first");
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        if (COUNTS[i]) {
            printf("%7u %17u %7.1f %7.2f %16.1f\n", COUNTS[i], awake[i], best[i], best[i] / best[0],
                   best[i] / best[1]);
        }
        cub3d_scene_free(scenes[i]);
    }
}

int main(void)
{
    measure_hunts();
    printf("\nMicroseconds of CPU a frame at %dx%d; and times the empty room's.\n", COLUMNS, ROWS);
    puts("side asteroids  sprites    step  render   cells  encode   whole  unencoded  whole");
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        const struct timing empty = measure((struct room){.side = ROOMS[i].side});
        putchar('\n');
        const struct timing full = measure(ROOMS[i]);
        printf(" %10.2f %6.2f\n", before_encoding(&full) / before_encoding(&empty),
               full.microseconds[STAGE_WHOLE] / empty.microseconds[STAGE_WHOLE]);
    }
    return EXIT_SUCCESS;
}
