#include "support/arena.h"

#include "base/angle.h"
#include "base/random.h"

static struct cub3d_scene *last_scene;
static struct cub3d_game *last_game;

const struct cub3d_scene *arena_scene(const char *map)
{
    static const char *const TILES[][2] = {
        {"TILE * ", "pickup"},   {"TILE > ", "exit"},
        {"TILE o ", "asteroid"}, {"TILE c ", "chaser"},
        {"TILE s ", "shooter"},  {"TILE + ", "health"},
        {"TILE k ", "key"},      {"TILE = ", "fence"},
        {"TILE p ", "spawn"},    {"TILE L ", "door\nLOCK L k"},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(TILES); i++) {
        if (!strstr(map, TILES[i][0])) {
            buffer_printf(&text, "%s%s\n", TILES[i][0], TILES[i][1]);
        }
    }
    buffer_add_text(&text, map);
    /* Lenient, for the built-in textures. */
    const struct cub3d_scene_options options = {.level = CUB3D_LEVEL_LENIENT};
    struct cub3d_report report = {0};
    cub3d_scene_free(last_scene);
    last_scene = scene_parse("arena.cub", buffer_span(&text), &options, &report);
    ck_assert_msg(last_scene != NULL, "can't load:\n%.2000s", map);
    cub3d_report_clear(&report);
    buffer_free(&text);
    return last_scene;
}

struct cub3d_game *arena_start(struct cub3d_start start)
{
    struct cub3d_report report = {0};
    cub3d_game_free(last_game);
    last_game = cub3d_game_new(last_scene, &start, &report);
    ck_assert_ptr_nonnull(last_game);
    return last_game;
}

struct cub3d_game *arena_start_at(double x, double y, double degrees)
{
    return arena_start((struct cub3d_start){0, true, true, x, y, angle_from_degrees(degrees)});
}

struct cub3d_game *arena(const char *map)
{
    arena_scene(map);
    return arena_start((struct cub3d_start){0});
}

struct cub3d_game *arena_field(int side, double friction)
{
    struct buffer map = {0};
    buffer_printf(&map, "FRICTION %g\n", friction);
    for (int y = -1; y <= side; y++) {
        for (int x = -1; x <= side; x++) {
            const char *const floor = x == side / 2 && y == side / 2 ? "E" : "0";
            buffer_add_text(&map, MIN(x, y) < 0 || MAX(x, y) == side ? "1" : floor);
        }
        buffer_add_text(&map, "\n");
    }
    struct cub3d_game *const game = arena(buffer_text(&map));
    buffer_free(&map);
    return game;
}

void hold(struct cub3d_game *game, struct cub3d_command command, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        cub3d_game_step(game, command);
    }
}

void steer_asteroid(struct cub3d_game *game, size_t index, double vx, double vy)
{
    game->asteroids[index].body.velocity = (struct vec){vx, vy};
}

const struct cub3d_scene *arena_random_scene(uint64_t *random, int side, const char *tiles)
{
    static const char *const FRICTIONS[] = {"0", "0.3", "4", "20", "60"};
    struct buffer map = {0};
    buffer_printf(&map, "FRICTION %s\n", FRICTIONS[random_below(random, COUNT_OF(FRICTIONS))]);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const char *tile = &tiles[random_below(random, (uint32_t)strlen(tiles))];
            tile = x % (side - 1) == 0 || y % (side - 1) == 0 ? "1" : tile;
            buffer_add(&map, x == side / 2 && y == side / 2 ? "N" : tile, 1);
        }
        buffer_add_text(&map, "\n");
    }
    arena_scene(buffer_text(&map));
    buffer_free(&map);
    return last_scene;
}

void vary_command(struct cub3d_command *command, uint64_t *random)
{
    const uint32_t roll = random_below(random, 100);
    if (roll == 0) {
        *command = WAIT;
    } else if (roll < 5) {
        command->forward = (int8_t)((int)random_below(random, 256) - 128);
        command->right = (int8_t)((int)random_below(random, 256) - 128);
        command->turn = (int32_t)random_below(random, 3) * 3000 - 3000;
        command->run = random_below(random, 2);
        command->fire = random_below(random, 8) == 0;
    }
    command->use = random_below(random, command->run ? 4 : 50) == 0;
}

struct view arena_view(const struct cub3d_game *game)
{
    static struct sprite room[VIEW_MAX_SPRITES];
    return game_view(game, room);
}
