#include "walk.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/angle.h"
#include "base/report.h"

void *or_exit(void *made, struct cub3d_report *report)
{
    if (!made) {
        struct buffer text = {0};
        report_write_text(&text, report, false);
        fputs(buffer_text(&text), stderr);
        exit(EXIT_FAILURE);
    }
    cub3d_report_clear(report);
    return made;
}

struct cub3d_scene *walk_load(const char *path)
{
    struct cub3d_report report = {0};
    return or_exit(cub3d_scene_load(path, NULL, &report), &report);
}

struct walk walk_begin(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                       enum cub3d_quality quality)
{
    struct cub3d_report report = {0};
    const struct cub3d_encoder_options encoding = {
        .quality = quality, .quirks.synchronized = !getenv("BENCH_UNSYNCHRONIZED")};
    return (struct walk){
        .game = or_exit(cub3d_game_new(scene, NULL, &report), &report),
        .screen = or_exit(cub3d_screen_new(&options, &report), &report),
        .encoder =
            or_exit(cub3d_encoder_new(options.columns, options.rows, encoding, &report), &report),
    };
}

static double room_toward(const struct view *view, int32_t degrees)
{
    const double far = 8;
    const struct ray ray = {{view->status.x, view->status.y},
                            angle_direction(view->status.angle + degrees * CUB3D_DEGREE)};
    struct hit hit;
    return grid_trace(&view->scene->grid, view->openings, ray, far, &hit) ? hit.distance : far;
}

void walk_on(struct walk *walk)
{
    const struct view view = game_view(walk->game, NULL);
    const double lean = room_toward(&view, 35) - room_toward(&view, -35);
    if (room_toward(&view, 0) > 1.6) {
        walk->swerve = 0;
    } else if (!walk->swerve) {
        walk->swerve = lean < 0 ? -CUB3D_KEY_TURN : CUB3D_KEY_TURN;
    }
    const struct cub3d_command command = {
        .forward = walk->swerve ? CUB3D_FULL_THRUST / 4 : CUB3D_FULL_THRUST,
        .turn = walk->swerve ? walk->swerve : (int32_t)(lean * CUB3D_KEY_TURN / 8),
    };
    for (int tick = 0; tick < WALK_TICKS_PER_FRAME; tick++) {
        cub3d_game_step(walk->game, command);
    }
}

struct view walk_view(const struct walk *walk)
{
    static struct sprite sprites[VIEW_MAX_SPRITES];
    return game_view(walk->game, sprites);
}

void walk_end(struct walk *walk)
{
    cub3d_encoder_free(walk->encoder);
    cub3d_screen_free(walk->screen);
    cub3d_game_free(walk->game);
}
