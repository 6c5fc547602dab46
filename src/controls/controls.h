/* The keyboard and the mouse together, as a command for each tick. */
#ifndef CONTROLS_CONTROLS_H
#define CONTROLS_CONTROLS_H

#include "controls/holds.h"
#include "controls/mouse.h"

/* Start from {0}. */
struct controls {
    struct holds holds;
    struct mouse mouse;
};

/* Tell it of every key, with its action if that applies, and whether a release will come. */
void controls_hear_key(struct controls *controls, const struct key_event *key, enum action action,
                       bool has_release, int64_t now);

/* `columns` is the window's width. */
void controls_hear_mouse(struct controls *controls, const struct mouse_event *event,
                         int32_t columns, int64_t now);

void controls_release_all(struct controls *controls);

/* Call once for each tick, with that tick's time. */
struct cub3d_command controls_next_command(struct controls *controls, const struct cub3d_game *game,
                                           int64_t time);

/* True if every command will be empty until the next event. */
bool controls_are_idle(const struct controls *controls);

#endif
