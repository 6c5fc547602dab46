/*
 * Mouse look. Dragging turns and a click fires; with free look, any motion turns, and so does
 * resting at the window's edge. A button that is held without dragging goes on firing.
 */
#ifndef CONTROLS_MOUSE_H
#define CONTROLS_MOUSE_H

#include "cub3d/game.h"
#include "terminal/input.h"

/* Start from {0}. */
struct mouse {
    bool free_look;
    bool tracking; /* `column` is where the pointer last was */
    bool clicking; /* the left button is down, and has not strayed from `pressed_column` */
    int32_t column;
    int32_t row;
    int32_t pressed_column;
    int32_t edge;         /* -1 or 1 while the pointer rests at one */
    int32_t turn;         /* still to be made */
    uint32_t quiet_ticks; /* since the last report */
    uint32_t down_ticks;  /* since the left button went down */
    bool firing;          /* until the button goes up */
    bool fire;
    bool use;
};

/* `columns` is the window's width. */
void mouse_hear(struct mouse *mouse, const struct mouse_event *event, int32_t columns);

/* Forgets the pointer, as when it has gone to another window. */
void mouse_release(struct mouse *mouse);

/* Adds the mouse's part to one tick's command. */
void mouse_steer(struct mouse *mouse, struct cub3d_command *command);

bool mouse_is_idle(const struct mouse *mouse);

#endif
