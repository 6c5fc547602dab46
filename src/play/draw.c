/* One frame of play: the picture, the panes that are open, and its bytes. */
#include <stdio.h>

#include "cells/screen.h"
#include "play/state.h"
#include "ui/help.h"
#include "ui/overlay.h"
#include "ui/players.h"

/* What the help pane leaves out, because it would do nothing here. */
static uint32_t useless_actions(const struct play *play)
{
    uint32_t actions = 0;
    if (play->options->session.guest) {
        actions |= 1U << ACTION_SCREENSHOT | 1U << ACTION_SUSPEND;
    }
    if (!play->round.history.is_shared) {
        actions |= 1U << ACTION_SCORES;
    }
    if (!play_has_chooser(play)) {
        actions |= 1U << ACTION_CHOOSER;
    }
    if (play->options->no_mouse) {
        actions |= 1U << ACTION_FREE_LOOK;
    }
    if (!play->session.clues.key_releases) {
        actions |= 1U << ACTION_RUN;
    }
    return actions;
}

static void draw_panes(struct play *play, const struct view *view)
{
    const struct ui *const ui = &play->display.ui;
    const struct bindings *const bindings = play->options->bindings;
    if (play->page == PAGE_NAME) {
        players_draw_question(ui, play->multiplayer.name.text);
        return;
    }
    const bool shows_welcome = play->shows_welcome && play->page != PAGE_HELP;
    char next_round[32];
    snprintf(next_round, sizeof next_round, "Next round in %u",
             (BREAK_TICKS - MIN(view->over_ticks, BREAK_TICKS - 1) - 1) / CUB3D_TICKS_PER_SECOND +
                 1);
    overlay_draw(
        ui,
        &(struct overlay){
            .game = play->round.game,
            .screen = play->display.screen,
            .view = view,
            .bindings = bindings,
            .chooser = round_page(&play->round) == PAGE_CHOOSER ? &play->chooser : NULL,
            .is_watched = !round_is_played(&play->round),
            .is_finished = round_is_finished(&play->round),
            .outcome = {play->next_map != NULL, play_has_chooser(play), play->round.best_ticks,
                        play->round.is_best},
            .welcome = shows_welcome ? buffer_text(&play->blurb) : NULL,
            .shows_scores = play->shows_scores,
            .next_round = view->is_over && play->round.driver == DRIVER_ROOM ? next_round : NULL,
            .statistics = play->shows_statistics ? play->meter.text : NULL,
            .notice = play->is_paused ? "Paused: press any key" : play->notice.text.data,
            .problem = play->problem.size ? play->problem.data : NULL,
        });
    if (play->page == PAGE_HELP) {
        const int32_t most = help_draw(ui, bindings, useless_actions(play), play->help_scroll);
        play->help_scroll = CLAMP(play->help_scroll, 0, most);
    }
}

void draw_frame(struct play *play, size_t budget, int64_t now)
{
    const enum cub3d_minimap minimap =
        round_page(&play->round) == PAGE_CHOOSER ? CUB3D_MINIMAP_OFF : play->minimap;
    if (!display_draw(&play->display, &play->session, play->round.game, minimap, play->report)) {
        play->page = PAGE_NONE;
        return;
    }
    const struct view view = game_view(play->round.game, NULL);
    draw_panes(play, &view);
    const struct cub3d_packet packet = display_send(&play->display, &play->session, budget, now);
    meter_count(&play->meter, &packet, now);
    notice_drawn(&play->notice, now);
    scheduler_drawn(&play->scheduler, now, view.status.tick, screen_motion(play->display.screen),
                    packet.exact);
}
