/* All that a key can do. This one table is behind the keys, the help pane and the config file. */
#ifndef CONTROLS_ACTIONS_H
#define CONTROLS_ACTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum action {
    ACTION_NONE,

    /* These last while their key is held. Opposites stand in pairs. */
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_USE,
    ACTION_FIRE,
    ACTION_RUN,

    /* These happen once for each press. */
    ACTION_ALWAYS_RUN,
    ACTION_AUTO_WALK,
    ACTION_FREE_LOOK,
    ACTION_MINIMAP,
    ACTION_MODE,
    ACTION_PALETTE,
    ACTION_STATISTICS,
    ACTION_SCORES,
    ACTION_SCREENSHOT,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_HELP,
    ACTION_CHOOSER,
    ACTION_QUIT,
    ACTION_ACCEPT,
    ACTION_NEXT_MAP,

    ACTION_COUNT,
};

enum { ACTION_HELD_COUNT = ACTION_RUN + 1, ACTION_MAX_KEYS = 3 };

static inline bool action_is_held(enum action action)
{
    return action >= ACTION_FORWARD && action <= ACTION_RUN;
}

struct action_spec {
    const char *name;               /* in the config file */
    const char *help;               /* NULL if the pane where it applies says so itself */
    uint32_t keys[ACTION_MAX_KEYS]; /* by default */
};

extern const struct action_spec ACTIONS[ACTION_COUNT];

#endif
