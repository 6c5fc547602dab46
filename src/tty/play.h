/* The ways into the terminal layer: playing, and finding out what a terminal can do. */
#ifndef TTY_PLAY_H
#define TTY_PLAY_H

#include "cub3d/cub3d.h"
#include "tty/bindings.h"

struct replay;

struct play_options {
    const char *map;            /* NULL to choose among `bundled` */
    const char *const *bundled; /* the bundled maps' paths, in order, ended by NULL; or NULL */
    struct cub3d_scene_options scene;
    struct cub3d_start start;

    /* The size is the terminal's. A cell shape of 0 is detected. */
    struct cub3d_screen_options screen;
    bool has_mode; /* if not, it is detected */
    bool has_depth;

    enum cub3d_quality quality;
    uint32_t fps;      /* at most; 0 for 60 */
    uint32_t max_rate; /* in bytes a second; 0 to leave it to the pacer */

    const struct replay *replay; /* to watch; or NULL */
    const char *save_replay;     /* or NULL */
    bool watch;
    bool guest;
    bool stats;    /* start with the statistics line on */
    bool no_mouse; /* leave the mouse to the terminal */
    struct bindings bindings;
};

/* These are exit statuses. */
enum play_result { PLAY_DONE, PLAY_FAILED, PLAY_NO_TERMINAL };

/*
 * Loads the map before any look at the terminal, and has restored the terminal when it returns.
 * It prints nothing: errors and the map's warnings are in `report`.
 */
enum play_result play_run(const struct play_options *options, struct cub3d_report *report);

/* Prints what was found out about the terminal and why, and a test card, to standard output. */
enum play_result doctor_run(const struct play_options *options, struct cub3d_report *report);

#endif
