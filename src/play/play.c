#include "play/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/escape.h"
#include "play/state.h"
#include "terminal/signals.h"
#include "ui/maps.h"

/* False without memory. */
static bool list_maps(struct play *play)
{
    const struct play_options *const options = play->options;
    const size_t count = maps_count(options->bundled);
    const bool is_listed = maps_find(options->bundled, options->map) < count;
    play->maps = calloc(count + 2, sizeof *play->maps);
    if (play->maps) {
        memcpy(play->maps, options->bundled, count * sizeof *play->maps);
        play->maps[count] = is_listed ? NULL : options->map;
    }
    play->chooser = (struct chooser){.maps = play->maps, .options = &options->scene};
    return play->maps != NULL;
}

static bool open_chooser(struct play *play)
{
    if (!play->chooser.maps[0]) {
        report_error(play->report, place_in(NULL), "no-map", "the bundled maps can't be found");
        report_help(play->report, "name a .cub file to play");
        return false;
    }
    if (!play_has_chooser(play)) {
        return report_error(play->report, place_in(NULL), "no-map",
                            "name the map to play the steps on");
    }
    const char *const picked = rounds_open_chooser(play);
    if (!picked) {
        return report_no_memory(play->report);
    }
    /* A room's map is someone else's, so it is no reason to stop if that won't load. */
    const char *const map = play->chooser.maps[0];
    struct cub3d_scene *const scene = cub3d_scene_load(map, &play->options->scene, play->report);
    if (!rounds_begin(play, map, scene, START_PREVIEW, play->report)) {
        return false;
    }
    if (picked != map) {
        rounds_load(play, picked, START_PREVIEW);
    }
    return true;
}

/* All that can go wrong without a terminal. */
static bool prepare(struct play *play, struct cub3d_scene *scene)
{
    const struct play_options *const options = play->options;
    if (!list_maps(play)) {
        cub3d_scene_free(scene);
        return report_no_memory(play->report);
    }
    const bool has_round =
        options->room ? multiplayer_preview(play, scene)
        : scene       ? rounds_begin(play, options->map, scene, START_AS_ASKED, play->report)
                      : open_chooser(play);
    return has_round && display_start(&play->display, &options->display, play->report) &&
           (!options->save_replay ||
            recorder_open(&play->recorder, options->save_replay, play->report));
}

/* Warnings wait for the end, but one about the replay explains what is about to be seen. */
static void greet(struct play *play)
{
    struct buffer text = {0};
    for (size_t i = 0; play->options->source->path && i < play->report->count && !text.size; i++) {
        if (strcmp(play->report->items[i].path, play->options->source->path) == 0) {
            buffer_add_text(&text, STYLE_ALARM);
            escape_terminal(&text, span_of(play->report->items[i].message));
        }
    }
    if (text.size) {
        notice_show(&play->notice, "%s", buffer_text(&text));
    } else if (!play->shows_welcome) {
        events_hint(play);
    }
    buffer_free(&text);
}

static enum play_result perform(struct play *play)
{
    if (play->options->session.guest) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a core is a file too */
    }
    if (!session_open(&play->session, play->options->session, play->report)) {
        return PLAY_NO_TERMINAL;
    }
    if (!play->options->no_mouse) {
        session_set_mouse(&play->session, MOUSE_REPORTS_DRAGS);
    }
    if (play->options->room) {
        multiplayer_begin(play, play->options->room);
    }
    if (play->page != PAGE_NAME) {
        greet(play);
    }

    loop_run(play);
    multiplayer_end(play);
    rounds_end(play);
    session_report_drop(&play->session, play->report);
    session_close(&play->session);
    return play->report->errors ? PLAY_FAILED : PLAY_DONE;
}

enum play_result play_run(const struct play_options *options, struct cub3d_scene *scene,
                          struct cub3d_report *report)
{
    struct play play = {
        .options = options,
        .report = report,
        .minimap = options->display.screen.minimap,
    };
    const enum play_result result = prepare(&play, scene) ? perform(&play) : PLAY_FAILED;
    display_free(&play.display);
    round_free(&play.round);
    recorder_close(&play.recorder);
    chooser_free(&play.chooser);
    buffer_free(&play.notice.text);
    buffer_free(&play.problem);
    buffer_free(&play.blurb);
    buffer_free(&play.multiplayer.room);
    free(play.maps);

    /* Ctrl-C and a closed window are ways to quit. Whoever sent any other should see it work. */
    const int ending = signals_ending();
    if (result == PLAY_DONE && ending && ending != SIGINT && ending != SIGHUP) {
        raise(ending);
    }
    return result;
}
