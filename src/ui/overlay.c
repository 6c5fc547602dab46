#include "ui/overlay.h"

#include "cells/screen.h"
#include "ui/players.h"
#include "ui/status.h"
#include "ui/text.h"

/* Stacks lines upward from the bottom edge. */
static void draw_line(const struct ui *ui, const char *text, enum anchor across, int32_t *rows_used)
{
    if (text && *text && *rows_used <= ui->frame->rows / 3) {
        pane_draw(ui, &(struct pane){text, .across = across, .down = ANCHOR_END,
                                     .inset_rows = (*rows_used)++});
    }
}

static void draw_game(const struct ui *ui, const struct overlay *overlay)
{
    const struct view *const view = overlay->view;
    const bool is_playing = !overlay->is_finished && !overlay->problem;
    if (view->news) {
        players_draw_names(ui, overlay->game, overlay->screen);
        players_draw_news(ui, view);
    }
    hud_draw_minimap(ui, view);

    struct buffer text = {0};
    int32_t rows_used = 0;
    draw_line(ui, overlay->statistics, ANCHOR_START, &rows_used);
    if (is_playing) {
        status_add_counts(&text, view);
        const int32_t lines = text_wrap(&text, ui->frame->columns - 2, 1 + ui->frame->rows / 16);
        draw_line(ui, buffer_text(&text), ANCHOR_START, &rows_used);
        rows_used += lines - 1;
        buffer_truncate(&text, 0);
        status_add_vitals(&text, view, ui->unicode);
        if (view->is_match) {
            players_add_standing(&text, overlay->game, view->viewer);
        }
        pane_draw(ui, &(struct pane){.text = buffer_text(&text)});
    }
    draw_line(ui, overlay->notice, ANCHOR_END, &rows_used);

    if (view->is_over || (view->news && overlay->shows_scores)) {
        players_draw_scores(ui, overlay->game, view, overlay->next_round);
    } else if (!overlay->is_watched && overlay->is_finished) {
        hud_draw_win(ui, view, overlay->bindings, overlay->outcome);
    } else if (!overlay->is_watched && screen_minimap(overlay->screen) != CUB3D_MINIMAP_CENTRAL) {
        if (overlay->welcome && rows_used <= ui->frame->rows / 3) {
            hud_draw_welcome(ui, view, overlay->bindings, overlay->welcome, rows_used);
        }
        buffer_truncate(&text, 0);
        status_add_prompt(&text, view, overlay->bindings);
        hud_draw_prompt(ui, buffer_text(&text));
    }
    buffer_free(&text);
}

void overlay_draw(const struct ui *ui, const struct overlay *overlay)
{
    if (overlay->chooser) {
        chooser_draw(overlay->chooser, ui, overlay->bindings);
    } else {
        draw_game(ui, overlay);
    }
    if (overlay->problem) {
        pane_draw(ui, &(struct pane){overlay->problem, STYLE_ALARM "Error", .across = ANCHOR_MIDDLE,
                                     .down = ANCHOR_END});
    }
}
