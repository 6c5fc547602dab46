/* What play is asked to do. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "controls/bindings.h"
#include "play/display.h"
#include "replay/source.h"

struct play_options {
    const char *map;            /* with none, the player chooses among `bundled` */
    const char *const *bundled; /* the bundled maps' paths, in order, ended by NULL */
    struct cub3d_scene_options scene;
    const struct source *source;
    struct display_options display;
    struct session_options session;
    const struct bindings *bindings;
    const char *room; /* to join, or to open on the map; or NULL */
    const char *name; /* in any room; NULL to ask for one */
    const char *save_replay;
    bool watch;
    bool no_mouse;
};

#endif
