#include "ui/help.h"

#include "ui/status.h"

enum { KEYS_SHOWN = 2, KEYS_WIDTH = 8, COLUMN_WIDTH = 32, FRAME_WIDTH = 4, ROOMY_ROWS = 18 };

/* Pads the line that began at `start` out to a column, with at least one space. */
static void pad_to(struct buffer *out, size_t start, int32_t column)
{
    const int32_t width = pane_text_width(span_skip(buffer_span(out), start));
    buffer_printf(out, "%*s", MAX(column - width, 1), "");
}

static void add_entry(struct buffer *out, const struct bindings *bindings, enum action action)
{
    const size_t start = out->size;
    buffer_add_text(out, STYLE_KEY);
    bindings_add_labels(out, bindings, action, KEYS_SHOWN);
    pad_to(out, start, KEYS_WIDTH);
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

    struct buffer text = {0};
    buffer_add_text(&text, gap);
    for (size_t row = 0; row < rows; row++) {
        const size_t start = text.size;
        add_entry(&text, bindings, shown[row]);
        if (rows + row < count) {
            pad_to(&text, start, COLUMN_WIDTH);
            add_entry(&text, bindings, shown[rows + row]);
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
        status_add_key(&keys, bindings, ACTION_BACK, "more");
    }
    status_add_key(&keys, bindings, ACTION_HELP, "resume");
    const int32_t overflow =
        pane_draw(ui, &(struct pane){buffer_text(&text), "Help", buffer_text(&keys), ANCHOR_MIDDLE,
                                     ANCHOR_MIDDLE, .scroll = scroll});
    buffer_free(&text);
    buffer_free(&keys);
    return overflow;
}
