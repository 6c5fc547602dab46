#include "ui/help.h"

#include "ui/text.h"

enum { KEYS_SHOWN = 2, LEAST_KEYS_WIDTH = 8, COLUMN_WIDTH = 32, FRAME_WIDTH = 4, ROOMY_ROWS = 18 };

/* Of the keys of a column of entries, with a space after them. */
static int32_t keys_width(const struct bindings *bindings, const enum action *actions, size_t count)
{
    int32_t most = LEAST_KEYS_WIDTH;
    for (size_t i = 0; i < count; i++) {
        struct buffer labels = {0};
        bindings_add_labels(&labels, bindings, actions[i], KEYS_SHOWN);
        most = MAX(most, pane_text_width(buffer_span(&labels)) + 1);
        buffer_free(&labels);
    }
    return most;
}

static void add_entry(struct buffer *out, const struct bindings *bindings, enum action action,
                      int32_t width)
{
    const size_t start = out->size;
    buffer_add_text(out, STYLE_KEY);
    bindings_add_labels(out, bindings, action, KEYS_SHOWN);
    text_pad(out, start, width);
    buffer_printf(out, STYLE_PLAIN "%s", ACTIONS[action].help);
}

int32_t help_draw(const struct ui *ui, const struct bindings *bindings, uint32_t hidden,
                  int32_t scroll)
{
    enum action shown[ACTION_COUNT];
    size_t count = 0;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (ACTIONS[action].help && !(hidden >> action & 1)) {
            shown[count++] = action;
        }
    }
    const bool is_wide = ui->frame->columns >= 2 * COLUMN_WIDTH - FRAME_WIDTH;
    const char *const gap = ui->frame->rows >= ROOMY_ROWS ? "\n" : "";
    const size_t rows = is_wide ? (count + 1) / 2 : count;

    const int32_t left = keys_width(bindings, shown, rows);
    const int32_t right = keys_width(bindings, shown + rows, count - rows);
    struct buffer text = {0};
    buffer_add_text(&text, gap);
    for (size_t row = 0; row < rows; row++) {
        const size_t start = text.size;
        add_entry(&text, bindings, shown[row], left);
        if (rows + row < count) {
            text_pad(&text, start, COLUMN_WIDTH + left - LEAST_KEYS_WIDTH);
            add_entry(&text, bindings, shown[rows + row], right);
        }
        buffer_add_text(&text, "\n");
    }
    if (!(hidden >> ACTION_FREE_LOOK & 1)) {
        buffer_printf(
            &text, "%s" STYLE_FAINT "Drag to turn, click to fire, right-click for a door.\n", gap);
    }
    buffer_add_text(&text, gap);

    struct buffer keys = {0};
    if (!is_wide || !*gap) {
        text_add_key(&keys, bindings, ACTION_BACK, "more");
    }
    text_add_key(&keys, bindings, ACTION_HELP, "resume");
    const int32_t overflow =
        pane_draw(ui, &(struct pane){buffer_text(&text), "Help", buffer_text(&keys), ANCHOR_MIDDLE,
                                     ANCHOR_MIDDLE, .scroll = scroll});
    buffer_free(&text);
    buffer_free(&keys);
    return overflow;
}
