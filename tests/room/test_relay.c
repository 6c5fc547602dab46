/* The relay, stepped by the test, with players at the other ends of its sockets. */
#include <fcntl.h>

#include "base/random.h"
#include "room/fixture.h"
#include "room/relay.h"
#include "support/arena.h"

static const char MAP[] =
    "11111111111\n1p000c000p1\n1001D110001\n10s0N000o01\n1p0000+00p1\n11111111111\n";

static struct relay relay;
static const struct cub3d_scene *scene;

struct peer {
    int socket; /* 0 while it is away */
    bool is_seated;
    bool is_refused;
    struct buffer inbox;
    struct copy copy;
    struct cub3d_command command;
    uint32_t stalled_ticks;
};

static struct peer peers[MAX_PLAYERS + 1];

static void say(const struct peer *peer, struct entry entry)
{
    struct buffer bytes = {0};
    log_add(&bytes, &entry);
    send_all(peer->socket, &bytes);
}

static void knock(struct peer *peer)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &(int){4096}, sizeof(int));
    relay_admit(&relay, ends[0]);
    peer->socket = ends[1];
}

static void join(struct peer *peer, const char *name)
{
    knock(peer);
    say(peer, HELLO);
    say(peer, (struct entry){ENTRY_JOIN, .text = span_of(name)});
}

static void leave(struct peer *peer)
{
    if (peer->socket) {
        close(peer->socket);
    }
    buffer_free(&peer->inbox);
    copy_free(&peer->copy);
    *peer = (struct peer){0};
}

static uint64_t hashes[MATCH_TICKS]; /* as the first copy to get there found them */
static size_t comparisons;

static void compare(const struct copy *copy)
{
    uint64_t *const known = &hashes[copy->history.ticks];
    const uint64_t hash = game_hash(copy->game);
    comparisons += *known != 0;
    if (*known && *known != hash) {
        ck_abort_msg("the copies differ at tick %u", copy->history.ticks);
    }
    *known = hash;
}

static void hear(struct peer *peer)
{
    char bytes[1 << 12];
    for (ssize_t size = 0; (size = read(peer->socket, bytes, sizeof bytes)) > 0;) {
        buffer_add(&peer->inbox, bytes, (size_t)size);
    }
    struct span rest = buffer_span(&peer->inbox);
    for (struct entry entry; (entry = log_take(&rest)).kind < ENTRY_BROKEN;) {
        if (peer->is_seated) {
            copy_take(&peer->copy, &entry, scene);
        }
        if (peer->is_seated && entry.kind == ENTRY_TICK && !relay.round.seed) {
            compare(&peer->copy);
        }
        peer->is_refused |= !peer->is_seated && entry.kind == ENTRY_LEAVE;
        peer->is_seated |= entry.kind == ENTRY_SEAT;
    }
    if (peer->inbox.size) {
        memmove(peer->inbox.data, rest.data, rest.size);
        buffer_truncate(&peer->inbox, rest.size);
    }
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        relay_tick(&relay);
    }
}

static void set_up(void)
{
    signal(SIGPIPE, SIG_IGN);
    scene = arena_scene(MAP);
    relay_init(&relay, &(struct room_round){.map = "first.cub"}, span_of(""));
}

static void tear_down(void)
{
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        leave(&peers[i]);
    }
    relay_free(&relay);
}

BEFORE_MAIN static void add_fixture(void)
{
    tcase_add_checked_fixture(all_tests(), set_up, tear_down);
}

static void act_at_random(struct peer *peer, uint64_t *random)
{
    const uint32_t chance = random_below(random, 600);
    if (!peer->socket) {
        if (chance < 4) {
            join(peer, "twin");
        }
    } else if (peer->stalled_ticks) {
        peer->stalled_ticks--;
    } else if (chance < 1) {
        leave(peer);
    } else if (chance < 4) {
        peer->stalled_ticks = random_below(random, 300);
    } else {
        vary_command(&peer->command, random);
        for (uint32_t count = random_below(random, 3); count > 0; count--) {
            say(peer, (struct entry){ENTRY_COMMAND, .command = peer->command});
        }
        hear(peer);
        if (peer->copy.game) {
            game_follow(peer->copy.game, (size_t)(peer - peers));
        }
    }
}

TEST_TIMES(every_copy_has_the_same_hash_at_every_tick, 4)
{
    enum { TICKS = 2400, PLAYERS = 12 };
    uint64_t random = (uint64_t)_i;
    join(&peers[PLAYERS], "stayer");
    for (int tick = 0; tick < TICKS; tick++) {
        for (size_t i = 0; i < PLAYERS; i++) {
            act_at_random(&peers[i], &random);
        }
        pass(1);
        hear(&peers[PLAYERS]);
        ck_assert_uint_eq(peers[PLAYERS].copy.history.ticks, tick + 1);
    }
    ck_assert_uint_gt(comparisons, (size_t)TICKS * PLAYERS / 2);
    ck_assert_uint_gt(peers[PLAYERS].copy.game->players[0].deaths, 0);
}

