/* Guests on a real sshd, set up as docs/ssh.md says, but for this user and with throw-away keys. */
#include <fcntl.h>
#include <grp.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/console.h"

#define SSH "-F", "ssh_config", "server"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
    ck_assert_int_eq(
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    close(listener);
    return ntohs(address.sin_port);
}

/* Waits for it to end, and says whether it printed `text`. */
static bool prints(const char *program, const char *const *arguments, const char *text)
{
    struct console *const console = console_start((struct launch){arguments, .program = program});
    console_until(console, !console->running);
    console_poll(console, 0);
    const bool printed = console_count(console, text);
    console_free(console);
    return printed;
}

/* The manual's lines that confine a guest, with the program that is being tested, and `options`. */
static void add_recipe(struct buffer *out, const char *options)
{
    static const char INSTALLED[] = "/usr/local/bin/cub3d-tty --guest --room lobby";
    struct buffer manual = read_file(SOURCE_ROOT "/docs/ssh.md");
    const char *const start = strstr(manual.data, "    ForceCommand");
    const char *const program = strstr(start, INSTALLED);
    const char *const rest = program + sizeof INSTALLED - 1;
    const char *const end = strstr(rest, "    # Anyone may come in");
    buffer_printf(out, "Match all\n%.*s'%s' --guest %s%.*s", (int)(program - start), start, PROGRAM,
                  options, (int)(end - rest), rest);
    buffer_free(&manual);
}

static struct console *start_server(const char *options)
{
    for (const char *const *name = WORDS("host", "guest"); *name; name++) {
        ck_assert(prints("ssh-keygen", WORDS("-t", "ed25519", "-N", "", "-f", *name), "saved"));
    }
    const int port = free_port();
    char *const here = realpath(".", NULL);
    struct buffer text = {0};
    buffer_printf(&text,
                  "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/guest.pub\n"
                  "AuthenticationMethods publickey\nStrictModes no\nPidFile none\n"
                  "SetEnv XDG_RUNTIME_DIR=%s\n",
                  port, here, here, here);
    add_recipe(&text, options);
    write_file("sshd_config", text.data);
    buffer_truncate(&text, 0);
    buffer_printf(
        &text,
        "HostName 127.0.0.1\nPort %d\nIdentityFile guest\nIdentitiesOnly yes\nIdentityAgent none\n"
        "UserKnownHostsFile known\nStrictHostKeyChecking accept-new\nBatchMode yes\nCompression "
        "yes\n",
        port);
    write_file("ssh_config", text.data);
    buffer_free(&text);
    free(here);

    if (geteuid() == 0) {
        mkdir("/run/sshd", 0755); /* root's sshd insists on it, and the service would make it */
    }
    struct console *const server =
        console_start((struct launch){WORDS("-D", "-e", "-f", "sshd_config"), .program = SSHD});
    console_until(server, console_count(server, "Server listening"));
    return server;
}

static void stop_server(struct console *server)
{
    kill(server->pid, SIGTERM);
    console_until(server, !server->running);
    console_free(server);
}

TEST(guests_get_the_game_and_nothing_else)
{
    struct console *const server = start_server("");
    struct console *const guests[] = {
        console_play((struct launch){WORDS(SSH), .program = "ssh", .columns = 80, .rows = 24}),
        console_play((struct launch){WORDS("-t", SSH, "echo", "shell"), .program = "ssh",
                                     .columns = 80, .rows = 24}),
    };
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        struct console *const guest = guests[i];
        console_until(guest, console_shows(guest, "Sun Palace") && console_count(guest, "48;2;"));
        console_type(guest, "\r");
        console_hold(guest, "\033[C", " E ─╯");
        console_resize(guest, 50, 14);
        console_type(guest, "\032p");
        console_until(guest, console_shows(guest, "Guests can't save files"));
        console_quit(guest);
    }
    ck_assert(prints("ssh", WORDS(SSH, "echo", "shell"), "needs a terminal"));
    ck_assert(prints(
        "ssh", WORDS("-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:9", SSH),
        "forwarding failed"));
    stop_server(server);
}

TEST(two_guests_meet_and_one_shoots_the_other)
{
    write_file("duel.cub", BUNDLED_WALLS "F 90,80,60\nC 80,170,250\n1111111\n1E00001\n1111111\n");
    struct console *const server = start_server("--room lobby \"$XDG_RUNTIME_DIR/duel.cub\"");
    struct console *guests[2];
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] =
            console_play((struct launch){WORDS(SSH), .program = "ssh", .columns = 80, .rows = 24});
        console_until(guests[i], console_shows(guests[i], "Your name"));
        console_type(guests[i], i ? "Bob\r" : "Ann\r");
        console_until(guests[i], console_shows(guests[i], i ? "Place 2/2" : "Place 1/1"));
    }
    console_hold(guests[0], " ", "Ann killed Bob");
    console_quit(guests[0]); /* who started the relay, which must not keep that ssh open */
    console_until(guests[1],
                  console_shows(guests[1], "Deaths 1") && console_shows(guests[1], "Place 1/1"));
    console_quit(guests[1]);
    console_until(server, access("cub3d-tty", F_OK) != 0);
    stop_server(server);
}

/* sshd gives each pty to the group tty. In many containers only root can. */
static bool sshd_can_open_terminals(void)
{
    const struct group *const tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    struct stat status;
    const bool given = tty && stat(ptsname(master), &status) == 0 && status.st_gid == tty->gr_gid;
    close(master);
    return geteuid() == 0 || given;
}

BEFORE_MAIN static void skip_without_a_server(void)
{
    enum { EXIT_SKIPPED = 77 };
    if (!*SSHD || !sshd_can_open_terminals()) {
        puts(*SSHD ? "Skipped: on this machine, sshd can open a terminal only as root."
                   : "Skipped: there is no sshd.");
        exit(EXIT_SKIPPED);
    }
}
