/* What the player's keys and mouse do. */
#include "base/escape.h"
#include "base/file.h"
#include "cases/capture.h"
#include "play/state.h"
#include "terminal/clock.h"
#include "ui/text.h"

enum { CAPTURE_GAP = 150 * MILLISECOND }; /* presses closer than this are a key's repeats */

static const char *on_or_off(bool on)
{
    return on ? "on" : "off";
}

static void toggle_run(struct play *play)
{
    play->controls.holds.always_run = !play->controls.holds.always_run;
    notice_show(&play->notice, "Run " STYLE_KEY "%s", on_or_off(play->controls.holds.always_run));
}

static void toggle_auto_walk(struct play *play)
{
    play->controls.holds.auto_walk = !play->controls.holds.auto_walk;
}

static void toggle_free_look(struct play *play)
{
    if (play->options->no_mouse) {
        return;
    }
    const bool on = !play->controls.mouse.free_look;
    play->controls.mouse = (struct mouse){.free_look = on};
    session_set_mouse(&play->session, on ? MOUSE_REPORTS_MOTION : MOUSE_REPORTS_DRAGS);
    notice_show(&play->notice, "Mouse look " STYLE_KEY "%s", on_or_off(on));
}

static void cycle_minimap(struct play *play)
{
    play->minimap = (play->minimap + 1) % (CUB3D_MINIMAP_CENTRAL + 1);
}

static void cycle_mode(struct play *play)
{
    notice_show(&play->notice, "Mode " STYLE_KEY "%s",
                display_cycle_mode(&play->display, &play->session.traits));
}

static void notify_name(struct play *play, const char *what, const char *name, const char *more)
{
    struct buffer safe = {0};
    escape_terminal(&safe, span_of(name));
    notice_show(&play->notice, "%s " STYLE_KEY "%s" STYLE_PLAIN "%s", what, buffer_text(&safe),
                more);
    buffer_free(&safe);
}

static void cycle_palette(struct play *play)
{
    notify_name(play, "Palette", display_cycle_palette(&play->display), "");
}

static void toggle_statistics(struct play *play)
{
    play->shows_statistics = !play->shows_statistics;
    play->meter = (struct meter){0};
}

static void toggle_scores(struct play *play)
{
    play->shows_scores = !play->shows_scores && play->round.history.is_shared;
}

static void take_screenshot(struct play *play)
{
    if (play->options->session.guest) {
        notice_show(&play->notice, "Guests can't save files");
        return;
    }
    if (play->round.history.is_shared) {
        notice_show(&play->notice, STYLE_ALARM "Not saved:" STYLE_PLAIN
                                               " for a room, use --save-replay and snapshot");
        return;
    }
    if (play->round.is_inherited) {
        notice_show(&play->notice, STYLE_ALARM "Not saved:" STYLE_PLAIN
                                               " the grid has changed since this game began");
        return;
    }
    if (play->scheduler.drawn_at && clock_now() - play->captured_at > CAPTURE_GAP) {
        const struct capture capture = {play->round.map, play->options->scene,
                                        play->display.options, play->round.game,
                                        &play->round.history};
        struct buffer name = {0};
        struct cub3d_report report = {0};
        if (capture_save(&capture, &name, &report)) {
            notify_name(play, "Saved", buffer_text(&name), ".snap and .png");
        } else {
            notify_name(play, STYLE_ALARM "Not saved:", report.count ? report.items->message : "",
                        "");
        }
        cub3d_report_clear(&report);
        buffer_free(&name);
    }
    play->captured_at = clock_now();
}

static void redraw(struct play *play)
{
    play->session.needs_repaint = true;
}

static void suspend(struct play *play)
{
    session_suspend(&play->session);
}

static void toggle_help(struct play *play)
{
    play->page = play->page == PAGE_HELP ? round_page(&play->round) : PAGE_HELP;
    play->help_scroll = 0;
    controls_release_all(&play->controls);
}

static void quit(struct play *play)
{
    play->page = play->page == PAGE_HELP ? round_page(&play->round) : PAGE_NONE;
}

static void start_round(struct play *play, const char *map)
{
    controls_release_all(&play->controls);
    rounds_load(play, map, file_is_same(map, play->options->map) ? START_AS_ASKED : START_AT_SPAWN);
}

static void go_to_next_map(struct play *play)
{
    if (play->next_map && play->round.driver == DRIVER_PLAYER && round_is_finished(&play->round)) {
        start_round(play, play->next_map);
    }
}

static void go_to_chooser(struct play *play)
{
    const char *const map = play_has_chooser(play) ? rounds_open_chooser(play) : NULL;
    if (map) {
        controls_release_all(&play->controls);
        if (rounds_load(play, map, START_PREVIEW)) {
            multiplayer_end(play);
        }
    }
}

