#include "base/random.h"
#include "support/test.h"
#include "terminal/input.h"

static void add_key(struct buffer *out, const struct key_event *key)
{
    static const char *const STROKES[] = {"", "+repeat", "+release"};
    keycode_add_label(out, key->code | (key->ctrl ? KEYCODE_CTRL : 0));
    buffer_add_text(out, STROKES[key->stroke]);
    if (key->shifted) {
        buffer_printf(out, "(%c)", key->shifted);
    }
}

static void add_event(struct buffer *out, struct event event)
{
    static const char *const KINDS[] = {"",         "",      "",       "blur", "ack",  "attributes",
                                        "identity", "kitty", "cursor", "cell", "mode", "pen"};
    static const char *const CHANGES[] = {"press", "move", "release"};
    if (event.kind == EVENT_NONE) {
        return;
    }
    buffer_printf(out, "%s%s%s", out->size ? " " : "", event.follows_escape ? "Esc " : "",
                  KINDS[event.kind]);
    if (event.kind == EVENT_KEY) {
        add_key(out, &event.key);
    } else if (event.kind == EVENT_MOUSE) {
        buffer_printf(out, "%s%d@%d,%d", CHANGES[event.mouse.change], event.mouse.button,
                      event.mouse.column, event.mouse.row);
    }
    for (size_t i = 0; i < INPUT_MAX_NUMBERS && event.numbers[i]; i++) {
        buffer_printf(out, ":%u", event.numbers[i]);
    }
}

static void feed(struct input *input, const char *bytes, size_t size, struct buffer *out)
{
    for (size_t i = 0; i < size; i++) {
        add_event(out, input_feed(input, (uint8_t)bytes[i]));
    }
}

static const char *const CASES[][2] = {
    {"wW?é É", "W W ? é Space é"},
    {"\r\n\t\b\177\3\32", "Enter Enter Tab Backspace Backspace Ctrl-C Ctrl-Z"},
    {"\033[A\033OB\033[1;2C\033O2D\033[d", "↑ ↓ → ← ←"},
    {"\033OP\033[11~\033[24~\033[3~\033[6~\033[H", "F1 F1 F12 Delete Page-down Home"},
    {"\033[D\033[1;1:2D\033[1;1:3D", "← ←+repeat ←+release"},
    {"\033[119;65u\033[119;193:3u\033[99;5u\033[99;69u", "W W+release Ctrl-C Ctrl-C"},
    {"\033[47:63;2u\033[57447;2u\033[57419;129u\033[27u", "/(?) Shift ↑ Esc"},
    {"\033\033[0n", "Esc ack"},
    {"\033\033\033[1;2R\033\033\3", "Esc Esc cursor:1:2 Esc Ctrl-C"},
    {"\033\033[C\033\033[5~\033\033Oc", "→ Page-up →"},
    {"\033[[A\033[[E\033[[\3", "F1 F5 Ctrl-C"},
    {"\033w\033Pw", "W W"},
    {"\033[<0;5;9M\033[<35;7;9M\033[<2;7;9m\033[<64;1;1M",
     "press0@4,8 move3@6,8 release2@6,8 press4@0,0"},
    {"\033[M %)\033[M#%)", "press0@4,8 release3@4,8"},
    {"\033[I\033[O", "blur"},
    {"\033[?2026;2$y\033[$y", "mode:2026:2"},
    {"\033[?64;22c\033[>41;379;0c\033[?0u", "attributes:64:22 identity:41:379 kitty"},
    {"\033[1;2R\033[6;17;8t\033[4;400;640t", "cursor:1:2 cell:17:8"},
    {"\033P1$r0;48:2::1:2:3m\033\\\033P1$r48;5;16m\033\\\033P0$r\033\\\033P1$r0m\033\\",
     "pen:1 pen"},
    {"\033]11;rgb:0/0/0\aw\033P>|name\033\\s", "W S"},
    {"\033[1;\3\033P1$\3\303\3", "Ctrl-C Ctrl-C Ctrl-C"},
    {"\033[99999999999999999999u\377\200w", "W"},
};

/* As the session does: if a read ends on a lone ESC, it asks, and the answer follows the rest. */
TEST_EACH(bytes_give_these_events_wherever_a_read_ends, CASES)
{
    const char *const bytes = CASES[_i][0];
    for (size_t split = 0; split <= strlen(bytes); split++) {
        struct input input = {0};
        struct buffer events = {0}, expected = {0};
        feed(&input, bytes, split, &events);
        const bool asks = input_has_lone_escape(&input);
        add_event(&events, asks ? (struct event){0} : input_settle(&input));
        feed(&input, bytes + split, strlen(bytes) - split, &events);
        feed(&input, "\033[0n", asks ? 4 : 0, &events);
        buffer_printf(&expected, "%s%s", CASES[_i][1], asks ? " ack" : "");
        ck_assert_str_eq(buffer_text(&events), buffer_text(&expected));
        buffer_free(&events);
        buffer_free(&expected);
    }
}

TEST(keys_keep_the_text_that_they_type)
{
    struct input input = {0};
    struct buffer text = {0};
    for (const char *at = "aB É\r\3\033[A\033[99u\033[100:68;2u\033[101;65u\033[99;5u\033[57441;2u";
         *at; at++) {
        const struct event event = input_feed(&input, (uint8_t)*at);
        if (event.key.text) {
            buffer_add_glyph(&text, event.key.text);
        }
    }
    ck_assert_str_eq(buffer_text(&text), "aB ÉcDE");
    buffer_free(&text);
}

TEST(a_lone_esc_is_in_escape_until_it_is_settled)
{
    struct input input = {0};
    ck_assert_int_eq(input_feed(&input, '\033').kind, EVENT_NONE);
    ck_assert(input_has_lone_escape(&input));
    ck_assert_uint_eq(input_settle(&input).key.code, KEYCODE_ESCAPE);
    ck_assert_int_eq(input_settle(&input).kind, EVENT_NONE);
}

TEST(no_junk_swallows_a_later_acknowledgement_or_ctrl_c)
{
    static const char ALPHABET[] = "\033\033\033[[OP]<>?;:0123$M~un\\\a\303\251w";
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        struct input input = {0};
        for (uint32_t left = random_below(&seed, 12); left; left--) {
            input_feed(&input, (uint8_t)ALPHABET[random_below(&seed, sizeof ALPHABET)]);
        }
        struct input other = input;
        struct buffer events = {0};
        feed(&input, "\033[0n", 4, &events);
        add_event(&events, input_feed(&other, 3));
        if (!span_ends_with(buffer_span(&events), "Ctrl-C") ||
            !strstr(buffer_text(&events), "ack")) {
            ck_abort_msg("round %d gave %s", round, buffer_text(&events));
        }
        buffer_free(&events);
    }
}
