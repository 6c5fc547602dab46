/* Playing in a room: getting in, following its log, and telling it what the player does. */
#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/path.h"
#include "play/state.h"
#include "terminal/clock.h"
#include "world/control.h"

enum { MOST_OWED_TICKS = 6, MOST_SPARE_ROOMS = 99 };

/* Other players have other working directories. */
static struct room_round describe_map(const char *map, const struct cub3d_scene *scene)
{
    struct room_round round = {.scene_hash = scene->hash,
                               .first_hash = scene->hash,
                               .is_match = scene_is_for_matches(scene)};
    struct buffer path = {0};
    if (*map != '/') {
        path_add_absolute(&path, map);
    }
    snprintf(round.map, sizeof round.map, "%s", path.size ? path.data : map);
    buffer_free(&path);
    return round;
}

/* Whoever opened the room may have had to be lenient. The hash says whether it is the same game. */
static struct cub3d_scene *load_quietly(const struct play *play, const char *map, uint64_t hash)
{
    struct cub3d_scene_options options = play->options->scene;
    options.level = CUB3D_LEVEL_LENIENT;
    struct cub3d_report ignored = {0};
    struct cub3d_scene *const scene = map ? cub3d_scene_load(map, &options, &ignored) : NULL;
    cub3d_report_clear(&ignored);
    if (scene && scene->hash == hash) {
        return scene;
    }
    cub3d_scene_free(scene);
    return NULL;
}

static const char *first_arena(const char *const *maps)
{
    size_t i = 0;
    while (maps[i] && !span_starts_with(span_of(path_name(maps[i])), "arena")) {
        i++;
    }
    return maps[i];
}

bool multiplayer_preview(struct play *play, struct cub3d_scene *scene)
{
    const struct play_options *const options = play->options;
    const char *map = options->map;
    struct address address;
    struct room_state state;
    if (!address_of(&address, options->room, play->report)) {
        cub3d_scene_free(scene);
        return false;
    }
    if (!scene && client_look(&address, &state) == ROOM_OK) {
        map = state.round.map;
        scene = load_quietly(play, map, state.round.scene_hash);
    }
    map = scene ? map : first_arena(options->bundled);
    if (!map) {
        return report_error(play->report, place_in(NULL), "no-map",
                            "the bundled arenas can't be found, so name a .cub file to play");
    }
    scene = scene ? scene : cub3d_scene_load(map, &options->scene, play->report);
    return rounds_begin(play, map, scene, START_PREVIEW, play->report);
}

/* A guest who finds the room full goes to NAME-2, and so on. */
static bool join(struct play *play, struct cub3d_report *report)
{
    const struct play_options *const options = play->options;
    struct multiplayer *const multiplayer = &play->multiplayer;
    struct room_round offer = describe_map(play->round.map, play->round.scene);
    offer.seed = options->source->start.seed;
    const size_t bare_size = multiplayer->room.size;
    for (int number = 2;; number++) {
        struct address address;
        if (!address_of(&address, buffer_text(&multiplayer->room), report)) {
            return false;
        }
        const enum room_result result =
            client_join(&multiplayer->client, &address, multiplayer->name.text, &offer,
                        options->room && options->map);
        if (result != ROOM_FULL || !options->session.guest || number > MOST_SPARE_ROOMS) {
            return result == ROOM_OK || refuse_room(buffer_text(&multiplayer->room),
                                                    &multiplayer->client, result, report);
        }
        buffer_truncate(&multiplayer->room, bare_size);
        buffer_printf(&multiplayer->room, "-%d", number);
    }
}

static void enter(struct play *play)
{
    struct cub3d_report report = {0};
    play->page = PAGE_CHOOSER;
    if (join(play, play->options->room ? play->report : &report)) {
        play->multiplayer.script = (struct replay_cursor){.replay = &play->options->source->script};
        multiplayer_listen(play);
    } else if (play->options->room) {
        play->page = PAGE_NONE;
    }
    rounds_show_problem(play, &report);
}

void multiplayer_begin(struct play *play, const char *room)
{
    struct multiplayer *const multiplayer = &play->multiplayer;
    buffer_truncate(&multiplayer->room, 0);
    buffer_add_text(&multiplayer->room, room);
    if (play->options->name) {
        multiplayer->name = name_of(span_of(play->options->name));
        enter(play);
    } else {
        play->page = PAGE_NAME;
    }
}

void multiplayer_type(struct play *play, const struct key_event *key)
{
    char *const name = play->multiplayer.name.text;
    size_t size = strlen(name);
    const uint32_t code = key->code;
    if (code == KEYCODE_ENTER || code == '\n') {
        enter(play);
    } else if (code == KEYCODE_ESCAPE) {
        play->page = play->options->room ? PAGE_NONE : PAGE_CHOOSER;
    } else if (code == KEYCODE_BACKSPACE) {
        while (size && (name[--size] & 0xc0) == 0x80) {
        }
        name[size] = '\0';
    } else if (key->text < UTF8_INVALID && !escape_is_harmful(key->text) &&
               pane_text_width(span_of(name)) < NAME_LENGTH) {
        *utf8_put(name + size, key->text) = '\0';
    }
}