static void confirm(struct play *play)
{
    if (play->page == PAGE_HELP) {
        play->page = round_page(&play->round);
    } else if (play->page == PAGE_CHOOSER && play->chooser.index < play->chooser.room_count) {
        multiplayer_begin(play, play->chooser.rooms[play->chooser.index].name);
    } else if (play->page == PAGE_CHOOSER) {
        start_round(play, chooser_move(&play->chooser, 0));
    } else if (play->round.scene->next && play->round.driver == DRIVER_PLAYER) {
        go_to_next_map(play);
    } else if (play->round.driver != DRIVER_ROOM && round_is_finished(&play->round)) {
        start_round(play, play->round.map);
    }
}

static void (*const HANDLERS[ACTION_COUNT])(struct play *) = {
    [ACTION_ALWAYS_RUN] = toggle_run,
    [ACTION_AUTO_WALK] = toggle_auto_walk,
    [ACTION_FREE_LOOK] = toggle_free_look,
    [ACTION_MINIMAP] = cycle_minimap,
    [ACTION_MODE] = cycle_mode,
    [ACTION_PALETTE] = cycle_palette,
    [ACTION_STATISTICS] = toggle_statistics,
    [ACTION_SCORES] = toggle_scores,
    [ACTION_SCREENSHOT] = take_screenshot,
    [ACTION_REDRAW] = redraw,
    [ACTION_SUSPEND] = suspend,
    [ACTION_HELP] = toggle_help,
    [ACTION_CHOOSER] = go_to_chooser,
    [ACTION_QUIT] = quit,
    [ACTION_ACCEPT] = confirm,
    [ACTION_NEXT_MAP] = go_to_next_map,
};

/* In the help pane and the chooser, the walking keys go up and down. */
static void navigate(struct play *play, enum action action)
{
    const int step = (action == ACTION_BACK) - (action == ACTION_FORWARD);
    if (play->page == PAGE_HELP) {
        play->help_scroll += step;
    } else if (step) {
        rounds_load(play, chooser_move(&play->chooser, step), START_PREVIEW);
    } else if (action == ACTION_FIRE || action == ACTION_USE) {
        confirm(play);
    }
    scheduler_invalidate(&play->scheduler);
}

void events_hint(struct play *play)
{
    struct buffer text = {0};
    text_add_key(&text, play->options->bindings, ACTION_HELP, "help");
    notice_show(&play->notice, "%s", buffer_text(&text));
    buffer_free(&text);
}

static bool is_letter(const struct key_event *key)
{
    return keycode_is_character(key->code) && !key->ctrl &&
           (key->code >= 0x80 || (key->code >= 'a' && key->code <= 'z'));
}

static void hear_key(struct play *play, const struct key_event *key, int64_t now)
{
    const enum action action = bindings_action(play->options->bindings, key);
    const bool is_in_game = play->page == PAGE_GAME;
    controls_hear_key(&play->controls, key, is_in_game ? action : ACTION_NONE,
                      session_promises_release(&play->session, key), now);
    if (key->stroke == STROKE_PRESS) {
        notice_dismiss(&play->notice, now);
    }
    if (key_is_interrupt(key)) {
        play->page = PAGE_NONE;
    } else if (key->stroke == STROKE_PRESS && HANDLERS[action]) {
        HANDLERS[action](play);
        scheduler_invalidate(&play->scheduler);
    } else if (key->stroke == STROKE_PRESS && action == ACTION_NONE && is_letter(key)) {
        events_hint(play);
    } else if (key->stroke != STROKE_RELEASE && action_is_held(action) && !is_in_game) {
        navigate(play, action);
    }
}

/* The wheel goes up and down, and a click plays a map. */
static void point(struct play *play, const struct mouse_event *event)
{
    if (event->change != MOUSE_PRESSED) {
        return;
    }
    /* The picture may be smaller than the window, and is then in its middle. */
    const struct terminal *const terminal = &play->session.terminal;
    const int32_t column = event->column - (terminal->columns - play->display.options.columns) / 2;
    const int32_t row = event->row - (terminal->rows - play->display.options.rows) / 2;
    if (event->button == MOUSE_WHEEL_UP || event->button == MOUSE_WHEEL_DOWN) {
        navigate(play, event->button == MOUSE_WHEEL_UP ? ACTION_FORWARD : ACTION_BACK);
    } else if (event->button == MOUSE_LEFT && play->page == PAGE_CHOOSER &&
               play->display.ui.frame &&
               chooser_point(&play->chooser, &play->display.ui, column, row)) {
        confirm(play);
    }
}

void events_hear(struct play *play, const struct event *event, int64_t now)
{
    if (play->page == PAGE_NAME && !(event->kind == EVENT_KEY && key_is_interrupt(&event->key))) {
        if (event->kind == EVENT_KEY && event->key.stroke != STROKE_RELEASE) {
            multiplayer_type(play, &event->key);
            scheduler_invalidate(&play->scheduler);
        }
    } else if (event->kind == EVENT_KEY) {
        hear_key(play, &event->key, now);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        controls_release_all(&play->controls);
    } else if (play->page == PAGE_GAME) {
        controls_hear_mouse(&play->controls, &event->mouse, play->session.terminal.columns, now);
    } else {
        point(play, &event->mouse);
    }
}
