#include "export/draw.h"

#include "cells/screen.h"
#include "ui/overlay.h"

struct cub3d_frame *draw_headless(struct cub3d_screen *screen, const struct cub3d_game *game,
                                  bool hud)
{
    static const struct bindings DEFAULT_KEYS;
    struct cub3d_frame *const frame = cub3d_screen_draw(screen, game);
    if (!hud) {
        return frame;
    }
    const struct view view = game_view(game, NULL);
    struct ui ui = ui_for(frame->depth, frame->mode != CUB3D_MODE_ASCII);
    ui.frame = frame;
    const struct overlay overlay = {
        .game = game,
        .screen = screen,
        .view = &view,
        .bindings = &DEFAULT_KEYS,
        .is_finished = view.status.won,
        .outcome.has_next_map = view.scene->next != NULL,
    };
    overlay_draw(&ui, &overlay);
    return frame;
}