TEST(a_stalled_player_stops_turning_at_once_and_walking_soon)
{
    join(&peers[0], "ann");
    say(&peers[0], (struct entry){ENTRY_COMMAND, .command = {.turn = 5, .forward = 100}});
    pass(1);
    ck_assert_int_eq(relay.seats[0].logged.turn, 5);
    pass(LET_GO_TICKS);
    ck_assert(same_command(relay.seats[0].logged, FORWARD));
    pass(1);
    ck_assert(same_command(relay.seats[0].logged, WAIT));
}

TEST(commands_that_come_together_lose_nothing)
{
    join(&peers[0], "ann");
    say(&peers[0], (struct entry){ENTRY_COMMAND, .command = {.turn = -5, .fire = true}});
    say(&peers[0], (struct entry){ENTRY_COMMAND, .command = {.turn = -7, .right = -50}});
    say(&peers[0], (struct entry){.kind = ENTRY_COMMAND});
    pass(1);
    hear(&peers[0]);
    ck_assert(same_command(peers[0].copy.cursor.commands[0],
                           COMMAND(.turn = -12, .right = -50, .fire = true)));
    pass(1);
    ck_assert(same_command(relay.seats[0].logged, WAIT));
}

static const char *const NAMES[][2] = {
    {"Ann", "Ann"},
    {"ann", "ann2"},
    {" Ann \t Lee ", "Ann Lee"},
    {"\033[2J\xff\xe2\x80\xa8", "[2J"},
    {"\n", "player"},
    {"Константинополь", "Константиноп"},
    {"Константинополь", "Константино2"},
};

TEST(names_are_short_distinct_text)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        join(&peers[i], NAMES[i][0]);
        pass(1);
        ck_assert_str_eq(relay.seats[i].name.text, NAMES[i][1]);
    }
}

TEST(a_full_room_refuses_until_someone_leaves)
{
    for (size_t i = 0; i <= MAX_PLAYERS; i++) {
        join(&peers[i], "ann");
        pass(1);
        hear(&peers[i]);
        ck_assert(peers[i].is_refused == (i == MAX_PLAYERS));
    }
    leave(&peers[3]);
    pass(1);
    join(&peers[3], "bob");
    pass(1);
    ck_assert_str_eq(relay.seats[3].name.text, "bob");
}

TEST(strangers_keep_no_one_out_and_the_room_not_open)
{
    struct peer strangers[2 * MAX_CONNECTIONS] = {0};
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        knock(&strangers[i]);
        if (i == MAX_CONNECTIONS) {
            join(&peers[0], "ann");
        }
        pass(1);
    }
    ck_assert_ptr_nonnull(relay.seats[0].connection);
    leave(&peers[0]);
    pass(PATIENCE_TICKS + 1);
    ck_assert(relay_is_done(&relay));
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        leave(&strangers[i]);
    }
}

static void vote(const struct peer *peer, uint64_t seed)
{
    struct buffer bytes = {0};
    room_round_add(&bytes, &(struct room_round){seed, 7, .map = "next.cub"});
    ck_assert(send_all(peer->socket, &bytes));
}

TEST(most_of_those_who_are_awake_choose_the_next_round)
{
    for (size_t i = 0; i < 4; i++) {
        join(&peers[i], "ann");
    }
    vote(&peers[0], 0);
    vote(&peers[1], 0);
    vote(&peers[2], 1); /* for some other round */
    for (int tick = 0; tick < 5 * HEARTBEAT_TICKS && !relay.round.seed; tick++) {
        ck_assert_str_eq(relay.round.map, "first.cub");
        for (size_t i = 0; i < 3; i++) {
            say(&peers[i], (struct entry){.kind = ENTRY_COMMAND});
            hear(&peers[i]);
        }
        pass(1);
        ck_assert(tick > 3 * HEARTBEAT_TICKS || !relay.round.seed);
    }
    ck_assert_str_eq(relay.round.map, "next.cub");
    hear(&peers[0]);
    ck_assert_uint_eq(peers[0].copy.history.ticks, 1);
    ck_assert(peers[0].copy.game->players[2].is_present);

    /* The one who was behind has been cut off, and has a while to come back. */
    ck_assert(relay.seats[3].is_taken && !relay.seats[3].connection);
    pass(PATIENCE_TICKS + 1);
    ck_assert(!relay.seats[3].is_taken);
}

TEST_TIMES(a_round_ends_even_if_no_one_votes, 2)
{
    relay.round.is_match = _i;
    join(&peers[0], "ann");
    pass((_i ? MATCH_TICKS : LEVEL_TICKS) + OVERTIME_TICKS + 1);
    ck_assert_uint_eq(relay.ticks, 1);
    ck_assert_uint_ne(relay.round.seed, 0);
}
