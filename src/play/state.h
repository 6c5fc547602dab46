/*
 * All that there is to a run of the game. Each of these calls only those after it: play.c sets it
 * up, loop.c keeps it going, events.c changes it as the player says, draw.c shows it, multiplayer.c
 * keeps it in step with a room, and rounds.c starts and steps its games.
 */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "controls/controls.h"
#include "play/options.h"
#include "play/round.h"
#include "play/scheduler.h"
#include "play/watch.h"
#include "replay/recorder.h"
#include "ui/chooser.h"
#include "ui/meter.h"
#include "ui/notice.h"

/* What the player has open, and so what the keys go to. */
enum page { PAGE_GAME, PAGE_CHOOSER, PAGE_HELP, PAGE_NAME, PAGE_NONE /* the player has quit */ };

/* A stay in a room. */
struct multiplayer {
    struct client client;
    struct buffer room;
    struct name name;            /* as it was asked for, or is being typed */
    struct replay_cursor script; /* moves the player until it ends */
    uint32_t owed_ticks;         /* that have come, and had no command sent for them */
    uint32_t over_ticks;         /* since the game ended, when last looked at */
};

struct play {
    const struct play_options *options;
    struct cub3d_report *report; /* shown once the terminal is restored */

    struct session session;
    struct display display;
    struct scheduler scheduler;
    struct round round;
    struct recorder recorder;
    struct controls controls;
    struct chooser chooser;
    struct watch watch;
    struct meter meter;
    struct notice notice;
    struct multiplayer multiplayer;

    enum page page;
    int32_t help_scroll;
    enum cub3d_minimap minimap;
    bool shows_statistics;
    bool shows_scores;
    bool is_paused;       /* because the player is away */
    const char *next_map; /* the one that NEXT names, or the next bundled one; or NULL */
    const char **maps;    /* the chooser's: the bundled ones, and then any that was named */
    bool shows_welcome;
    uint32_t welcome_from; /* the tick at which it first showed, plus 1 */
    struct buffer blurb;   /* of the round's map */
    struct buffer problem; /* why a map won't load, until it does */
    int64_t captured_at;
};

/* The page that the round is for, which the help may cover. */
static inline enum page round_page(const struct round *round)
{
    return round->driver == DRIVER_PREVIEW ? PAGE_CHOOSER : PAGE_GAME;
}

/* Steps that were given belong to the one map, and a room that was named is all there is. */
static inline bool play_has_chooser(const struct play *play)
{
    return !play->options->room && !play->options->source->path &&
           !play->options->source->script.ticks;
}

/* loop.c: returns when the player quits or the session is over. */
void loop_run(struct play *play);

/* events.c: acts on what the player has done. */
void events_hear(struct play *play, const struct event *event, int64_t now);
/* Shows which key opens the help. */
void events_hint(struct play *play);

/* draw.c: draws the picture and its panes, and sends them within `budget` bytes. */
void draw_frame(struct play *play, size_t budget, int64_t now);

/* multiplayer.c: shows the map of the room that was asked for. Takes over any `scene`. */
bool multiplayer_preview(struct play *play, struct cub3d_scene *scene);
/* Joins a room, or opens it on the round's map; if need be, after asking for a name. */
void multiplayer_begin(struct play *play, const char *room);
void multiplayer_type(struct play *play, const struct key_event *key);
void multiplayer_end(struct play *play);
/* These do nothing outside a room. */
void multiplayer_listen(struct play *play);
void multiplayer_speak(struct play *play, int64_t now);

/* rounds.c: starts a game on `scene`, which it takes over. If that fails, the last goes on. */
bool rounds_begin(struct play *play, const char *map, struct cub3d_scene *scene,
                  enum round_start start, struct cub3d_report *report);
/* The same for a map that is yet to be loaded. A problem is shown on the screen. */
bool rounds_load(struct play *play, const char *map, enum round_start start);
/* Shows its first error, or that there is none, and clears it. */
void rounds_show_problem(struct play *play, struct cub3d_report *report);
/* Opens the chooser at the round's map, if it is listed. Returns the picked map, or NULL. */
const char *rounds_open_chooser(struct play *play);
void rounds_step(struct play *play, struct cub3d_command command);
void rounds_save(struct play *play);
void rounds_end(struct play *play);

#endif
