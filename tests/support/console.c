#include "support/console.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/output.h"
#include "base/utf8.h"

enum { MAX_WORDS = 48, READ_SIZE = 1 << 16 };

const struct answers XTERM = {"\033[0n", "\033[?64;22c", "\033[>41;379;0c",
                              .color = "\033P1$r0;48:2::1:2:3m\033\\", .cursor = "\033[1;2R"};
const struct answers KITTY = {"\033[0n",
                              "\033[?62;c",
                              "\033[>1;4000;26c",
                              "\033[?0u",
                              "\033[?15u",
                              .color = "\033P1$r48:2:1:2:3m\033\\",
                              .cursor = "\033[1;2R"};
const struct answers SILENT = {0};

void write_room(void)
{
    write_file("room.cub", "NO " SOURCE_ROOT "/maps/textures/palace/wall.png\n"
                           "SO " SOURCE_ROOT "/maps/textures/palace/arch.png\n"
                           "WE " SOURCE_ROOT "/maps/textures/palace/vine.png\n"
                           "EA " SOURCE_ROOT "/maps/textures/palace/banner.png\n"
                           "F 90,70,50\nC 60,120,200\n\n"
                           "11111\n10001\n11D11\n10001\n10001\n10001\n10N01\n11111\n");
}

static void execute(const struct launch *launch)
{
    const char *words[MAX_WORDS] = {launch->program ? launch->program : PROGRAM};
    const char *const *const arguments = launch->arguments ? launch->arguments : WORDS("room.cub");
    for (size_t i = 0; arguments[i]; i++) {
        words[i + 1] = arguments[i];
    }
    setenv("TERM", "xterm-256color", true);
    setenv("COLORTERM", "truecolor", true);
    setenv("LANG", "C.UTF-8", true);
    for (const char *const *entry = launch->environment; entry && *entry; entry++) {
        putenv(strdup(*entry));
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    char *copies[MAX_WORDS];
    memcpy(copies, words, sizeof copies);
    execvp(copies[0], copies);
    _exit(127);
}

/* Runs the program as a foreground job. Reports its pid and each status, and resumes it on a byte.
 */
static void be_the_shell(const struct launch *launch, int slave, int channel)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* so that a failed test leaves nothing running */
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    const pid_t job = fork();
    if (job == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setpgid(0, 0);
        tcsetpgrp(slave, getpid());
        signal(SIGTTOU, SIG_DFL);
        for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
            dup2(slave, descriptor);
        }
        execute(launch);
    }
    signal(SIGHUP, SIG_IGN);
    int status = 0;
    char order = 0;
    bool alive = write(channel, &job, sizeof job) > 0;
    while (alive && waitpid(job, &status, WUNTRACED) == job) {
        alive = write(channel, &status, sizeof status) > 0 && read(channel, &order, 1) == 1;
        kill(job, alive ? SIGCONT : 0);
    }
    _exit(0);
}

struct console *console_start(struct launch launch)
{
    struct console *const console = calloc(1, sizeof *console);
    ck_assert_ptr_nonnull(console);
    console->answers = launch.answers ? *launch.answers : XTERM;
    console->read_size = READ_SIZE;
    console->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_eq(unlockpt(console->master), 0);
    console->slave = open(ptsname(console->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_eq(tcgetattr(console->slave, &console->modes_before), 0);
    console->vterm = vterm_new(1, 2);
    vterm_set_utf8(console->vterm, true);
    vterm_screen_reset(vterm_obtain_screen(console->vterm), true);
    console_resize(console, launch.columns ? launch.columns : 60, launch.rows ? launch.rows : 16);
    if (access("room.cub", F_OK) != 0) {
        write_room();
    }

    int channel[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel), 0);
    console->shell = fork();
    if (console->shell == 0) {
        close(console->master);
        close(channel[0]);
        be_the_shell(&launch, console->slave, channel[1]);
    }
    close(channel[1]);
    console->channel = channel[0];
    ck_assert_int_gt(read(console->channel, &console->pid, sizeof console->pid), 0);
    console->running = true;
    return console;
}

struct console *console_play(struct launch launch)
{
    struct console *const console = console_start(launch);
    console_until(console, console_frames(console) > 0);
    return console;
}

void console_free(struct console *console)
{
    if (console->running || WIFSTOPPED(console->status)) {
        kill(console->pid, SIGKILL);
    }
    shutdown(console->channel, SHUT_RDWR); /* later consoles' shells hold copies */
    close(console->channel);
    close(console->slave);
    close(console->master);
    waitpid(console->shell, NULL, 0);
    vterm_free(console->vterm);
    buffer_free(&console->output);
    buffer_free(&console->held);
    buffer_free(&console->text);
    free(console);
}

void console_type(struct console *console, const char *bytes)
{
    ck_assert_int_eq(file_write_all(console->master, span_of(bytes)), 0);
}

void console_release_answers(struct console *console)
{
    console_type(console, buffer_text(&console->held));
    buffer_truncate(&console->held, 0);
}

/* Answers the query that `text` opens with. Returns how far to go on; 0 if it may be cut short. */
static size_t answer(struct console *console, struct span text)
{
    const struct answers *const answers = &console->answers;
    console->has_pushed_keyboard |= span_starts_with(text, "\033[=4");
    const char *const queries[][2] = {
        {"\033[=4", NULL},
        {"\033[5n", answers->status},
        {"\033[c", answers->attributes},
        {"\033[>c", answers->identity},
        {"\033[?u", console->has_pushed_keyboard ? answers->pushed_keyboard : answers->keyboard},
        {"\033P$qm", answers->color},
        {"\033[6n", answers->cursor},
        {"\033[16t", answers->cell_size},
        {"\033[?2026$p", answers->synchronized},
        {"\033Ptmux;\033\033[5n", answers->wrapped_status},
        {"\033Ptmux;\033\033[6n", answers->wrapped_cursor},
        {"\033P\033[5n", answers->wrapped_status},
        {"\033P\033[6n", answers->wrapped_cursor},
    };
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const size_t size = strlen(queries[i][0]);
        if (memcmp(text.data, queries[i][0], MIN(size, text.size)) == 0) {
            buffer_add_text(&console->held,
                            size <= text.size && queries[i][1] ? queries[i][1] : "");
            return size <= text.size ? size : 0;
        }
    }
    return 1;
}

