/* The program in a room, each player on a terminal. */
#include "room/fixture.h"
#include "scene/scene.h"
#include "support/console.h"
#include "support/shell.h"

#define KEYS BUNDLED_WALLS "F 90,80,60\nC 80,170,250\n"

static struct console *players[2];

static void poll_others(const struct console *console)
{
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        if (players[i] && players[i] != console) {
            console_poll(players[i], 0);
        }
    }
}

static void await(struct console *console, const char *text)
{
    console_until(console, (poll_others(console), console_shows(console, text)));
}

static struct console *start(size_t number, const char *const *arguments)
{
    room_here("den");
    players[number] = console_start((struct launch){arguments, .columns = 80, .rows = 24});
    return players[number];
}

static void quit(size_t number)
{
    console_quit(players[number]);
    players[number] = NULL;
}

static void await_empty_folder(void)
{
    while (access("cub3d-tty", F_OK) == 0) {
        poll(NULL, 0, 10);
    }
}

static void write_duel(void)
{
    write_file("duel.cub", KEYS "TILE p spawn\n1111111\n1E000p1\n1111111\n");
}

TEST(a_match_is_played_saved_and_seen_again)
{
    write_duel();
    struct console *const ann =
        start(0, WORDS("--room", "den", "--name", "Ann", "--save-replay", "a.replay", "duel.cub"));
    await(ann, "Place 1/1");
    struct console *const bob = start(1, WORDS("--room", "den", "--name", "Bob"));
    await(bob, "Place 2/2");
    await(bob, "Ann");
    console_type(bob, "?"); /* which pauses nothing */
    await(bob, "resume");
    console_hold(ann, " ", "Score 1");
    console_type(ann, "\t");
    await(ann, "2 Bob");
    quit(0);
    await(bob, "Place 1/1");
    quit(1);
    await_empty_folder();

    const char *const state =
        expect(0, "cub3d-tty snapshot duel.cub --replay a.replay --format json").out;
    assert_contains(state, "\"score\": 1, \"name\": \"Ann\"");
    assert_contains(state, "\"player\": {\"x\": 1.5");
    expect(0, "cub3d-tty snapshot duel.cub --replay a.replay --player bob --hud -o bob.snap && "
              "echo 'EXPECT deaths 1' | cat - bob.snap >case.snap && cub3d-tty test case.snap && "
              "cub3d-tty record duel.cub --replay a.replay --player Bob --fps 2 -o bob.cast");
    assert_contains(expect(1, "cub3d-tty snapshot duel.cub --replay a.replay --player Cy").err,
                    "the players are: Ann, Bob");
    await(start(0, WORDS("duel.cub", "--replay", "a.replay", "--player", "Bob")), "Bob joined");
    quit(0);
}

TEST(play_outlives_the_relay_and_a_stopped_player)
{
    write_duel();
    const struct address address = room_here("den");
    struct console *const ann = start(0, WORDS("--room", "den", "--name", "Ann", "duel.cub"));
    await(ann, "Place 1/1");
    struct console *const bob = start(1, WORDS("--room", "den", "--name", "Bob", "duel.cub"));
    await(bob, "Place 2/2");
    kill(relay_process(&address), SIGKILL);
    console_hold(ann, " ", "Score 1");
    await(bob, "Deaths 1");
    kill(bob->pid, SIGSTOP);
    console_hold(ann, " ", "Score 2");
    kill(bob->pid, SIGKILL);
    await(ann, "Bob left");
    quit(0);
    console_free(bob);
    await_empty_folder();
}

TEST(a_level_is_won_together_and_leads_to_the_next)
{
    write_file("one.cub", KEYS "NEXT two.cub\nTILE > exit\n11111\n1E0>1\n11111\n");
    write_file("two.cub", KEYS "TILE > exit\n111\n1>1\n101\n1N1\n111\n");
    struct console *const ann = start(0, WORDS("--room", "den", "--name", "Ann", "one.cub"));
    await(ann, "1,1 E");
    console_hold(ann, "w", "You win together");
    await(ann, "Next round in");
    await(ann, "1,3 N");
    await(start(1, WORDS("--room", "den", "--name", "Bob", "one.cub")), "1,3 N");
    quit(0);
    quit(1);
    await_empty_folder();
}

TEST(a_guest_is_asked_a_name_and_a_full_room_leads_to_another)
{
    write_duel();
    const struct address address = room_here("den");
    struct cub3d_scene *const scene = cub3d_scene_load("duel.cub", NULL, &(struct cub3d_report){0});
    static struct client crowd[MAX_PLAYERS];
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        const struct room_round offer = {.scene_hash = scene->hash, .map = "duel.cub"};
        ck_assert_int_eq(client_join(&crowd[i], &address, "bot", &offer, true), ROOM_OK);
    }
    write_room();
    const char *const *const refusals[] = {WORDS("duel.cub", "is full"),
                                           WORDS("room.cub", "is on a different map")};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        struct console *const late = start(0, WORDS("--room", "den", refusals[i][0]));
        console_until(late, console_count(late, refusals[i][1]));
        console_await_restored(late);
        console_free(late);
    }
    struct console *const guest = start(0, WORDS("--guest", "--room", "den", "duel.cub"));
    await(guest, "Your name");
    console_type(guest, "Zoëë\177\r");
    await(guest, "Place 1/1");
    assert_contains(expect(0, "cub3d-tty rooms").out, "den-2  duel  1/32  Zoë\n");

    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        shutdown(crowd[i].socket, SHUT_RDWR); /* the guest's shell has a copy of it */
        client_leave(&crowd[i]);
    }
    console_until(guest, access(address.socket.sun_path, F_OK) != 0);
    struct console *const chooser = start(1, WORDS("--name", "Bob"));
    await(chooser, "Join Zoë on duel");
    console_type(chooser, "\r");
    await(guest, "Place 1/2");
    console_type(chooser, "\177");
    await(guest, "Bob left");
    quit(0);
    quit(1);
    cub3d_scene_free(scene);
    await_empty_folder();
}
