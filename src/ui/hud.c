#include "ui/hud.h"

#include <stdio.h>

#include "base/angle.h"
#include "base/escape.h"
#include "ui/status.h"
#include "ui/text.h"

enum { WIDE_COLUMNS = 64, TALL_ROWS = 22 };

void hud_draw_minimap(const struct ui *ui, const struct view *view)
{
    static const char *const POINTS[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const struct cub3d_box box = ui->frame->minimap;
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    const struct cub3d_status status = view->status;
    const int32_t eighth = ANGLE_QUARTER / 2;
    char place[48];
    snprintf(place, sizeof place, "%d,%d " STYLE_KEY "%s", (int)status.x, (int)status.y,
             POINTS[angle_wrap(status.angle + eighth / 2) / eighth]);
    pane_draw_frame(ui, box, "Map", place);
}

void hud_draw_prompt(const struct ui *ui, const char *text)
{
    const int32_t rows = ui->frame->rows;
    const int32_t row = rows / 2 + MAX(rows / 6, 3);
    if (row < rows) {
        pane_draw(ui, &(struct pane){text, .across = ANCHOR_MIDDLE, .inset_rows = row});
    }
}

/* The arrows, if they have their usual work; or else each action's own key. */
static void add_moving_keys(struct buffer *out, const struct bindings *bindings)
{
    static const enum action MOVES[] = {ACTION_FORWARD, ACTION_BACK, ACTION_TURN_LEFT,
                                        ACTION_TURN_RIGHT};
    static const uint32_t ARROWS[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT};
    buffer_add_text(out, STYLE_KEY);
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (bindings_action(bindings, &(struct key_event){.code = ARROWS[i]}) == MOVES[i]) {
            keycode_add_label(out, ARROWS[i]);
        } else {
            bindings_add_labels(out, bindings, MOVES[i], 1);
        }
    }
    buffer_add_text(out, STYLE_PLAIN " move" STYLE_FAINT " · " STYLE_KEY);
    bindings_add_labels(out, bindings, ACTION_LEFT, 1);
    buffer_add_text(out, " ");
    bindings_add_labels(out, bindings, ACTION_RIGHT, 1);
    buffer_add_text(out, STYLE_PLAIN " sidestep");
}

void hud_draw_welcome(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                      const char *blurb, int32_t rows_used)
{
    const bool is_wide = ui->frame->columns >= WIDE_COLUMNS;
    struct buffer keys = {0};
    if (is_wide) {
        add_moving_keys(&keys, bindings);
    }
    if (is_wide && (view->weapon || view->asteroid_total)) {
        text_add_key(&keys, bindings, ACTION_FIRE, "fire");
    }
    if (is_wide && view->is_match) {
        text_add_key(&keys, bindings, ACTION_SCORES, "scores");
    } else if (is_wide && view->scene->grid.door_count) {
        text_add_key(&keys, bindings, ACTION_USE, "door");
    }
    text_add_key(&keys, bindings, ACTION_HELP, "help");

    struct buffer title = {0};
    struct pane pane = {buffer_text(&keys), .across = ANCHOR_MIDDLE, .down = ANCHOR_END,
                        .inset_rows = rows_used};
    if (is_wide && ui->frame->rows >= TALL_ROWS && view->scene->title) {
        escape_terminal(&title, span_of(view->scene->title));
        pane.title = buffer_text(&title);
        pane.footer = *blurb ? pane.text : NULL;
        pane.text = *blurb ? blurb : pane.text;
    }
    pane_draw(ui, &pane);
    buffer_free(&title);
    buffer_free(&keys);
}

static void add_figures(struct buffer *out, const struct view *view, struct outcome outcome,
                        int32_t indent)
{
    buffer_printf(out, "%*s" STYLE_PLAIN "Time       " STYLE_BRIGHT, indent, "");
    text_add_time(out, view->status.won_at_tick);
    buffer_add_text(out, outcome.is_best && outcome.best_ticks ? STYLE_KEY " new best\n" : "\n");
    if (outcome.best_ticks && !outcome.is_best) {
        buffer_printf(out, "%*s" STYLE_PLAIN "Best       " STYLE_BRIGHT, indent, "");
        text_add_time(out, outcome.best_ticks);
        buffer_add_text(out, "\n");
    }
    buffer_printf(out, "%*s" STYLE_PLAIN "Deaths     " STYLE_BRIGHT "%u\n", indent, "",
                  view->status.deaths);
    status_add_kills(out, view, indent);
}

void hud_draw_win(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                  struct outcome outcome)
{
    static const char *const BANNER[] = {"█ █ ▄▀▄ █ █   █   █ █ █▄ █ █",
                                         " █  █ █ █ █   █ █ █ █ █ ▀█ ▀",
                                         " ▀   ▀   ▀     ▀ ▀  ▀ ▀  ▀ ▀"};
    enum { BANNER_COLUMNS = 28, ROOMY_COLUMNS = 44, ROOMY_ROWS = 14 };
    const struct cub3d_frame *const frame = ui->frame;
    const bool is_roomy = frame->columns >= ROOMY_COLUMNS && frame->rows >= ROOMY_ROWS;
    const char *const gap = is_roomy ? "\n" : "";

    struct buffer keys = {0};
    text_add_key(&keys, bindings, ACTION_ACCEPT, view->scene->next ? "next level" : "again");
    if (outcome.has_next_map && !view->scene->next) {
        text_add_key(&keys, bindings, ACTION_NEXT_MAP, "next map");
    }
    if (outcome.has_chooser && frame->columns >= WIDE_COLUMNS) {
        text_add_key(&keys, bindings, ACTION_CHOOSER, "maps");
    }
    text_add_key(&keys, bindings, ACTION_QUIT, "quit");
    const int32_t margin = MAX((pane_text_width(buffer_span(&keys)) + 2 - BANNER_COLUMNS) / 2, 4);

    struct buffer text = {0};
    buffer_add_text(&text, gap);
    for (size_t i = 0; is_roomy && ui->unicode && i < COUNT_OF(BANNER); i++) {
        buffer_printf(&text, STYLE_KEY "%*s%s%*s\n", margin, "", BANNER[i], margin, "");
    }
    add_figures(&text, view, outcome, is_roomy ? margin + 5 : 0);
    buffer_printf(&text, "%s%s", gap, is_roomy ? "" : buffer_text(&keys));
    pane_draw(ui,
              &(struct pane){buffer_text(&text), "You win", is_roomy ? buffer_text(&keys) : NULL,
                             ANCHOR_MIDDLE, ANCHOR_MIDDLE, .scroll = 0});
    buffer_free(&text);
    buffer_free(&keys);
}
