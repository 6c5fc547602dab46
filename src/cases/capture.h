/* The screenshot key: a moment of play, kept as a snapshot case that passes and as a PNG. */
#ifndef CASES_CAPTURE_H
#define CASES_CAPTURE_H

#include "cub3d/screen.h"
#include "replay/replay.h"

struct capture {
    const char *map; /* its path */
    struct cub3d_scene_options scene;
    struct cub3d_screen_options screen;
    const struct cub3d_game *game;
    const struct replay *history; /* the game's start, and every tick since */
};

/*
 * Writes NAME.snap and NAME.png in the working directory, and leaves NAME in `name`: the map's name
 * and the first number that neither file has yet, such as x-001.
 */
bool capture_save(const struct capture *capture, struct buffer *name, struct cub3d_report *report);

#endif
