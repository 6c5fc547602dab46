#include "cells/screen.h"
#include "tty/help.h"
#include "tty/hud.h"
#include "tty/state.h"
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
static void draw_line(const struct easel *easel, const char *text, enum anchor across,
                      int32_t *rows_used)
{
    if (*text && *rows_used <= easel->frame->rows / 3) {
        pane_draw(easel, &(struct pane){text, .across = across, .down = ANCHOR_END,
                                        .inset_rows = (*rows_used)++});
    }
}

static void draw_game(struct play *play, const struct easel *easel)
{
    const struct stage *const stage = &play->stage;
    const bool finished = stage_is_finished(stage);
    hud_draw_minimap(easel, screen_minimap_box(play->display.screen), stage->game);

    struct buffer status = {0};
    if (!finished && !play->problem.size) {
        hud_add_status(&status, stage->game);
    }
    int32_t rows_used = 0;
    draw_line(easel, play->metering ? play->meter.text : "", ANCHOR_START, &rows_used);
    draw_line(easel, buffer_text(&status), ANCHOR_START, &rows_used);
    draw_line(easel, buffer_text(&play->notice), ANCHOR_END, &rows_used);
    buffer_free(&status);

    /* A replay ends on its last frame alone, as `snapshot` would show it. */
    if (stage_is_scripted(stage)) {
        return;
    }
    if (finished) {
        hud_draw_win(easel, stage->game, play->bindings, play->next_map);
    } else if (play->minimap != CUB3D_MINIMAP_CENTRAL) {
        hud_draw_prompt(easel, stage->game, play->bindings);
    }
}

void overlay_draw(struct play *play)
{
    const struct easel *const easel = &play->display.easel;
    if (play->choosing) {
        chooser_draw(&play->chooser, easel, play->bindings);
    } else {
        draw_game(play, easel);
    }
    pane_draw(easel, &(struct pane){buffer_text(&play->problem), INK_ALARM "Error",
                                    .across = ANCHOR_MIDDLE, .down = ANCHOR_END});
    if (play->helping) {
        const int32_t most =
            help_draw(easel, play->bindings, useless_actions(play), play->help_scroll);
        play->help_scroll = CLAMP(play->help_scroll, 0, most);
    }
}
