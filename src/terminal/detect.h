/* What a terminal can do, and why we think so, from the environment and its answers. Pure. */
#ifndef TERMINAL_DETECT_H
#define TERMINAL_DETECT_H

#include "cub3d/encoder.h"
#include "terminal/input.h"

#define DETECT_KEYBOARD_QUERY "\033[?u"

/* Sent once, on the alternate screen, and followed by DA1. Answers keep their order. */
#define DETECT_QUERIES DETECT_KEYBOARD_QUERY "\033[>c\033[16t\033[?2026$p"

/* DECRQSS. Some terminals print it as junk, so it goes only if the environment leaves it open. */
#define DETECT_COLOR_QUERY INPUT_TEST_COLOR "\033P$qm\033\\\033[m"

/* In UTF-8 this letter moves the cursor by one column, and in other encodings by two. */
#define DETECT_ENCODING_QUERY "\033[Hé\033[6n"

enum evidence { EVIDENCE_NONE, EVIDENCE_AGAINST, EVIDENCE_FOR };
enum multiplexer { MULTIPLEXER_NONE, MULTIPLEXER_TMUX, MULTIPLEXER_SCREEN, MULTIPLEXER_ZELLIJ };

struct clues {
    /* From the environment; never NULL. */
    const char *term;
    const char *colorterm;
    const char *locale; /* LC_ALL, or else LC_CTYPE, or else LANG */
    bool no_color;
    bool remote;
    enum multiplexer multiplexer; /* on this machine, so between us and any link */

    int32_t terminfo_colors; /* 0 if TERM is unknown */
    double window_shape;     /* of a cell, by the kernel's window size; or 0 */

    /* From the terminal's answers. */
    bool answered_all;
    bool has_identity;
    uint32_t identity[INPUT_MAX_NUMBERS];
    uint32_t keyboard_answers; /* any shows the kitty protocol, and the second what it took */
    bool key_releases;         /* with releases switched on */
    bool synchronizes;
    enum evidence keeps_color;
    enum evidence reads_utf8;
    double reported_shape;
};

struct traits {
    const char *name; /* NULL if it is none that we know */
    enum cub3d_depth depth;
    bool unicode;
    uint32_t modes;    /* a bit for each enum cub3d_mode that it may be able to show */
    bool has_eighths;  /* it is known or likely to show the blocks of `fine` */
    bool holds_escape; /* it keeps a lone ESC back while it reports the mouse */
    double cell_shape;
    struct cub3d_quirks quirks;
    bool depth_is_guessed;
    const char *depth_reason;
    const char *unicode_reason;
    const char *mode_reason;
    const char *shape_reason;
};

struct clues clues_from_environment(void);

/* Notes an answer. False if the event is none. */
bool clues_hear(struct clues *clues, const struct event *event);

/* False if the locale rules UTF-8 out, so that not even the question may be sent. */
bool clues_allow_utf8(const struct clues *clues);

/* The mode for a terminal like this at that depth, when the player has chosen none. */
enum cub3d_mode traits_usual_mode(const struct traits *traits, enum cub3d_depth depth);

struct traits detect(const struct clues *clues);

#endif
