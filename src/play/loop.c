/* The timed loop: the world keeps real time, and frames go when there is news and room for them. */
#include "play/state.h"
#include "terminal/clock.h"

enum {
    TICK = SECOND / CUB3D_TICKS_PER_SECOND,
    MOST_EVENTS_AT_ONCE = 256,
    WELCOME_TICKS = 4 * CUB3D_TICKS_PER_SECOND
};

/* A room keeps its own time, so to the scheduler it is paused. */
static enum activity activity_of(const struct play *play)
{
    if (play->round.driver == DRIVER_ROOM || play->page == PAGE_HELP || play->is_paused ||
        round_is_finished(&play->round)) {
        return ACTIVITY_PAUSED;
    }
    const bool is_idle = play->round.driver == DRIVER_PLAYER && controls_are_idle(&play->controls);
    return is_idle ? ACTIVITY_RUNNING : ACTIVITY_DRIVEN;
}

static void advance(struct play *play, int64_t until)
{
    for (int64_t time = 0;
         scheduler_take_tick(&play->scheduler, activity_of(play), until, &time);) {
        rounds_step(play, controls_next_command(&play->controls, play->round.game, time));
    }
}

static bool is_leaving(const struct play *play)
{
    return play->page == PAGE_NONE || play->session.was_stopped;
}

/* A still world has nothing to pause. */
static void follow_presence(struct play *play, int64_t now)
{
    if (play->round.driver == DRIVER_SCRIPT && !round_is_finished(&play->round)) {
        session_keep_awake(&play->session, now);
    }
    const bool is_moving =
        activity_of(play) != ACTIVITY_PAUSED && play->scheduler.motion != MOTION_NONE;
    const bool is_paused = session_is_away(&play->session, now) && (play->is_paused || is_moving);
    if (is_paused != play->is_paused) {
        play->is_paused = is_paused;
        scheduler_restart(&play->scheduler, now);
        scheduler_invalidate(&play->scheduler);
    }
}

static void take_input(struct play *play, int64_t now)
{
    if (play->session.was_stopped) {
        play->session.was_stopped = false;
        controls_release_all(&play->controls);
        scheduler_restart(&play->scheduler, now);
    }
    multiplayer_listen(play);
    /* The last tick that is due waits for the keys, so that the next frame shows them. */
    advance(play, now - TICK);
    struct event event;
    for (int i = 0;
         i < MOST_EVENTS_AT_ONCE && !is_leaving(play) && session_next_event(&play->session, &event);
         i++) {
        events_hear(play, &event, now);
    }
    follow_presence(play, now);
    advance(play, now);
    multiplayer_speak(play, now);
    rounds_save(play);
}

/* Returns when it is next due. It lies over the weapon, so a shot ends it too. */
static int64_t update_welcome(struct play *play, int64_t now)
{
    const struct cub3d_status status = cub3d_game_status(play->round.game);
    play->welcome_from = play->welcome_from ? play->welcome_from : status.tick + 1;
    const uint32_t ticks = status.tick + 1 - play->welcome_from;
    if (play->shows_welcome && (ticks >= WELCOME_TICKS || status.shots)) {
        play->shows_welcome = false;
        scheduler_invalidate(&play->scheduler);
    }
    const bool is_timed = play->shows_welcome && activity_of(play) != ACTIVITY_PAUSED;
    return is_timed ? now + (int64_t)(WELCOME_TICKS - ticks) * TICK : NEVER;
}

/* Runs what is due, and returns when the next thing is. */
static int64_t run_timers(struct play *play, int64_t now)
{
    const bool watches = play->options->watch && play->round.driver != DRIVER_ROOM;
    if (watches && watch_wants_reload(&play->watch, &play->round.scene->sources, now)) {
        watch_reloaded(&play->watch, rounds_load(play, play->round.map, START_IN_PLACE),
                       clock_now());
        session_keep_awake(&play->session, now);
    }
    if (*play->session.advice) {
        notice_insist(&play->notice, play->session.advice);
        *play->session.advice = '\0';
    }
    const bool has_new_figures =
        play->shows_statistics &&
        meter_update(&play->meter, play->session.link.pacer.estimate.round_trip, now);
    if (notice_update(&play->notice, now) || has_new_figures || play->session.needs_repaint) {
        scheduler_invalidate(&play->scheduler);
    }
    int64_t next = scheduler_next_catch_up(&play->scheduler, activity_of(play), now);
    const int64_t welcome = update_welcome(play, now);
    next = MIN(next, welcome);
    next = play->shows_statistics ? MIN(next, meter_due(&play->meter)) : next;
    return watches ? MIN(next, play->watch.look_at) : next;
}

static int64_t next_frame_at(struct play *play, int64_t now)
{
    const int64_t news = scheduler_next_frame(&play->scheduler, activity_of(play), now);
    const int64_t room = session_next_frame(&play->session, now);
    return MAX(news, room);
}

void loop_run(struct play *play)
{
    while (play->page != PAGE_NONE && !session_is_over(&play->session)) {
        const int64_t now = clock_now();
        take_input(play, now);
        if (is_leaving(play)) {
            continue;
        }
        const int64_t timer = run_timers(play, now);
        const size_t budget =
            next_frame_at(play, now) <= now ? link_take_budget(&play->session.link, now) : 0;
        if (budget) {
            draw_frame(play, budget, now);
        }
        if (play->page != PAGE_NONE) {
            const int64_t frame = next_frame_at(play, now);
            const int64_t notice = notice_due(&play->notice);
            session_wait(&play->session, MIN(timer, MIN(frame, notice)));
        }
    }
}
