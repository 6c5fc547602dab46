/* Clients of a relay that is a process of its own, and where its socket lies. */
#include <errno.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "room/fixture.h"
#include "room/listing.h"
#include "support/arena.h"
#include "support/shell.h"

static const struct room_round OFFER = {1, 5, 5, .map = "a.cub"};

struct member {
    struct client client;
    struct copy copy;
};

static void join(struct member *member, const struct address *address, const char *name)
{
    ck_assert_int_eq(client_join(&member->client, address, name, &OFFER, true), ROOM_OK);
}

/* Stops at exactly that tick. */
static void follow(struct member *member, const struct cub3d_scene *scene, uint32_t tick)
{
    while (member->copy.history.ticks != tick) {
        enum room_result failure = ROOM_OK;
        struct entry entry =
            client_next(&member->client, buffer_span(&member->copy.history.log), &failure);
        ck_assert_int_eq(failure, ROOM_OK);
        if (entry.kind == ENTRY_UNFINISHED) {
            client_command(&member->client, COMMAND(.turn = 1000, .forward = 100, .fire = true));
            poll(&(struct pollfd){member->client.socket, POLLIN, 0}, 1, 100);
        } else {
            copy_take(&member->copy, &entry, scene);
        }
    }
}

static void leave(struct member *member)
{
    client_leave(&member->client);
    copy_free(&member->copy);
}

static void await_removal(const char *path)
{
    while (access(path, F_OK) == 0) {
        poll(NULL, 0, 10);
    }
}

/* Whoever starts the new relay may have more of the log than the other, or less. */
TEST_TIMES(the_round_goes_on_when_the_relay_is_killed, 2)
{
    const struct address address = room_here("den");
    const struct cub3d_scene *const scene = arena_scene("1111111\n1N0c0p1\n1111111\n");
    struct member members[2] = {0};
    join(&members[0], &address, "ann");
    join(&members[1], &address, "bob");
    follow(&members[0], scene, 20);
    follow(&members[1], scene, 40);
    kill(relay_process(&address), SIGKILL);
    poll(&(struct pollfd){members[0].client.socket, 0, 0}, 1, -1); /* until it hangs up */
    for (size_t i = 0; i < 2; i++) { /* as if the rest had never been sent */
        for (char byte = 0; read(members[i].client.socket, &byte, 1) > 0;) {
        }
        members[i].client.taken = members[i].client.inbox.size;
    }
    follow(&members[_i], scene, 50);
    follow(&members[!_i], scene, 60);
    follow(&members[_i], scene, 60);
    ck_assert(game_hash(members[0].copy.game) == game_hash(members[1].copy.game));
    ck_assert_uint_eq(members[1].client.player, 1);
    ck_assert_str_eq(members[1].client.name.text, "bob");
    leave(&members[0]);
    leave(&members[1]);
    await_removal("cub3d-tty");
}

TEST(those_who_come_at_once_meet_in_one_room)
{
    enum { COUNT = 8 };
    const struct address address = room_here("den");
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < COUNT; i++) {
        if (fork() == 0) {
            struct client client;
            close(gate[1]);
            _exit(client_join(&client, &address, "ann", &OFFER, true) != ROOM_OK ||
                  read(gate[0], &(char){0}, 1) != 0);
        }
    }
    for (struct room_state state;
         client_look(&address, &state) != ROOM_OK || state.player_count < COUNT;) {
        poll(NULL, 0, 10);
    }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;) {
        ck_assert_int_eq(status, 0);
    }
    await_removal("cub3d-tty");
}

TEST(rooms_are_listed_and_refuse_another_map)
{
    const struct address address = room_here("d\"en");
    ck_assert_str_eq(expect(0, "cub3d-tty rooms --format json").out, "{\"rooms\": []}\n");
    struct member ann = {0};
    join(&ann, &address, "\"Ann\"");
    ck_assert_str_eq(expect(0, "cub3d-tty rooms").out, "d\"en  a  1/32  \"Ann\"\n");
    ck_assert_str_eq(expect(0, "cub3d-tty rooms --format json").out,
                     "{\"rooms\": [{\"name\": \"d\\\"en\", \"map\": \"a.cub\", \"players\": "
                     "[\"\\\"Ann\\\"\"]}]}\n");
    struct stat status;
    ck_assert(stat("cub3d-tty", &status) == 0 && (status.st_mode & 0777) == 0700);

    struct client other;
    const struct room_round offer = {.scene_hash = 6};
    ck_assert_int_eq(client_join(&other, &address, "bob", &offer, true), ROOM_OTHER_MAP);
    ck_assert_int_eq(client_join(&other, &address, "bob", &offer, false), ROOM_OK);
    client_leave(&other);
    leave(&ann);
    await_removal("cub3d-tty");
}

TEST(listing_clears_away_a_dead_socket)
{
    const struct address address = room_here("den");
    close(address_listen(&address));
    ck_assert_str_eq(expect(0, "cub3d-tty rooms; ls -A").out, "No room is open.\n");
}

TEST(a_guest_is_given_no_path)
{
    assert_contains(expect(2, "cub3d-tty --guest --room ./den").err, "never a path");
}

TEST(another_version_is_refused)
{
    const struct address address = room_here("den");
    const int listener = address_listen(&address);
    if (fork() == 0) {
        struct buffer bytes = {0};
        log_add(&bytes, &(struct entry){ENTRY_HELLO, .text = span_of("cub3d-tty room 99")});
        poll(&(struct pollfd){listener, POLLIN, 0}, 1, -1);
        _exit(!send_all(accept(listener, NULL, NULL), &bytes));
    }
    struct client client;
    ck_assert_int_eq(client_join(&client, &address, "ann", &OFFER, false), ROOM_OTHER_VERSION);
    wait(NULL);
}

TEST(a_file_in_the_way_is_kept)
{
    write_file("notes", "mine");
    const struct address address = room_here("./notes");
    struct client client;
    ck_assert_int_eq(client_join(&client, &address, "ann", &OFFER, false), ROOM_FAILED);
    ck_assert_int_eq(errno, ENOTSOCK);
    ck_assert_str_eq(expect(0, "cat notes; ls -A").out, "minenotes\n");
}

static const char *const REFUSALS[][2] = {
    {"mkdir -m 755 cub3d-tty; cub3d-tty --room den", "mode 0700"},
    {"mkdir -m 700 other; ln -s other cub3d-tty; cub3d-tty --room den", "mode 0700"},
    {"cub3d-tty --room ..", "doesn't begin with a dot"},
    {"cub3d-tty --room \"$(printf 'a\\033b')\"", "is text"},
    {"cub3d-tty --room \"/$(printf %0200d 0)\"", "a whole path of under"},
};

TEST_EACH(a_bad_place_for_a_room_is_refused, REFUSALS)
{
    room_here("den");
    assert_contains(expect(1, "%s", REFUSALS[_i][0]).err, REFUSALS[_i][1]);
}