static void take_output(struct console *console)
{
    struct buffer *const output = &console->output;
    for (size_t step = 1; step && console->answered < output->size; console->answered += step) {
        const struct span rest = span_skip(buffer_span(output), console->answered);
        step = rest.data[0] == '\033' && (rest.size < 4 || rest.data[3] != ';')
                   ? answer(console, rest)
                   : 1;
    }
    if (!console->holds_answers) {
        console_release_answers(console);
    }
    /* libvterm garbles a character that is split across writes. */
    size_t end = output->size;
    while (end > console->shown && output->data[end - 1] & 0x80) {
        end--;
    }
    vterm_input_write(console->vterm, output->data + console->shown, end - console->shown);
    console->shown = end;
    char own_answers[256];
    while (vterm_output_read(console->vterm, own_answers, sizeof own_answers)) {
    }
}

void console_poll(struct console *console, int64_t patience)
{
    static char bytes[READ_SIZE];
    struct pollfd waits[] = {{console->master, POLLIN, 0}, {console->channel, POLLIN, 0}};
    poll(waits, COUNT_OF(waits), (int)(patience / MILLISECOND));
    const ssize_t size = waits[0].revents ? read(console->master, bytes, console->read_size) : 0;
    if (size > 0) {
        buffer_add(&console->output, bytes, (size_t)size);
        take_output(console);
    } else if (waits[1].revents) {
        ck_assert_int_gt(read(console->channel, &console->status, sizeof console->status), 0);
        console->running = false;
    }
}

void console_run_for(struct console *console, int64_t duration)
{
    for (const int64_t until = clock_now() + duration; clock_now() < until;) {
        console_poll(console, MILLISECOND);
    }
}

void console_claim_size(struct console *console, int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ck_assert_int_eq(ioctl(console->master, TIOCSWINSZ, &size), 0);
}

void console_resize(struct console *console, int columns, int rows)
{
    console_claim_size(console, columns, rows);
    vterm_set_size(console->vterm, rows, MAX(columns, 2)); /* libvterm can't do with one */
}

void console_hang_up(struct console *console)
{
    close(console->master);
    console->master = -1;
}

void console_resume(struct console *console)
{
    ck_assert(!console->running && WIFSTOPPED(console->status));
    ck_assert_int_eq(write(console->channel, "", 1), 1);
    console->running = true;
}

const char *console_text(struct console *console)
{
    int rows = 0, columns = 0;
    vterm_get_size(console->vterm, &rows, &columns);
    buffer_truncate(&console->text, 0);
    for (VTermPos at = {0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < columns; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(console->vterm), at, &cell);
            char bytes[UTF8_MAX_BYTES];
            const char *const end = utf8_put(bytes, cell.chars[0] ? cell.chars[0] : ' ');
            buffer_add(&console->text, bytes, (size_t)(end - bytes));
        }
        buffer_add_text(&console->text, "\n");
    }
    return buffer_text(&console->text);
}

bool console_shows(struct console *console, const char *text)
{
    return strstr(console_text(console), text);
}

size_t console_count(const struct console *console, const char *text)
{
    size_t count = 0;
    for (const char *at = buffer_text(&console->output); (at = strstr(at, text)); at++) {
        count++;
    }
    return count;
}

size_t console_frames(const struct console *console)
{
    return console_count(console, "\033[?2026l");
}

size_t console_count_commands(const struct console *console, char final)
{
    size_t count = 0;
    for (const char *at = buffer_text(&console->output); (at = strstr(at, "\033[")); at++) {
        count += at[2 + strspn(at + 2, "0123456789;")] == final;
    }
    return count;
}
