#include "controls/bindings.h"

#include "controls/layouts.h"

enum { INTERRUPT = KEYCODE_CTRL | 'c' };

/* Its index among the user's changes, or their count. */
static size_t find_change(const struct bindings *bindings, uint32_t key)
{
    size_t i = 0;
    while (i < bindings->count && bindings->items[i].key != key) {
        i++;
    }
    return i;
}

static bool read_key(const struct line *line, struct span word, uint32_t *key,
                     struct cub3d_report *report)
{
    *key = keycode_parse(word.size > 2 ? span_unquote(word) : word);
    if (*key == KEYCODE_NONE) {
        report_error(report, line_place(line, word), "unknown-key", "'%.*s' is not a key",
                     SPAN_ARGS(word));
        if (span_suggest(word, KEYCODE_WORDS)) {
            report_suggest(report, word, KEYCODE_WORDS);
        } else {
            report_help(
                report,
                "write the key first: one character, or a name such as space, up, f1 or ctrl-l");
        }
        return false;
    }
    return *key != INTERRUPT ||
           report_error(report, line_place(line, word), "fixed-key", "Ctrl-C always quits");
}

static bool read_action(const struct line *line, struct span word, enum action *action,
                        struct cub3d_report *report)
{
    const char *names[ACTION_COUNT + 1] = {0};
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        names[i] = ACTIONS[i].name;
    }
    const int index = span_index(word, names);
    if (index < 0) {
        report_error(report, line_place(line, word), "unknown-action", "'%.*s' is not an action",
                     SPAN_ARGS(word));
        report_suggest(report, word, names);
        return false;
    }
    *action = (enum action)index;
    return true;
}

bool bindings_read_line(struct bindings *bindings, const struct line *line,
                        struct cub3d_report *report)
{
    struct span rest = line->value;
    const struct span key = span_take_word(&rest);
    const struct span action = span_take_word(&rest);
    const bool ends = !rest.size || span_starts_with(rest, "#") || span_starts_with(rest, "//");
    if (!action.size || !ends) {
        report_error(report, line_place(line, rest), "bad-binding",
                     "BIND takes one key and one action");
        report_help(report, "write it as in 'BIND z forward'");
        return false;
    }
    struct binding binding = {0};
    if (!read_key(line, key, &binding.key, report) ||
        !read_action(line, action, &binding.action, report)) {
        return false;
    }
    const size_t index = find_change(bindings, binding.key);
    if (index == BINDINGS_LIMIT) {
        return report_error(report, line_place(line, key), "too-many-bindings",
                            "more than %d keys are bound", BINDINGS_LIMIT);
    }
    bindings->items[index] = binding;
    bindings->count = MAX(bindings->count, index + 1);
    return true;
}

static enum action action_of(const struct bindings *bindings, uint32_t key)
{
    const size_t index = find_change(bindings, key);
    if (index < bindings->count) {
        return bindings->items[index].action;
    }
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        for (size_t i = 0; i < ACTION_MAX_KEYS; i++) {
            if (ACTIONS[action].keys[i] == key) {
                return action;
            }
        }
    }
    return ACTION_NONE;
}

enum action bindings_action(const struct bindings *bindings, const struct key_event *key)
{
    /* Ctrl may be down by chance with an arrow, which types nothing else that way. */
    const uint32_t ctrl = key->ctrl ? KEYCODE_CTRL : 0;
    const uint32_t meanings[] = {key->shifted | ctrl, key->code | ctrl,
                                 layout_latin_key(key) | ctrl,
                                 key->code >= KEYCODE_UP ? key->code : KEYCODE_NONE};
    enum action action = ACTION_NONE;
    for (size_t i = 0; i < COUNT_OF(meanings) && action == ACTION_NONE; i++) {
        action = action_of(bindings, meanings[i]);
        if (find_change(bindings, meanings[i]) < bindings->count) {
            break; /* a key that the user has freed stays free */
        }
    }
    return action;
}

bool key_is_interrupt(const struct key_event *key)
{
    return key->ctrl && key->stroke == STROKE_PRESS &&
           (layout_latin_key(key) | KEYCODE_CTRL) == INTERRUPT;
}

void bindings_add_labels(struct buffer *out, const struct bindings *bindings, enum action action,
                         size_t most)
{
    uint32_t keys[BINDINGS_LIMIT + ACTION_MAX_KEYS];
    size_t count = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].action == action) {
            keys[count++] = bindings->items[i].key;
        }
    }
    for (size_t i = 0; i < ACTION_MAX_KEYS; i++) {
        const uint32_t key = ACTIONS[action].keys[i];
        if (key != KEYCODE_NONE && find_change(bindings, key) == bindings->count) {
            keys[count++] = key;
        }
    }
    for (size_t i = 0; i < MIN(count, most); i++) {
        buffer_add_text(out, i ? " " : "");
        keycode_add_label(out, keys[i]);
    }
}
