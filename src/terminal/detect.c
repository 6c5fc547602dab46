#include "terminal/detect.h"

#include <stdlib.h>
#include <string.h>

static const double USUAL_SHAPE = 2, FLATTEST_SHAPE = 1, TALLEST_SHAPE = 3.5;

enum { ANY = 1 << 30, IDENTITY_SCREEN = 83, IDENTITY_TMUX = 84, MODE_SYNCHRONIZED = 2026 };
enum { KEYBOARD_RELEASES = 2 }; /* one of the kitty protocol's flags */

enum {
    TRUE_COLOR = 1 << 0,
    OVERHANGS = 1 << 1,  /* it leaves behind what a scalable font draws outside a cell */
    FEW_BLOCKS = 1 << 2, /* its usual fonts have the half blocks alone */
};

/* Terminals by their answer to DA2. The first row that fits counts. */
static const struct known_terminal {
    const char *name;
    uint32_t type;
    uint32_t oldest;
    uint32_t newest;
    uint32_t features;
} KNOWN_TERMINALS[] = {
    {"tmux", IDENTITY_TMUX, 0, ANY, TRUE_COLOR},
    {"GNU screen", IDENTITY_SCREEN, 0, ANY, 0},
    {"rxvt", 85, 0, ANY, 0},
    {"iTerm2", 41, 2500, 2500, TRUE_COLOR},
    {"iTerm2", 64, 2500, 2500, TRUE_COLOR},
    {"Termux", 41, 320, 320, TRUE_COLOR},
    {"xterm", 41, 331, ANY, TRUE_COLOR | OVERHANGS},
    {"kitty", 1, 4000, 4000, TRUE_COLOR},
    {"mosh or Ghostty", 1, 10, 10, TRUE_COLOR},
    {"Terminal.app", 1, 95, 95, 0},
    {"Konsole", 1, 115, 115, TRUE_COLOR},
    {"WezTerm", 1, 277, 277, TRUE_COLOR},
    {"PuTTY", 0, 136, 136, TRUE_COLOR | FEW_BLOCKS},
    {"Windows Terminal or JetBrains' JediTerm", 0, 10, 10, TRUE_COLOR},
    {"xterm.js, as in VS Code", 0, 276, 276, TRUE_COLOR},
    {"Alacritty", 0, 500, ANY, TRUE_COLOR},
    {"a VTE terminal", 65, 5000, ANY, TRUE_COLOR},
    {"a VTE terminal", 61, 5000, ANY, TRUE_COLOR},
};

/* zellij answers as Alacritty does, and the Linux console not at all. */
static const struct known_terminal ZELLIJ = {"zellij", .features = TRUE_COLOR};
static const struct known_terminal LINUX_CONSOLE = {"the Linux console", .features = FEW_BLOCKS};
static const struct known_terminal UNKNOWN = {0};

/* Parts of a TERM that only terminals with 24-bit colour use. */
static const char *const TRUE_COLOR_TERMS[] = {"direct",    "truecolor", "24bit",   "kitty",
                                               "alacritty", "foot",      "wezterm", "ghostty",
                                               "contour",   NULL};

/* Their terminfo entries say 8 colours, but whatever goes by these names today has 256. */
static const char *const MODEST_TERMS[] = {"xterm", "screen", "tmux", "putty", NULL};

static const char *variable(const char *name)
{
    const char *const value = getenv(name);
    return value ? value : "";
}

struct clues clues_from_environment(void)
{
    struct clues clues = {
        .term = variable("TERM"),
        .colorterm = variable("COLORTERM"),
        .locale = variable("LC_ALL"),
        .no_color = *variable("NO_COLOR"),
        .remote = *variable("SSH_CONNECTION") || *variable("SSH_CLIENT") || *variable("SSH_TTY"),
    };
    clues.locale = *clues.locale ? clues.locale : variable("LC_CTYPE");
    clues.locale = *clues.locale ? clues.locale : variable("LANG");
    /* Nothing passes through zellij, so it counts even with another inside it. */
    if (*variable("ZELLIJ")) {
        clues.multiplexer = MULTIPLEXER_ZELLIJ;
    } else if (*variable("TMUX")) {
        clues.multiplexer = MULTIPLEXER_TMUX;
    } else if (*variable("STY")) {
        clues.multiplexer = MULTIPLEXER_SCREEN;
    }
    return clues;
}

