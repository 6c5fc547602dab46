/*
 * All that there is to a run of the game. Each of these calls only those after it: play.c sets it
 * up, loop.c keeps it going, events.c changes it as the player says, draw.c shows it, and rounds.c
 * starts and steps its games.
 */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "controls/holds.h"
#include "controls/mouse.h"
#include "play/options.h"
#include "play/round.h"
#include "play/scheduler.h"
#include "play/watch.h"
#include "replay/recorder.h"
#include "ui/chooser.h"
#include "ui/meter.h"
#include "ui/notice.h"

/* What the player has open, and so what the keys go to. */
enum page { PAGE_GAME, PAGE_CHOOSER, PAGE_HELP, PAGE_NONE /* the player has quit */ };

struct play {
    const struct play_options *options;
    struct cub3d_report *report; /* shown once the terminal is restored */

    struct session session;
    struct display display;
    struct scheduler scheduler;
    struct round round;
    struct recorder recorder;
    struct holds holds;
    struct mouse mouse;
    struct chooser chooser;
    struct watch watch;
    struct meter meter;
    struct notice notice;

    enum page page;
    int32_t help_scroll;
    enum cub3d_minimap minimap;
    bool shows_statistics;
    bool is_paused;       /* because the player is away */
    const char *next_map; /* the one that NEXT names, or the next bundled one; or NULL */
    const char **maps;    /* the chooser's: the bundled ones, and then any that was named */
    bool shows_welcome;
    struct buffer blurb;   /* of the round's map */
    struct buffer problem; /* why a map won't load, until it does */
    int64_t captured_at;
};

/* The page that the round is for, which the help may cover. */
static inline enum page round_page(const struct round *round)
{
    return round->driver == DRIVER_PREVIEW ? PAGE_CHOOSER : PAGE_GAME;
}

/* Steps that were given belong to the one map. */
static inline bool play_has_chooser(const struct play *play)
{
    return !play->options->source->path && !play->options->source->script.ticks;
}

/* loop.c: returns when the player quits or the session is over. */
void loop_run(struct play *play);

/* events.c: acts on what the player has done. */
void events_hear(struct play *play, const struct event *event, int64_t now);
/* Shows which key opens the help. */
void events_hint(struct play *play);

/* draw.c: draws the picture and its panes, and sends them within `budget` bytes. */
void draw_frame(struct play *play, size_t budget, int64_t now);

/* rounds.c: starts a game on `scene`, which it takes over; or reports why not, and keeps the last.
 */
bool rounds_begin(struct play *play, const char *map, struct cub3d_scene *scene,
                  enum round_start start, struct cub3d_report *report);
/* The same for a map that is yet to be loaded. A problem is shown on the screen. */
bool rounds_load(struct play *play, const char *map, enum round_start start);
/* Opens the chooser at the round's map, if it is listed. Returns the one that is picked, or NULL.
 */
const char *rounds_open_chooser(struct play *play);
void rounds_step(struct play *play, struct cub3d_command command);
void rounds_save(struct play *play);
void rounds_end(struct play *play);

#endif
