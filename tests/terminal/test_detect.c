#include "support/test.h"
#include "terminal/detect.h"

static struct traits detect_with(struct clues clues, const char *answers)
{
    struct input input = {0};
    for (; *answers; answers++) {
        const struct event event = input_feed(&input, (uint8_t)*answers);
        clues_hear(&clues, &event);
    }
    return detect(&clues);
}

static const struct {
    const char *term;
    const char *colorterm;
    const char *answers;
    int32_t terminfo_colors;
    enum cub3d_depth depth;
} TERMINALS[] = {
    {"screen", "truecolor", "\033[>83;40900;0c", 8, CUB3D_DEPTH_256},
    {"xterm-256color", "truecolor", "\033[>1;95;0c", 256, CUB3D_DEPTH_TRUE},
    {"xterm-ghostty", "", "", 0, CUB3D_DEPTH_TRUE},
    {"nonesuch", "", "", 0, CUB3D_DEPTH_256},
    {"xterm", "", "", 8, CUB3D_DEPTH_256},
    {"linux", "truecolor", "", 8, CUB3D_DEPTH_8},
    {"ansi", "", "", 8, CUB3D_DEPTH_16},
    {"vt100", "", "", 1, CUB3D_DEPTH_MONO},
};

TEST_EACH(the_environment_gives_the_depth_unless_no_color_is_set, TERMINALS)
{
    struct clues clues = {TERMINALS[_i].term, TERMINALS[_i].colorterm, "",
                          .terminfo_colors = TERMINALS[_i].terminfo_colors};
    ck_assert_int_eq(detect_with(clues, TERMINALS[_i].answers).depth, TERMINALS[_i].depth);
    clues.no_color = true;
    ck_assert_int_eq(detect_with(clues, TERMINALS[_i].answers).depth, CUB3D_DEPTH_MONO);
}

static const struct {
    const char *locale;
    const char *answers;
    bool unicode;
} ENCODINGS[] = {
    {"en_GB.UTF-8", "", true},
    {"xx_YY.utf8@euro", "", true},
    {"UTF-8", "", true},
    {"en_GB.UTF-8", "\033[1;3R", false},
    {"", "\033[1;2R", true},
    {"", "", false},
    {"C", "\033[1;2R", false},
    {"de_DE.ISO-8859-15", "\033[1;2R", false},
    {"C.UTF-8", "\033[?1c\033[1;3R", true},
};

TEST_EACH(utf8_goes_by_the_locale_and_by_what_a_letter_did, ENCODINGS)
{
    const struct clues clues = {"xterm", "", .locale = ENCODINGS[_i].locale};
    ck_assert_int_eq(detect_with(clues, ENCODINGS[_i].answers).unicode, ENCODINGS[_i].unicode);
}

TEST(a_cell_shape_is_believed_only_if_it_is_likely)
{
    struct clues clues = {"xterm", "", "", .window_shape = 0};
    ck_assert_double_eq(detect_with(clues, "\033[6;18;8t").cell_shape, 2.25);
    ck_assert_double_eq(detect_with(clues, "\033[6;1;80t").cell_shape, 2);
    ck_assert_double_eq(detect_with(clues, "\033[6;0;0t").cell_shape, 2);
    clues.window_shape = 1.75;
    ck_assert_double_eq(detect_with(clues, "\033[6;18;8t").cell_shape, 1.75);
}

TEST(only_gnu_screen_is_not_trusted_to_erase_in_colour)
{
    const struct clues clues = {"screen", "", "", .multiplexer = MULTIPLEXER_SCREEN};
    ck_assert(detect_with(clues, "").quirks.no_erase);
    ck_assert(!detect_with(clues, "\033[>84;0;0c").quirks.no_erase);
}

TEST(frames_are_whole_only_if_the_terminal_itself_says_so)
{
    struct clues clues = {"xterm", "", "", .multiplexer = MULTIPLEXER_NONE};
    ck_assert(detect_with(clues, "\033[?2026;2$y").quirks.synchronized);
    ck_assert(!detect_with(clues, "\033[?2026;0$y\033[?25;1$y").quirks.synchronized);
    ck_assert(!detect_with(clues, "\033[>84;0;0c\033[?2026;2$y").quirks.synchronized);
    clues.multiplexer = MULTIPLEXER_TMUX;
    ck_assert(!detect_with(clues, "\033[?2026;2$y").quirks.synchronized);
}
