#include "ui/overlay.h"

#include "ui/hud.h"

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
    hud_draw_minimap(ui, overlay->minimap_box, overlay->view);

    struct buffer status = {0};
    if (!overlay->is_finished && !overlay->problem) {
        hud_add_status(&status, overlay->view);
    }
    int32_t rows_used = 0;
    draw_line(ui, overlay->statistics, ANCHOR_START, &rows_used);
    draw_line(ui, buffer_text(&status), ANCHOR_START, &rows_used);
    draw_line(ui, overlay->notice, ANCHOR_END, &rows_used);
    buffer_free(&status);

    /* A replay ends on its last frame alone, as `snapshot` would show it. */
    if (overlay->is_watched) {
        return;
    }
    if (overlay->is_finished) {
        hud_draw_win(ui, overlay->view, overlay->bindings, overlay->has_next_map);
    } else if (overlay->minimap != CUB3D_MINIMAP_CENTRAL) {
        hud_draw_prompt(ui, overlay->view, overlay->bindings);
    }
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
