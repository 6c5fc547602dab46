#include "export/panes.h"

#include "cells/screen.h"
#include "ui/overlay.h"

struct cub3d_frame *panes_draw(struct cub3d_screen *screen, enum cub3d_minimap minimap,
                               const struct cub3d_game *game)
{
    static const struct bindings DEFAULT_KEYS;
    struct cub3d_frame *const frame = cub3d_screen_draw(screen, game);
    const struct view view = game_view(game, NULL);
    struct ui ui = ui_for(frame->depth, frame->mode != CUB3D_MODE_ASCII);
    ui.frame = frame;
    overlay_draw(&ui, &(struct overlay){
                          .game = game,
                          .screen = screen,
                          .view = &view,
                          .bindings = &DEFAULT_KEYS,
                          .minimap = minimap,
                          .minimap_box = screen_minimap_box(screen),
                          .is_finished = view.status.won,
                          .has_next_map = view.scene->next != NULL,
                      });
    return frame;
}
