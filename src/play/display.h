/* The screen and the encoder, kept in step with the terminal and with the player's choices. */
#ifndef PLAY_DISPLAY_H
#define PLAY_DISPLAY_H

#include "play/scaler.h"
#include "terminal/session.h"
#include "ui/pane.h"

/* What the player has chosen. The rest is detected. */
struct display_options {
    struct cub3d_screen_options screen;
    bool has_mode;
    bool has_depth;
    enum cub3d_quality quality;
};

struct display {
    const struct display_options *chosen;
    struct cub3d_screen_options options; /* in use, or to be at the next draw */
    bool mode_chosen;                    /* by the player, so detection must leave it be */
    bool is_outdated;
    struct scaler scaler;
    int64_t cpu_began; /* this frame */
    struct cub3d_screen *screen;
    struct cub3d_frame window; /* has cells only if the picture is smaller */
    struct cub3d_encoder *encoder;
    struct ui ui;
};

/* False, with the reason, if the options can give no screen: a bad palette, say. */
bool display_start(struct display *display, const struct display_options *chosen,
                   struct cub3d_report *report);
void display_free(struct display *display);

/* Draws the picture, on which panes may then go by `ui`. False if memory has run out. */
bool display_draw(struct display *display, struct session *session, const struct cub3d_game *game,
                  enum cub3d_minimap minimap, struct cub3d_report *report);

/* Encodes what was drawn, within `budget` bytes, and sends it. */
struct cub3d_packet display_send(struct display *display, struct session *session, size_t budget,
                                 int64_t now);

/* These go on to the next, and return its name. */
const char *display_cycle_mode(struct display *display, const struct traits *traits);
const char *display_cycle_palette(struct display *display);

#endif
