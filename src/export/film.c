#include "export/film.h"

#include "cells/screen.h"
#include "export/draw.h"

bool film_open(struct film *film, const struct film_options *options,
               const struct cub3d_scene *scene, struct cub3d_report *report)
{
    *film = (struct film){.options = *options, .cursor = {.replay = &film->input}};
    if (!source_load(options->source, scene, &film->input, report)) {
        return false;
    }
    film->game = replay_start(&film->cursor, scene, report);
    film->screen = film->game ? cub3d_screen_new(&options->screen, report) : NULL;
    if (film->screen) {
        film->frame = draw_headless(film->screen, film->game, film->options.hud);
    }
    return film->screen != NULL;
}

void film_close(struct film *film)
{
    cub3d_screen_free(film->screen);
    cub3d_game_free(film->game);
    replay_free(&film->input);
}

bool film_is_over(const struct film *film)
{
    return film->tick == film->input.ticks;
}

void film_advance(struct film *film)
{
    /* A pane may change with time alone, which the screen knows nothing of. */
    film->is_repeat = !film->options.hud && screen_motion(film->screen) == MOTION_NONE;
    const uint64_t due = ++film->number * CUB3D_TICKS_PER_SECOND / film->options.fps;
    struct cub3d_command command;
    for (; film->tick < due && replay_step_log(&film->cursor, film->game); film->tick++) {
        film->is_repeat = false;
    }
    for (; film->tick < due && replay_next(&film->cursor, &command); film->tick++) {
        film->is_repeat = film->is_repeat && same_command(command, (struct cub3d_command){0});
        cub3d_game_step(film->game, command);
    }
    if (!film->is_repeat) {
        film->frame = draw_headless(film->screen, film->game, film->options.hud);
    }
}
