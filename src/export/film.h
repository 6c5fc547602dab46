/* A game as frames at a steady rate, made one at a time, so that a film may be of any length. */
#ifndef EXPORT_FILM_H
#define EXPORT_FILM_H

#include "cub3d/screen.h"
#include "replay/source.h"

struct film_options {
    const struct source *source;
    struct cub3d_screen_options screen;
    bool hud;
    uint32_t fps;
};

/* It points into itself: don't copy it. */
struct film {
    struct film_options options;
    struct replay input;
    struct replay_cursor cursor;
    struct cub3d_game *game;
    struct cub3d_screen *screen;
    uint32_t tick;

    const struct cub3d_frame *frame;
    uint64_t number; /* of that frame, from 0 */
    bool is_repeat;  /* nothing has moved since the one before */
};

/* Draws the first frame, which shows the start. Close the film even if this fails. */
bool film_open(struct film *film, const struct film_options *options,
               const struct cub3d_scene *scene, struct cub3d_report *report);
void film_close(struct film *film);

/* The frame in hand shows the end of the input. */
bool film_is_over(const struct film *film);
void film_advance(struct film *film);

#endif
