/*
 * All that there is to a run of the game. play.c sets it up, loop.c keeps it going, controls.c
 * changes it as the player says, and overlay.c shows it.
 */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "controls/holds.h"
#include "controls/mouse.h"
#include "play/display.h"
#include "play/play.h"
#include "play/round.h"
#include "play/watch.h"
#include "ui/chooser.h"
#include "ui/meter.h"

struct play {
    const struct settings *settings;
    const struct bindings *bindings;
    struct cub3d_report *report; /* shown once the terminal is restored */

    struct session session;
    struct display display;
    struct round round;
    struct holds holds;
    struct mouse mouse;
    struct chooser chooser;
    struct watch watch;
    struct meter meter;
    struct buffer takes; /* the games before this one, for --save-replay */

    /* What the player has open. */
    bool choosing;
    bool helping;
    bool metering;
    bool quitting;
    int32_t help_scroll;
    enum cub3d_minimap minimap;
    const char *next_map;  /* or NULL */
    struct buffer notice;  /* a pane's text, until `notice_until` */
    int64_t notice_until;  /* NEVER until it has been drawn; 0 with no notice */
    struct buffer problem; /* why a map won't load, until it does */
    int64_t captured_at;

    /* The world's clock: `ticks` have been stepped since `epoch`. */
    int64_t epoch;
    int64_t ticks;

    /* What the terminal has been sent. */
    bool is_stale; /* something has changed since */
    bool is_exact;
    bool last_frame_changed;
    uint32_t drawn_tick;
    int64_t drawn_at; /* 0 before the first frame */
};

/* Shows a line for a moment. The format is a pane's text. */
void play_notify(struct play *play, const char *format, ...) PRINTF_LIKE(2);

/* Starts that map, or shows why it can't and keeps the one there is. */
bool play_load(struct play *play, const char *map, bool keep_pose);

/* Returns when the player quits or the session is over. */
void loop_run(struct play *play);

/* Acts on what the player has done. */
void controls_hear(struct play *play, const struct event *event, int64_t now);

/* Draws every pane that is open over the picture. */
void overlay_draw(struct play *play);

#endif
