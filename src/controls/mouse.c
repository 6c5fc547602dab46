#include "controls/mouse.h"

#include <stdlib.h>

enum {
    TURN_ACROSS_WINDOW = 180 * CUB3D_DEGREE,
    MOST_TURN_A_TICK = 15 * CUB3D_DEGREE,
    LEAST_TURN_A_TICK = CUB3D_DEGREE / 4,
    EDGES_IN_WINDOW = 20, /* an edge is this fraction of the width */
    CLICK_SLOP_COLUMNS = 1,
    HOLD_TICKS = CUB3D_TICKS_PER_SECOND / 4, /* a press that lasts so long begins no drag */
    LEAP_ROWS = 3,
    AWAY_TICKS = CUB3D_TICKS_PER_SECOND / 15,
};

static int32_t edge_at(int32_t column, int32_t columns)
{
    const int32_t width = MAX(columns / EDGES_IN_WINDOW, 1);
    return (column >= columns - width) - (column < width);
}

/* No terminal says that the pointer has left. It falls silent, and then turns up somewhere else. */
static bool has_come_back(const struct mouse *mouse, const struct mouse_event *event,
                          int32_t columns)
{
    const bool is_likely = mouse->edge || edge_at(event->column, columns) || !mouse->row ||
                           !event->row || abs(event->row - mouse->row) > LEAP_ROWS;
    return mouse->quiet_ticks >= AWAY_TICKS &&
           abs(event->column - mouse->column) > columns / (is_likely ? 16 : 3);
}

void mouse_hear(struct mouse *mouse, const struct mouse_event *event, int32_t columns)
{
    if (event->button >= MOUSE_WHEEL_UP) {
        return;
    }
    const int32_t column = MIN(event->column, columns - 1);
    const bool dragging = event->change == MOUSE_MOVED && event->button != MOUSE_NO_BUTTON;
    if (mouse->tracking &&
        (dragging || (mouse->free_look && !has_come_back(mouse, event, columns)))) {
        const int32_t turn = mouse->turn + (column - mouse->column) * TURN_ACROSS_WINDOW / columns;
        mouse->turn = CLAMP(turn, -2 * TURN_ACROSS_WINDOW, 2 * TURN_ACROSS_WINDOW);
    }
    mouse->column = column;
    mouse->row = event->row;
    mouse->quiet_ticks = 0;
    mouse->tracking = mouse->free_look || event->change != MOUSE_RELEASED;
    mouse->edge = mouse->free_look ? edge_at(column, columns) : 0;
    mouse->clicking &= abs(column - mouse->pressed_column) <= CLICK_SLOP_COLUMNS;

    /* Without free look, a press may be the start of a drag: only its release can tell. */
    if (event->change == MOUSE_PRESSED) {
        mouse->fire |= event->button == MOUSE_LEFT && mouse->free_look;
        mouse->use |= event->button == MOUSE_RIGHT;
        mouse->clicking = event->button == MOUSE_LEFT && !mouse->free_look;
        mouse->firing |= event->button == MOUSE_LEFT && mouse->free_look;
        mouse->pressed_column = column;
        mouse->down_ticks = 0;
    } else if (event->change == MOUSE_RELEASED && event->button != MOUSE_RIGHT) {
        mouse->fire |= mouse->clicking && !mouse->firing;
        mouse->clicking = mouse->firing = false;
    } else if (event->button == MOUSE_NO_BUTTON) {
        mouse->clicking = mouse->firing = false; /* the release was lost */
    }
}

void mouse_release(struct mouse *mouse)
{
    *mouse = (struct mouse){.free_look = mouse->free_look};
}

void mouse_steer(struct mouse *mouse, struct cub3d_command *command)
{
    /* Reports come a whole column at a time. Spreading each over a few ticks hides the steps. */
    const int32_t share = abs(mouse->turn) > LEAST_TURN_A_TICK ? mouse->turn / 2 : mouse->turn;
    const int32_t turn = CLAMP(share, -MOST_TURN_A_TICK, MOST_TURN_A_TICK);
    mouse->turn -= turn;
    command->turn += turn + mouse->edge * CUB3D_KEY_TURN;
    mouse->quiet_ticks += mouse->quiet_ticks < AWAY_TICKS;
    mouse->firing |= mouse->clicking && ++mouse->down_ticks >= HOLD_TICKS;
    command->fire |= mouse->fire || mouse->firing;
    command->use |= mouse->use;
    mouse->fire = mouse->use = false;
}

bool mouse_is_idle(const struct mouse *mouse)
{
    return !mouse->turn && !mouse->edge && !mouse->fire && !mouse->use && !mouse->firing &&
           !mouse->clicking;
}