bool clues_hear(struct clues *clues, const struct event *event)
{
    const uint32_t *const numbers = event->numbers;
    switch (event->kind) {
    case EVENT_ATTRIBUTES:
        clues->answered_all = true;
        return true;
    case EVENT_IDENTITY:
        clues->has_identity = true;
        memcpy(clues->identity, numbers, sizeof clues->identity);
        return true;
    case EVENT_KEY:
        clues->key_releases |= event->key.stroke != STROKE_PRESS;
        return false;
    case EVENT_KEYBOARD:
        clues->keyboard_answers++;
        clues->key_releases = numbers[0] & KEYBOARD_RELEASES;
        return true;
    case EVENT_MODE:
        clues->synchronizes |=
            numbers[0] == MODE_SYNCHRONIZED && (numbers[1] == 1 || numbers[1] == 2);
        return true;
    case EVENT_COLOR:
        clues->keeps_color = numbers[0] ? EVIDENCE_FOR : EVIDENCE_AGAINST;
        return true;
    case EVENT_CELL_SIZE:
        clues->reported_shape = numbers[1] ? (double)numbers[0] / numbers[1] : 0;
        return true;
    case EVENT_CURSOR:
        /* Once the answers are in, this is F3 with a modifier, or meant for someone else. */
        if (clues->answered_all || numbers[0] != 1 || (numbers[1] != 2 && numbers[1] != 3)) {
            return false;
        }
        clues->reads_utf8 = numbers[1] == 2 ? EVIDENCE_FOR : EVIDENCE_AGAINST;
        return true;
    default:
        return false;
    }
}

static const struct known_terminal *identify(const struct clues *clues)
{
    for (size_t i = 0; clues->has_identity && i < COUNT_OF(KNOWN_TERMINALS); i++) {
        const struct known_terminal *const known = &KNOWN_TERMINALS[i];
        if (clues->identity[0] == known->type && clues->identity[1] >= known->oldest &&
            clues->identity[1] <= known->newest) {
            const bool is_zellij = clues->multiplexer == MULTIPLEXER_ZELLIJ && known->type == 0;
            return is_zellij ? &ZELLIJ : known;
        }
    }
    const bool is_console = !clues->has_identity && span_starts_with(span_of(clues->term), "linux");
    return is_console ? &LINUX_CONSOLE : &UNKNOWN;
}

static bool is_gnu_screen(const struct clues *clues)
{
    return clues->has_identity ? clues->identity[0] == IDENTITY_SCREEN
                               : clues->multiplexer == MULTIPLEXER_SCREEN;
}

static bool term_has_true_color(const char *term)
{
    const char *const *part = TRUE_COLOR_TERMS;
    while (*part && !strstr(term, *part)) {
        part++;
    }
    return *part;
}

static void detect_depth(const struct clues *clues, struct traits *traits)
{
    const struct known_terminal *const known = identify(clues);
    const struct span colorterm = span_of(clues->colorterm);
    const int32_t colors =
        span_index(span_of(clues->term), MODEST_TERMS) < 0 ? clues->terminfo_colors : 0;
    const struct {
        bool holds;
        enum cub3d_depth depth;
        const char *reason;
    } rules[] = {
        {clues->no_color, CUB3D_DEPTH_MONO, "NO_COLOR is set"},
        {is_gnu_screen(clues), CUB3D_DEPTH_256, "GNU screen misreads 24-bit colour"},
        {known == &LINUX_CONSOLE, CUB3D_DEPTH_8, "the Linux console has eight backgrounds"},
        {span_is(colorterm, "truecolor") || span_is(colorterm, "24bit"), CUB3D_DEPTH_TRUE,
         "COLORTERM says so"},
        {colors > 0 && colors < 8, CUB3D_DEPTH_MONO, "TERM names a terminal without colour"},
        {colors > 0 && colors < 256, CUB3D_DEPTH_16, "TERM names a terminal with few colours"},
        {clues->keeps_color == EVIDENCE_FOR, CUB3D_DEPTH_TRUE,
         "it repeated a 24-bit colour exactly"},
        {term_has_true_color(clues->term), CUB3D_DEPTH_TRUE, "TERM names a terminal that has it"},
        {clues->keeps_color == EVIDENCE_AGAINST, CUB3D_DEPTH_256, "it rounded a 24-bit colour"},
        {known->features & TRUE_COLOR, CUB3D_DEPTH_TRUE, "it answers as a terminal that has it"},
        {clues->keyboard_answers > 0, CUB3D_DEPTH_TRUE,
         "all terminals with its keyboard protocol have it"},
        {true, CUB3D_DEPTH_256, "nothing shows that it has more"},
    };
    size_t i = 0;
    while (!rules[i].holds) {
        i++;
    }
    traits->depth = rules[i].depth;
    traits->depth_is_guessed = i == COUNT_OF(rules) - 1;
    traits->depth_reason = rules[i].reason;
}

