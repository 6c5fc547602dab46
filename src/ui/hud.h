/* What is written over the picture: the minimap's frame, prompts and dialogs. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "controls/bindings.h"
#include "ui/pane.h"
#include "world/view.h"

/* What the dialog after a win says, beyond the game's own figures. Start from {0}. */
struct outcome {
    bool has_next_map;
    bool has_chooser;
    uint32_t best_ticks; /* the best time before this game; or 0 */
    bool is_best;        /* this one has been kept in its place */
};

void hud_draw_minimap(const struct ui *ui, const struct view *view);

/* One line, below the crosshair. A screen with no room there gets none. */
void hud_draw_prompt(const struct ui *ui, const char *text);

/* The main keys, under the map's title and `blurb`, if it has them. */
void hud_draw_welcome(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                      const char *blurb, int32_t rows_used);

void hud_draw_win(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                  struct outcome outcome);

#endif