void multiplayer_end(struct play *play)
{
    client_leave(&play->multiplayer.client);
    play->session.other_input = 0;
}

static bool try_map(struct play *play, const char *map)
{
    struct cub3d_scene *const scene =
        load_quietly(play, map, play->multiplayer.client.round.scene_hash);
    return scene && rounds_begin(play, map, scene, START_IN_ROOM, play->report);
}

/* The player's own copy of the map comes first: another account's may be out of reach. */
static bool begin_round(struct play *play)
{
    const struct room_round *const wanted = &play->multiplayer.client.round;
    struct cub3d_scene *const scene = play->round.scene;
    play->multiplayer.over_ticks = 0;
    if (scene->hash == wanted->scene_hash) {
        play->round.scene = NULL;
        return rounds_begin(play, play->round.map, scene, START_IN_ROOM, play->report);
    }
    bool found = try_map(play, scene->next) || try_map(play, wanted->map);
    for (const char *const *map = play->options->bundled; *map && !found; map++) {
        found = strcmp(path_name(*map), path_name(wanted->map)) == 0 && try_map(play, *map);
    }
    if (!found) {
        report_error(play->report, place_in(wanted->map), "other-map",
                     "the room's map can't be read, or has changed since the room was opened");
        report_help(play->report, "name a copy of the map that its players have");
    }
    return found;
}

static void vote(struct play *play)
{
    const struct round *const round = &play->round;
    const char *const next = cub3d_game_status(round->game).won ? round->scene->next : NULL;
    struct cub3d_report ignored = {0};
    struct cub3d_scene *const scene =
        next ? cub3d_scene_load(next, &play->options->scene, &ignored) : NULL;
    const struct room_round choice =
        scene ? describe_map(next, scene) : describe_map(round->map, round->scene);
    client_vote(&play->multiplayer.client, choice);
    cub3d_scene_free(scene);
    cub3d_report_clear(&ignored);
}

/* The vote is repeated each second, in case the relay that heard it has died. */
static void after_ticks(struct play *play, uint32_t ticks)
{
    struct multiplayer *const multiplayer = &play->multiplayer;
    game_follow(play->round.game, multiplayer->client.player);
    multiplayer->owed_ticks = MIN(multiplayer->owed_ticks + ticks, MOST_OWED_TICKS);
    scheduler_invalidate(&play->scheduler);

    const struct view view = game_view(play->round.game, NULL);
    const uint32_t before = multiplayer->over_ticks;
    multiplayer->over_ticks = view.over_ticks;
    if (view.over_ticks >= BREAK_TICKS &&
        view.over_ticks / CUB3D_TICKS_PER_SECOND != before / CUB3D_TICKS_PER_SECOND) {
        vote(play);
    }
}

static bool take_entry(struct play *play, const struct entry *entry)
{
    struct round *const round = &play->round;
    if (entry->kind == ENTRY_ROUND) {
        return begin_round(play);
    }
    if (round->driver != DRIVER_ROOM || round->history.log.size > LOG_MAX_BYTES) {
        return refuse_room(buffer_text(&play->multiplayer.room), &play->multiplayer.client,
                           ROOM_SILENT, play->report);
    }
    if (!replay_add_entry(&round->history, entry)) {
        return replay_refusal(&round->history, place_in(NULL), play->report);
    }
    round->history.player = play->multiplayer.client.name;
    round->cursor.replay = &round->history;
    replay_step_log(&round->cursor, round->game);
    return true;
}

void multiplayer_listen(struct play *play)
{
    struct client *const client = &play->multiplayer.client;
    uint32_t ticks = 0;
    /* On a map that is too much for the machine, the keys must still be heard. */
    const int64_t deadline = clock_now() + SECOND;
    for (bool good = client->is_connected; good && (ticks % 64 || clock_now() < deadline);) {
        enum room_result failure = ROOM_OK;
        const struct entry entry =
            client_next(client, buffer_span(&play->round.history.log), &failure);
        play->session.other_input = client->socket;
        if (entry.kind == ENTRY_UNFINISHED) {
            break;
        }
        ticks += entry.kind == ENTRY_TICK;
        good = entry.kind == ENTRY_BROKEN ? refuse_room(buffer_text(&play->multiplayer.room),
                                                        client, failure, play->report)
                                          : take_entry(play, &entry);
        if (!good) {
            multiplayer_end(play);
            play->page = PAGE_NONE;
        }
    }
    if (ticks && client->is_connected) {
        after_ticks(play, ticks);
    }
}

/* One command for each tick. An idle player's is saved up, so that a key goes out at once. */
void multiplayer_speak(struct play *play, int64_t now)
{
    struct multiplayer *const multiplayer = &play->multiplayer;
    for (; multiplayer->client.is_connected && multiplayer->owed_ticks; multiplayer->owed_ticks--) {
        struct cub3d_command command = {0};
        if (replay_next(&multiplayer->script, &command)) {
            session_keep_awake(&play->session, now);
        } else if (controls_are_idle(&play->controls)) {
            client_command(&multiplayer->client, command);
            multiplayer->owed_ticks = 1;
            break;
        } else {
            command = controls_next_command(&play->controls, play->round.game, now);
        }
        client_command(&multiplayer->client, command);
    }
}
