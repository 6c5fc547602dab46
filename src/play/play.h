/* Playing in a terminal. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/options.h"

enum play_result { PLAY_DONE, PLAY_FAILED, PLAY_NO_TERMINAL };

/*
 * Takes over `scene`, which is the options' map, or NULL if they have none. It has restored the
 * terminal when it returns, and prints nothing: errors and warnings are in `report`.
 */
enum play_result play_run(const struct play_options *options, struct cub3d_scene *scene,
                          struct cub3d_report *report);

#endif