/* By the locale's name alone: the client's may not be installed on the server. */
static enum evidence locale_is_utf8(const char *locale)
{
    for (const char *rest = locale; *rest; rest++) {
        if (span_starts_with(span_of(rest), "utf-8") || span_starts_with(span_of(rest), "utf8")) {
            return EVIDENCE_FOR;
        }
    }
    const bool plain = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    return plain || strchr(locale, '.') ? EVIDENCE_AGAINST : EVIDENCE_NONE;
}

bool clues_allow_utf8(const struct clues *clues)
{
    return locale_is_utf8(clues->locale) != EVIDENCE_AGAINST;
}

static void detect_unicode(const struct clues *clues, struct traits *traits)
{
    if (!clues_allow_utf8(clues)) {
        traits->unicode_reason = "the locale names another encoding";
    } else if (clues->reads_utf8 != EVIDENCE_NONE) {
        traits->unicode = clues->reads_utf8 == EVIDENCE_FOR;
        traits->unicode_reason =
            traits->unicode ? "a UTF-8 letter took one column" : "a UTF-8 letter took two columns";
    } else {
        traits->unicode = locale_is_utf8(clues->locale) == EVIDENCE_FOR;
        traits->unicode_reason = traits->unicode ? "the locale says so"
                                                 : "neither the locale nor the terminal says more";
    }
}

static void detect_modes(const struct clues *clues, struct traits *traits)
{
    const struct known_terminal *const known = identify(clues);
    traits->modes = 1U << CUB3D_MODE_ASCII | 1U << CUB3D_MODE_SOLID;
    if (traits->unicode) {
        traits->modes = known == &LINUX_CONSOLE ? traits->modes | 1U << CUB3D_MODE_HALF : ~0U;
    }
    const bool is_old = traits->depth == CUB3D_DEPTH_16;
    traits->has_eighths = traits->unicode && !is_old && !(known->features & FEW_BLOCKS);
    if (!traits->unicode) {
        traits->mode_reason = "blocks need UTF-8";
    } else if (traits->depth == CUB3D_DEPTH_MONO) {
        traits->mode_reason = "letters show shades best without colour";
    } else if (traits->has_eighths) {
        traits->mode_reason = "such terminals show the eighth blocks";
    } else {
        traits->mode_reason = "such terminals often lack the eighth blocks";
    }
}

static void detect_shape(const struct clues *clues, struct traits *traits)
{
    if (clues->window_shape >= FLATTEST_SHAPE && clues->window_shape <= TALLEST_SHAPE) {
        traits->cell_shape = clues->window_shape;
        traits->shape_reason = "from the window's size in pixels";
    } else if (clues->reported_shape >= FLATTEST_SHAPE && clues->reported_shape <= TALLEST_SHAPE) {
        traits->cell_shape = clues->reported_shape;
        traits->shape_reason = "the terminal says so";
    } else {
        traits->cell_shape = USUAL_SHAPE;
        traits->shape_reason = "the usual shape, for the terminal doesn't say";
    }
}

struct traits detect(const struct clues *clues)
{
    const struct known_terminal *const known = identify(clues);
    struct traits traits = {.name = known->name,
                            .holds_escape = is_gnu_screen(clues),
                            .quirks.no_erase = is_gnu_screen(clues)};
    /* A multiplexer can't answer for the terminal beyond it. */
    traits.quirks.synchronized = clues->synchronizes && clues->multiplexer == MULTIPLEXER_NONE &&
                                 clues->identity[0] != IDENTITY_TMUX;
    traits.quirks.redraws = clues->multiplexer == MULTIPLEXER_ZELLIJ && clues->remote;
    traits.quirks.overhangs = known->features & OVERHANGS;
    detect_depth(clues, &traits);
    detect_unicode(clues, &traits);
    detect_modes(clues, &traits);
    detect_shape(clues, &traits);
    return traits;
}

enum cub3d_mode traits_usual_mode(const struct traits *traits, enum cub3d_depth depth)
{
    if (!traits->unicode || depth == CUB3D_DEPTH_MONO) {
        return CUB3D_MODE_ASCII;
    }
    return traits->has_eighths ? CUB3D_MODE_FINE : CUB3D_MODE_HALF;
}
