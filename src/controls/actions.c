#include "controls/actions.h"

#include "terminal/keycode.h"

const struct action_spec ACTIONS[ACTION_COUNT] = {
    [ACTION_NONE] = {"nothing", NULL, {KEYCODE_NONE}},
    [ACTION_FORWARD] = {"forward", "walk forward", {'w', KEYCODE_UP}},
    [ACTION_BACK] = {"back", "walk back", {'s', KEYCODE_DOWN}},
    [ACTION_LEFT] = {"left", "step left", {'a'}},
    [ACTION_RIGHT] = {"right", "step right", {'d'}},
    [ACTION_TURN_LEFT] = {"turn-left", "turn left", {KEYCODE_LEFT, 'j'}},
    [ACTION_TURN_RIGHT] = {"turn-right", "turn right", {KEYCODE_RIGHT, 'l'}},
    [ACTION_USE] = {"use", "open or close a door", {'e'}},
    [ACTION_FIRE] = {"fire", "fire", {' '}},
    [ACTION_RUN] = {"run", "run while held", {KEYCODE_SHIFT}},
    [ACTION_ALWAYS_RUN] = {"always-run", "run, on or off", {'r'}},
    [ACTION_AUTO_WALK] = {"auto-walk", "keep walking", {'x'}},
    [ACTION_FREE_LOOK] = {"free-look", "mouse look", {'f'}},
    [ACTION_MINIMAP] = {"minimap", "minimap", {'m'}},
    [ACTION_MODE] = {"mode", "drawing mode", {'v'}},
    [ACTION_PALETTE] = {"palette", "palette", {'c'}},
    [ACTION_STATISTICS] = {"statistics", "statistics", {'i'}},
    [ACTION_SCORES] = {"scores", "scores", {KEYCODE_TAB}},
    [ACTION_SCREENSHOT] = {"screenshot", "save this view", {'p'}},
    [ACTION_REDRAW] = {"redraw", "redraw", {KEYCODE_CTRL | 'l'}},
    [ACTION_SUSPEND] = {"suspend", "suspend", {KEYCODE_CTRL | 'z'}},
    [ACTION_HELP] = {"help", "this help", {'?', KEYCODE_F1, '/'}},
    [ACTION_CHOOSER] = {"chooser", "choose a map", {KEYCODE_BACKSPACE}},
    [ACTION_QUIT] = {"quit", "quit", {KEYCODE_ESCAPE}},
    [ACTION_ACCEPT] = {"accept", NULL, {KEYCODE_ENTER}},
    [ACTION_NEXT_MAP] = {"next-map", NULL, {'n'}},
};
