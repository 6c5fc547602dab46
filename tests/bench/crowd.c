/* What a crowd of asteroids and sprites adds to a frame, beside the same room left empty. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/report.h"
#include "bench/walk.h"
#include "scene/scene.h"

enum { FRAMES = 720, ROUNDS = 5, COLUMNS = 160, ROWS = 48, CLEARING = 2 };

struct crowd {
    uint32_t side; /* of the room, in cells */
    uint32_t asteroids;
    uint32_t sprites;
};

/* In microseconds of CPU a frame. */
struct cost {
    double step;
    double draw;
    double encode;
};

static const struct crowd CROWDS[] = {
    {120, 1000, 10000},   {200, 1000, 10000},   {400, 1000, 10000},
    {400, 10000, 100000}, {632, 10000, 100000},
};

static void *or_exit(void *made)
{
    if (made == NULL) {
        fputs("crowd: can't set up\n", stderr);
        exit(EXIT_FAILURE);
    }
    return made;
}

/* The microseconds of CPU since `*mark`, which it moves up to now. */
static double lap(double *mark)
{
    const double before = *mark;
    *mark = cpu_microseconds();
    return *mark - before;
}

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

static struct cub3d_scene *make_scene(struct crowd crowd, struct cub3d_report *report)
{
    const size_t side = crowd.side;
    struct buffer text = {0};
    buffer_add_text(&text, "F 90,80,70\nC 110,170,230\nTILE o asteroid\n");
    char *const grid = or_exit(buffer_extend(&text, side * (side + 1)));
    for (size_t y = 0; y < side; y++) {
        char *const row = &grid[y * (side + 1)];
        for (size_t x = 0; x < side; x++) {
            row[x] = MIN(x, y) == 0 || MAX(x, y) == side - 1 ? '1' : '0';
        }
        row[side] = '\n';
    }
    grid[side / 2 * (side + 1) + side / 2] = 'N';
    scatter(grid, crowd.side, 'o', crowd.asteroids);
    scatter(grid, crowd.side, '2', crowd.sprites);
    /* Lenient, for the built-in walls. */
    const struct cub3d_scene_options options = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_scene *const scene =
        scene_parse("crowd.cub", buffer_span(&text), &options, report);
    buffer_free(&text);
    return or_exit(scene);
}

/* The player walks in a circle and fires. */
static struct cost play(const struct cub3d_scene *scene)
{
    const struct cub3d_command command = {
        .forward = CUB3D_FULL_THRUST, .turn = CUB3D_KEY_TURN / 2, .fire = true};
    const struct cub3d_screen_options size = {.columns = COLUMNS, .rows = ROWS};
    struct walk walk = walk_begin(scene, size, CUB3D_QUALITY_EXACT);

    struct cost cost = {0};
    double mark = cpu_microseconds();
    for (int i = 0; i < FRAMES; i++) {
        cub3d_game_step(walk.game, command);
        cost.step += lap(&mark) / FRAMES;
        const struct cub3d_frame *const frame = cub3d_screen_draw(walk.screen, walk.game);
        cost.draw += lap(&mark) / FRAMES;
        cub3d_encoder_encode(walk.encoder, frame, SIZE_MAX);
        cost.encode += lap(&mark) / FRAMES;
    }
    walk_end(&walk);
    return cost;
}

static double whole(struct cost cost)
{
    return cost.step + cost.draw + cost.encode;
}

static struct cost measure(struct crowd crowd)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *const scene = make_scene(crowd, &report);
    struct cost best = play(scene);
    for (int round = 1; round < ROUNDS; round++) {
        const struct cost cost = play(scene);
        best = whole(cost) < whole(best) ? cost : best;
    }
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
    printf("%4u %9u %8u %7.1f %7.1f %7.1f", crowd.side, crowd.asteroids, crowd.sprites, best.step,
           best.draw, best.encode);
    return best;
}

int main(void)
{
    printf("Microseconds of CPU a frame at %dx%d, the best of %d walks.\n", COLUMNS, ROWS, ROUNDS);
    puts("side asteroids  sprites    step    draw  encode  times empty: step+draw  whole");
    for (size_t i = 0; i < COUNT_OF(CROWDS); i++) {
        const struct cost empty = measure((struct crowd){.side = CROWDS[i].side});
        putchar('\n');
        const struct cost full = measure(CROWDS[i]);
        printf(" %23.2f %6.2f\n", (full.step + full.draw) / (empty.step + empty.draw),
               whole(full) / whole(empty));
    }
    return EXIT_SUCCESS;
}
