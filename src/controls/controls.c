#include "controls/controls.h"

void controls_hear_key(struct controls *controls, const struct key_event *key, enum action action,
                       bool has_release, int64_t now)
{
    const enum action held = action_is_held(action) ? action : ACTION_NONE;
    if (has_release) {
        holds_hear(&controls->holds, key, held, now);
    } else if (held != ACTION_NONE) {
        holds_type(&controls->holds, held, now);
    }
}

void controls_hear_mouse(struct controls *controls, const struct mouse_event *event,
                         int32_t columns, int64_t now)
{
    controls->holds.pressed.heard_at = now; /* a sign of life for the keys that are down */
    mouse_hear(&controls->mouse, event, columns);
}

void controls_release_all(struct controls *controls)
{
    holds_release_all(&controls->holds);
    mouse_release(&controls->mouse);
}

struct cub3d_command controls_next_command(struct controls *controls, const struct cub3d_game *game,
                                           int64_t time)
{
    taps_aim(&controls->holds.taps, game);
    struct cub3d_command command = holds_next_command(&controls->holds, time);
    mouse_steer(&controls->mouse, &command);
    return command;
}

bool controls_are_idle(const struct controls *controls)
{
    return holds_are_idle(&controls->holds) && mouse_is_idle(&controls->mouse);
}
