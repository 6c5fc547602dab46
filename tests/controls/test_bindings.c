#include <uchar.h>

#include "controls/bindings.h"
#include "support/test.h"

static struct bindings bindings;
static struct cub3d_report report;

static bool read_config(struct span text)
{
    struct lines lines = lines_open("config", text);
    for (struct line line; lines_next_entry(&lines, &line);) {
        if (span_is(line.key, "BIND")) {
            bindings_read_line(&bindings, &line, &report);
        }
    }
    return !report.errors;
}

static enum action action_of(uint32_t code)
{
    return bindings_action(&bindings,
                           &(struct key_event){code % KEYCODE_CTRL, .ctrl = code >= KEYCODE_CTRL});
}

TEST(no_default_key_has_two_actions)
{
    for (enum action action = 1; action < ACTION_COUNT; action++) {
        ck_assert_uint_ne(ACTIONS[action].keys[0], KEYCODE_NONE);
        for (size_t i = 0; i < ACTION_MAX_KEYS && ACTIONS[action].keys[i]; i++) {
            ck_assert_int_eq(action_of(ACTIONS[action].keys[i]), action);
        }
    }
}

TEST(any_key_can_be_rebound_however_it_is_written)
{
    ck_assert(read_config(span_of(
        "BIND Z Forward\r\nbind É fire # near the 2\nBIND # use\nBIND Ctrl+P help\n"
        "BIND Page-Up run\nBIND w nothing\nBIND \",\" left\nBIND esc back\nBIND esc right")));
    ck_assert_int_eq(action_of('z'), ACTION_FORWARD);
    ck_assert_int_eq(action_of(L'é'), ACTION_FIRE);
    ck_assert_int_eq(action_of('#'), ACTION_USE);
    ck_assert_int_eq(action_of(KEYCODE_CTRL | 'p'), ACTION_HELP);
    ck_assert_int_eq(action_of(KEYCODE_PAGE_UP), ACTION_RUN);
    ck_assert_int_eq(action_of('w'), ACTION_NONE);
    ck_assert_int_eq(action_of(','), ACTION_LEFT);
    ck_assert_int_eq(action_of(KEYCODE_ESCAPE), ACTION_RIGHT);

    struct buffer labels = {0};
    bindings_add_labels(&labels, &bindings, ACTION_FORWARD, 9);
    ck_assert_str_eq(labels.data, "Z ↑");
    buffer_free(&labels);
}

TEST(a_kitty_key_counts_by_what_it_types_or_by_its_place)
{
    ck_assert_int_eq(bindings_action(&bindings, &(struct key_event){',', .shifted = '?'}),
                     ACTION_HELP);
    ck_assert_int_eq(bindings_action(&bindings, &(struct key_event){L'ц', .latin = 'w'}),
                     ACTION_FORWARD);
    ck_assert_int_eq(bindings_action(&bindings, &(struct key_event){'z', .latin = 'w'}),
                     ACTION_NONE);
    ck_assert(key_is_interrupt(&(struct key_event){L'с', .latin = 'c', .ctrl = true}));
}

/* W, A, S, D, E, M and C */
static const char32_t *const LAYOUTS[] = {U"цфывуьс", U"цфівуьс",        U"ςασδεμψ", U"'שדגקצב",
                                          U"صشسيثةؤ", U"ㅈㅁㄴㅇㄷㅡㅊ", U"ไฟหกำทแ"};

TEST_EACH(other_alphabets_go_by_place_with_or_without_a_word_from_the_terminal, LAYOUTS)
{
    for (size_t i = 0; LAYOUTS[_i][i]; i++) {
        const uint32_t code = LAYOUTS[_i][i], latin = (uint32_t) "wasdemc"[i];
        ck_assert_int_eq(action_of(code), action_of(latin));
        ck_assert_int_eq(bindings_action(&bindings, &(struct key_event){code, .latin = latin}),
                         action_of(latin));
        ck_assert(key_is_interrupt(&(struct key_event){code, .ctrl = true}) == (latin == 'c'));
    }
    ck_assert(read_config(span_of("BIND ' nothing")));
    ck_assert_int_eq(action_of('\''), ACTION_NONE);
}

static const char *const MISTAKES[][3] = {
    {"BIND z forwrd", "unknown-action", "did you mean 'forward'?"},
    {"BIND spcae fire", "unknown-key", "did you mean 'space'?"},
    {"BIND forward z", "unknown-key", "write the key first"},
    {"BIND z", "bad-binding", "BIND z forward"},
    {"BIND z x forward", "bad-binding", "BIND z forward"},
    {"BIND ctrl-c fire", "fixed-key", ""},
};

TEST_EACH(a_mistake_is_named_and_binds_nothing, MISTAKES)
{
    ck_assert(!read_config(span_of(MISTAKES[_i][0])));
    ck_assert_str_eq(report.items->name, MISTAKES[_i][1]);
    assert_contains(report.items->mend, MISTAKES[_i][2]);
    ck_assert_uint_eq(bindings.count, 0);
}

TEST(the_manual_lists_every_action_with_its_keys_and_its_layouts_load)
{
    struct buffer manual = read_file(SOURCE_ROOT "/docs/controls.md");
    for (enum action action = 1; action < ACTION_COUNT; action++) {
        struct buffer row = {0};
        for (size_t i = 0; i < ACTION_MAX_KEYS && ACTIONS[action].keys[i]; i++) {
            buffer_add_text(&row, i ? "`, `" : "| `");
            keycode_add_label(&row, ACTIONS[action].keys[i]);
        }
        buffer_printf(&row, "` | `%s` |", ACTIONS[action].name);
        assert_contains(manual.data, row.data);
        buffer_free(&row);
    }
    ck_assert(read_config(buffer_span(&manual)));
    ck_assert_uint_gt(bindings.count, 10);
    buffer_free(&manual);
}
