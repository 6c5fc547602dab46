#include "play/play.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/file.h"
#include "play/state.h"
#include "replay/recorder.h"
#include "scene/scene.h"
#include "terminal/clock.h"
#include "terminal/signals.h"
#include "ui/hud.h"

void play_notify(struct play *play, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&play->notice, 0);
    buffer_vprintf(&play->notice, format, arguments);
    va_end(arguments);
    play->notice_until = NEVER;
    play->is_stale = true;
}

/* Only the first error: the pane is small, and the rest often follow from it. */
static void describe_problem(struct buffer *out, const struct cub3d_report *report)
{
    for (size_t i = 0; i < report->count && !out->size; i++) {
        if (report->items[i].severity == CUB3D_ERROR) {
            report_write_text(out, &(struct cub3d_report){&report->items[i], .count = 1}, false);
        }
    }
    if (report->errors > 1) {
        buffer_printf(out, STYLE_FAINT "and %zu more, which 'cub3d-tty check' lists",
                      report->errors - 1);
    }
}

static bool saves_replay(const struct play *play)
{
    return play->settings->save_replay && !play->settings->guest;
}

/* Previews and reruns of a script are not the player's games, nor is one left without a move. */
static bool is_worth_keeping(const struct play *play)
{
    return saves_replay(play) && !play->choosing && !round_is_scripted(&play->round) &&
           !replay_is_idle(&play->round.history);
}

bool play_load(struct play *play, const char *map, bool keep_pose)
{
    struct cub3d_report report = {0};
    struct buffer *const takes = is_worth_keeping(play) ? &play->takes : NULL;
    const bool loaded = round_load(&play->round, map, play->settings, keep_pose, takes, &report);
    buffer_truncate(&play->problem, 0);
    describe_problem(&play->problem, &report);
    const size_t warnings = report.warnings;
    cub3d_report_clear(&report);
    play->is_stale = true;
    if (!loaded) {
        return false;
    }
    play->epoch = clock_now();
    play->ticks = 0;
    play->next_map = map_after(play->chooser.maps, map);
    if (keep_pose) {
        play_notify(play,
                    warnings ? "Reloaded, with warnings that 'cub3d-tty check' lists" : "Reloaded");
    } else {
        watch_begin(&play->watch, &play->round.scene->sources, play->epoch);
    }
    return true;
}

/* Better now than when a long game is over. */
static bool check_writable(const char *path, struct cub3d_report *report)
{
    struct buffer folder = {0};
    path_add_beside(&folder, path, span_of("."));
    struct stat status;
    int error = 0;
    if (stat(path, &status) == 0) {
        error = S_ISDIR(status.st_mode) ? EISDIR : (access(path, W_OK) ? errno : 0);
    } else if (errno != ENOENT || access(buffer_text(&folder), W_OK) != 0) {
        error = errno;
    }
    buffer_free(&folder);
    return !error || report_error(report, place_in(path), "cant-write",
                                  "can't save a replay there: %s", strerror(error));
}

static void save_replay(void *context)
{
    struct play *const play = context;
    if (!saves_replay(play) || play->choosing) {
        return;
    }
    if (!play->takes.size || is_worth_keeping(play)) {
        takes_add(&play->takes, &play->round.history, play->round.map);
    }
    takes_save(&play->takes, play->settings->save_replay, play->report);
}

/* All that can go wrong without a terminal. */
static bool prepare(struct play *play)
{
    const struct settings *const settings = play->settings;
    if (play->choosing && !play->chooser.maps[0]) {
        report_error(play->report, place_in(NULL), "no-map", "the bundled maps can't be found");
        report_help(play->report, "name a .cub file to play");
        return false;
    }
    if (play->choosing && (settings->replay || settings_given(settings, OPTION_SCRIPT))) {
        return report_error(play->report, place_in(NULL), "no-map",
                            "name the map to play the steps on");
    }
    const char *const map = play->choosing ? chooser_move(&play->chooser, 0) : settings->map;
    if (!round_load(&play->round, map, settings, false, NULL, play->report)) {
        return false;
    }
    play->next_map = map_after(play->chooser.maps, map);
    watch_begin(&play->watch, &play->round.scene->sources, clock_now());
    return display_start(&play->display, settings, play->report) &&
           (!saves_replay(play) || check_writable(settings->save_replay, play->report));
}

/* Warnings wait for the end, but one about the replay explains what is about to be seen. */
static void greet(struct play *play)
{
    struct buffer text = {0};
    for (size_t i = 0; play->settings->replay && i < play->report->count && !text.size; i++) {
        if (strcmp(play->report->items[i].path, play->settings->replay) == 0) {
            buffer_add_text(&text, STYLE_ALARM);
            escape_terminal(&text, span_of(play->report->items[i].message));
        }
    }
    if (!text.size) {
        hud_add_key(&text, play->bindings, ACTION_HELP, "help");
    }
    play_notify(play, "%s", buffer_text(&text));
    buffer_free(&text);
}

static enum play_result perform(struct play *play)
{
    if (play->settings->guest) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a core is a file too */
    }
    if (!session_open(&play->session, play->settings, play->report)) {
        return PLAY_NO_TERMINAL;
    }
    play->session.last_words = save_replay;
    play->session.context = play;
    if (!play->settings->no_mouse) {
        session_set_mouse(&play->session, MOUSE_REPORTS_DRAGS);
    }
    greet(play);

    loop_run(play);
    /* A closing window sends more than one signal, so save while they are still caught. */
    session_leave(&play->session);
    save_replay(play);
    session_close(&play->session);
    return play->report->errors ? PLAY_FAILED : PLAY_DONE;
}

enum play_result play_run(const struct play_options *options, struct cub3d_report *report)
{
    const struct settings *const settings = options->settings;
    struct play play = {
        .settings = settings,
        .bindings = options->bindings,
        .report = report,
        .chooser = {.maps = options->bundled},
        .choosing = !settings->map,
        .minimap = settings_given(settings, OPTION_MINIMAP) ? settings->screen.minimap
                                                            : CUB3D_MINIMAP_CORNER,
    };
    const enum play_result result = prepare(&play) ? perform(&play) : PLAY_FAILED;
    display_free(&play.display);
    round_free(&play.round);
    chooser_free(&play.chooser);
    buffer_free(&play.takes);
    buffer_free(&play.notice);
    buffer_free(&play.problem);

    /* Ctrl-C and a closed window are ways to quit. Whoever sent any other should see it work. */
    const int ending = signals_ending();
    if (result == PLAY_DONE && ending && ending != SIGINT && ending != SIGHUP) {
        raise(ending);
    }
    return result;
}
