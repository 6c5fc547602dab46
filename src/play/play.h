/* The ways into the terminal layer: playing, and finding out what a terminal can do. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "controls/bindings.h"
#include "options/settings.h"

struct play_options {
    const struct settings *settings; /* with no map, the player chooses among `bundled` */
    const struct bindings *bindings;
    const char *const *bundled; /* the bundled maps' paths, in order, ended by NULL */
};

/* These are exit statuses. */
enum play_result { PLAY_DONE, PLAY_FAILED, PLAY_NO_TERMINAL };

/*
 * Loads the map before any look at the terminal, and has restored the terminal when it returns.
 * It prints nothing: errors and the map's warnings are in `report`.
 */
enum play_result play_run(const struct play_options *options, struct cub3d_report *report);

/* Prints what was found out about the terminal and why, and a test card, to standard output. */
enum play_result doctor_run(const struct settings *settings, struct cub3d_report *report);

#endif
