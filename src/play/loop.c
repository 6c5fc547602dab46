/* The timed loop: the world keeps real time, and frames go when there is news and room for them. */
#include "cells/screen.h"
#include "play/state.h"
#include "terminal/clock.h"
#include "world/game.h"

enum {
    TICK = SECOND / CUB3D_TICKS_PER_SECOND,
    MOST_BEHIND = 5 * SECOND,     /* a machine too slow for the map lets the rest go */
    CATCH_UP_EVERY = 60 * SECOND, /* in a still world, whose ticks cost next to nothing */

    GLANCE_EVERY = 250 * MILLISECOND, /* at a world that moves only out of sight */
    RARE_GLANCE_EVERY = SECOND,       /* and only far away */
    NEAR_CELLS = 12,
    NOTICE_FOR = 1500 * MILLISECOND,
    MOST_EVENTS_AT_ONCE = 256,
    PREVIEW_TURN = CUB3D_DEGREE / 5,
    PREVIEW_TICKS = 360 * CUB3D_DEGREE / PREVIEW_TURN, /* once round, and then it rests */
};

static int64_t tick_time(const struct play *play, int64_t ticks)
{
    return play->epoch + ticks * SECOND / CUB3D_TICKS_PER_SECOND;
}

static bool is_paused(const struct play *play)
{
    return !play->drawn_at || play->helping || round_is_finished(&play->round) ||
           (play->choosing && play->round.game->tick >= PREVIEW_TICKS);
}

/* Something is about to give commands. */
static bool is_driven(const struct play *play)
{
    return play->choosing || round_is_scripted(&play->round) || !holds_are_idle(&play->holds) ||
           !mouse_is_idle(&play->mouse);
}

static void step(struct play *play)
{
    const int64_t time = tick_time(play, ++play->ticks);
    struct cub3d_command command = holds_next_command(&play->holds, time);
    mouse_steer(&play->mouse, &command);
    round_step(&play->round,
               play->choosing ? (struct cub3d_command){.turn = PREVIEW_TURN} : command);
}

static void advance(struct play *play, int64_t until)
{
    const bool is_still = game_is_still(play->round.game) && !is_driven(play);
    if (!is_still && until - tick_time(play, play->ticks) > MOST_BEHIND) {
        play->epoch = until - MOST_BEHIND;
        play->ticks = 0;
    }
    while (!is_paused(play) && tick_time(play, play->ticks + 1) <= until) {
        /* The tick that brings the world to rest is shown, as is any that has a command. */
        const bool was_driven = is_driven(play);
        const bool was_still = game_is_still(play->round.game);
        step(play);
        play->is_stale |= was_driven || was_still != game_is_still(play->round.game);
        if (round_is_finished(&play->round) && round_is_scripted(&play->round)) {
            play_notify(play, "End of the replay%s",
                        play->round.game->won ? ": " STYLE_KEY "won" : "");
        }
    }
    if (is_paused(play)) {
        play->epoch = until;
        play->ticks = 0;
    }
}

static void take_input(struct play *play, int64_t now)
{
    if (play->session.was_stopped) {
        play->session.was_stopped = false;
        holds_release_all(&play->holds);
        mouse_release(&play->mouse);
        play->epoch = now;
        play->ticks = 0;
    }
    /* The last tick that is due waits for the keys, so that the next frame shows them. */
    advance(play, now - TICK);
    struct event event;
    for (int i = 0; i < MOST_EVENTS_AT_ONCE && !play->quitting && !play->session.was_stopped &&
                    session_next_event(&play->session, &event);
         i++) {
        controls_hear(play, &event, now);
    }
    advance(play, now);
}

/* Runs what is due, and returns when the next thing is. */
static int64_t run_timers(struct play *play, int64_t now)
{
    if (play->settings->watch &&
        watch_wants_reload(&play->watch, &play->round.scene->sources, now)) {
        watch_reloaded(&play->watch, play_load(play, play->round.map, true), clock_now());
    }
    if (play->notice_until && now >= play->notice_until) {
        buffer_truncate(&play->notice, 0);
        play->notice_until = 0;
        play->is_stale = true;
    }
    if (play->metering) {
        play->is_stale |= meter_update(&play->meter, play->session.link.pacer.round_trip, now);
    }
    int64_t next = play->notice_until ? play->notice_until : NEVER;
    next = play->metering ? MIN(next, meter_due(&play->meter)) : next;
    next = play->settings->watch ? MIN(next, play->watch.look_at) : next;
    if (!is_paused(play)) {
        const bool is_still = game_is_still(play->round.game) && !is_driven(play);
        next = MIN(next, now + (is_still ? CATCH_UP_EVERY : SECOND));
    }
    return next;
}

