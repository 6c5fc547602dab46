/* What each terminal answers and sends for its keys, and what the game must make of it. */
#include "cells/glyph.h"
#include "controls/bindings.h"
#include "controls/controls.h"
#include "support/test.h"
#include "terminal/session.h"

#define DA2(numbers) "\033[>" numbers "c"
#define PEN(sgr) "\033P1$r" sgr "m\033\\"
#define TAKES(flags) "\033[?0u\033[?" flags "u" /* before the push, and after */

#define USUAL_KEYS "w\033[C\033OP\033\033[0n", "forward turn-right help quit"
#define KITTY_KEYS "\033[119u\033[119;1:3u\033[C\033[1;1:3C\033[27u", "forward turn-right quit"

static const struct profile {
    const char *name;
    const char *answers;
    const char *expected; /* its colours, its mode, and whether it reports releases */
    const char *keys;
    const char *actions;
    const char *term; /* xterm-256color */
    enum multiplexer multiplexer;
} PROFILES[] = {
    {"xterm", PEN("0;48:2::1:2:3") DA2("41;379;0"), "true fine", USUAL_KEYS, .term = "xterm"},
    {"xterm", PEN("0;48:5:16") DA2("41;379;0"), "256 fine", USUAL_KEYS, .term = "xterm"},
    {"kitty", DA2("1;4000;26") TAKES("15"), "true fine releases", KITTY_KEYS,
     .term = "xterm-kitty"},
    {"Alacritty", DA2("0;1700;1"), "true fine", USUAL_KEYS, .term = NULL},
    {"Konsole", DA2("1;115;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"a VTE terminal", DA2("65;7006;1"), "true fine", USUAL_KEYS, .term = NULL},
    {"PuTTY", DA2("0;136;0"), "true half", "\033[11~\033OC", "help turn-right", .term = "xterm"},
    {"rxvt", DA2("85;95;0"), "256 fine", "\033\033[C\033[11~", "turn-right help",
     .term = "rxvt-unicode-256color"},
    {"tmux", DA2("84;0;0"), "true fine", USUAL_KEYS, "screen", MULTIPLEXER_TMUX},
    {"GNU screen", DA2("83;40900;0"), "256 fine", USUAL_KEYS, "screen", MULTIPLEXER_SCREEN},
    {"zellij", DA2("0;4301;1") TAKES("1"), "true fine", "\033[Cw\033[27u",
     "turn-right forward quit", NULL, MULTIPLEXER_ZELLIJ},
    {"mosh or Ghostty", DA2("1;10;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"xterm.js, as in VS Code", PEN("0") DA2("0;276;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"xterm.js, as in VS Code", PEN("0") DA2("0;276;0") TAKES("15"), "true fine releases",
     "\033[122u\033[57441;2u\033[119;2:3u", "forward run", .term = NULL}, /* AZERTY, with Shift */
    {"WezTerm", DA2("1;277;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"Termux", DA2("41;320;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"iTerm2", DA2("64;2500;0") TAKES("15"), "true fine releases", KITTY_KEYS, .term = NULL},
    {"iTerm2", DA2("41;2500;0"), "true fine", USUAL_KEYS, .term = NULL},
    {"Terminal.app", DA2("1;95;0"), "256 fine", USUAL_KEYS, .term = NULL},
    {"Windows Terminal or JetBrains' JediTerm", DA2("0;10;1"), "true fine", USUAL_KEYS,
     .term = NULL},
    {"the Linux console", "\033[?6c", "8 half", "\033[[A\033[[D\033[C", "help turn-right",
     .term = "linux"},
    {NULL, "", "256 fine", "цς'ㅈ\3", "forward forward forward forward interrupt", .term = NULL},
    {NULL, TAKES("15"), "true fine releases", "\033[39::119u\033[39::119;1:3u\033[12618;5u",
     "forward interrupt", .term = NULL},
};

static struct session session;
static struct controls controls;

static void hear_key(const struct key_event *key, struct buffer *actions)
{
    static const struct bindings AZERTY_TOO = {{{'z', ACTION_FORWARD}}, 1};
    const enum action action = bindings_action(&AZERTY_TOO, key);
    controls_hear_key(&controls, key, action, session_promises_release(&session, key), SECOND);
    if (key_is_interrupt(key)) {
        buffer_add_text(actions, " interrupt");
    } else if (key->stroke == STROKE_PRESS && action != ACTION_NONE) {
        buffer_printf(actions, " %s", ACTIONS[action].name);
    }
}

static void feed(const char *bytes, struct buffer *actions)
{
    for (; *bytes; bytes++) {
        const struct event event = input_feed(&session.input, (uint8_t)*bytes);
        clues_hear(&session.clues, &event);
        if (event.follows_escape) {
            hear_key(&(struct key_event){KEYCODE_ESCAPE, .ctrl = false}, actions);
        } else if (event.kind == EVENT_KEY) {
            hear_key(&event.key, actions);
        }
    }
}

TEST_EACH(each_terminal_is_known_and_its_keys_act_and_let_go, PROFILES)
{
    static const char *const DEPTHS[] = {"true", "256", "16", "mono", "8"};
    const struct profile *const profile = &PROFILES[_i];
    session.clues = (struct clues){profile->term ? profile->term : "xterm-256color", "", "C.UTF-8",
                                   .multiplexer = profile->multiplexer};
    struct buffer actions = {0}, found = {0};
    feed(profile->answers, &actions);
    const struct traits traits = detect(&session.clues);
    buffer_printf(&found, "%s %s%s", DEPTHS[traits.depth],
                  MODE_NAMES[traits_usual_mode(&traits, traits.depth)],
                  session.clues.key_releases ? " releases" : "");
    ck_assert_pstr_eq(traits.name, profile->name);
    ck_assert_str_eq(buffer_text(&found), profile->expected);

    feed(profile->keys, &actions);
    ck_assert_str_eq(buffer_text(&actions) + 1, profile->actions);
    holds_next_command(&controls.holds, SECOND);
    holds_next_command(&controls.holds, 2 * SECOND);
    ck_assert(controls_are_idle(&controls));
    buffer_free(&actions);
    buffer_free(&found);
}
