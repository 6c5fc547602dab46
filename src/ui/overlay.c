#include "cells/screen.h"
#include "play/state.h"
#include "ui/help.h"
#include "ui/hud.h"
#include "world/game.h"

/* What the help pane leaves out, because it would do nothing here. */
static uint32_t useless_actions(const struct play *play)
{
    uint32_t actions = 0;
    if (play->settings->guest) {
        actions |= 1U << ACTION_SCREENSHOT | 1U << ACTION_SUSPEND;
    }
    if (play->settings->no_mouse) {
        actions |= 1U << ACTION_FREE_LOOK;
    }
    if (!play->session.keyboard_at) {
        actions |= 1U << ACTION_RUN;
    }
    return actions;
}

/* Stacks lines upward from the bottom edge. */
static void draw_line(const struct ui *ui, const char *text, enum anchor across, int32_t *rows_used)
{
    if (*text && *rows_used <= ui->frame->rows / 3) {
        pane_draw(ui, &(struct pane){text, .across = across, .down = ANCHOR_END,
                                     .inset_rows = (*rows_used)++});
    }
}

static void draw_game(struct play *play, const struct ui *ui)
{
    const struct round *const round = &play->round;
    const bool finished = round_is_finished(round);
    hud_draw_minimap(ui, screen_minimap_box(play->display.screen), round->game);

    struct buffer status = {0};
    if (!finished && !play->problem.size) {
        hud_add_status(&status, round->game);
    }
    int32_t rows_used = 0;
    draw_line(ui, play->metering ? play->meter.text : "", ANCHOR_START, &rows_used);
    draw_line(ui, buffer_text(&status), ANCHOR_START, &rows_used);
    draw_line(ui, buffer_text(&play->notice), ANCHOR_END, &rows_used);
    buffer_free(&status);

    /* A replay ends on its last frame alone, as `snapshot` would show it. */
    if (round_is_scripted(round)) {
        return;
    }
    if (finished) {
        hud_draw_win(ui, round->game, play->bindings, play->next_map);
    } else if (play->minimap != CUB3D_MINIMAP_CENTRAL) {
        hud_draw_prompt(ui, round->game, play->bindings);
    }
}

void overlay_draw(struct play *play)
{
    const struct ui *const ui = &play->display.ui;
    if (play->choosing) {
        chooser_draw(&play->chooser, ui, play->bindings);
    } else {
        draw_game(play, ui);
    }
    pane_draw(ui, &(struct pane){buffer_text(&play->problem), STYLE_ALARM "Error",
                                 .across = ANCHOR_MIDDLE, .down = ANCHOR_END});
    if (play->helping) {
        const int32_t most =
            help_draw(ui, play->bindings, useless_actions(play), play->help_scroll);
        play->help_scroll = CLAMP(play->help_scroll, 0, most);
    }
}