/* What the player has set going may well be in sight, even if one frame showed no change. */
static bool is_astir(const struct cub3d_game *game)
{
    return vec_length(game->player.body.velocity) > 0 || game->moving_door_count ||
           game->laser_count;
}

static int64_t glance_interval(const struct cub3d_game *game)
{
    for (size_t i = 0; i < game->asteroid_count; i++) {
        if (vec_length(vec_sub(game->asteroids[i].body.position, game->player.body.position)) <
            NEAR_CELLS) {
            return GLANCE_EVERY;
        }
    }
    return game->asteroid_count ? RARE_GLANCE_EVERY : GLANCE_EVERY;
}

/* Just after that tick of the game. One frame for each tick is what makes motion even. */
static int64_t after_tick(const struct play *play, uint32_t tick)
{
    return tick_time(play, play->ticks + tick - play->round.game->tick);
}

/* When there will be something new to draw, if the player does nothing more. */
static int64_t news_at(const struct play *play, int64_t now)
{
    const struct cub3d_game *const game = play->round.game;
    if (play->is_stale || play->session.needs_repaint) {
        return now;
    }
    if (is_paused(play)) {
        return play->is_exact ? NEVER : now;
    }
    const bool is_moving = !game_is_still(game);
    const bool is_lively = screen_is_lively(play->display.screen);
    if (is_driven(play) || is_astir(game) ||
        (play->last_frame_changed && (is_moving || is_lively))) {
        return after_tick(play, play->drawn_tick + 1);
    }
    if (!play->is_exact) {
        return now;
    }
    if (is_lively) {
        return after_tick(play, (play->drawn_tick / LOOK_FRAME_TICKS + 1) * LOOK_FRAME_TICKS);
    }
    return is_moving ? play->drawn_at + glance_interval(game) : NEVER;
}

static void draw(struct play *play, size_t budget, int64_t now)
{
    const enum cub3d_minimap minimap = play->choosing ? CUB3D_MINIMAP_OFF : play->minimap;
    if (!display_draw(&play->display, &play->session, play->round.game, minimap, play->report)) {
        play->quitting = true;
        return;
    }
    overlay_draw(play);
    const struct cub3d_packet packet =
        display_send(&play->display, &play->session.link, budget, now);
    meter_count(&play->meter, &packet, now);
    play->is_stale = false;
    play->is_exact = packet.exact;
    play->drawn_tick = play->round.game->tick;
    play->drawn_at = now;
    play->last_frame_changed = packet.size > 0;
    if (play->notice_until == NEVER) {
        play->notice_until = now + NOTICE_FOR;
    }
}

/* The pacer may want a query alone first, to time the round trip or to poke a stalled link. */
static void send_next(struct play *play, int64_t now)
{
    struct link *const link = &play->session.link;
    const size_t budget = pacer_budget(&link->pacer, now);
    if (budget) {
        draw(play, budget, now);
    } else {
        link_send(link, span_of(""), now);
    }
}

static int64_t next_frame_at(struct play *play, int64_t now)
{
    const int64_t news = news_at(play, now);
    const int64_t room = session_next_frame(&play->session, now);
    return MAX(news, room);
}

void loop_run(struct play *play)
{
    while (!play->quitting && !session_is_over(&play->session)) {
        const int64_t now = clock_now();
        take_input(play, now);
        if (play->quitting || play->session.was_stopped) {
            continue;
        }
        const int64_t timer = run_timers(play, now);
        if (next_frame_at(play, now) <= now) {
            send_next(play, now);
        }
        if (!play->quitting) {
            const int64_t frame = next_frame_at(play, now);
            session_wait(&play->session, MIN(timer, frame));
        }
    }
    /* A saved replay ends on the last frame that was sent. */
    if (play->settings->save_replay && play->drawn_at && play->session.entered &&
        !play->report->errors) {
        advance(play, clock_now());
        draw(play, SIZE_MAX, clock_now());
    }
}
