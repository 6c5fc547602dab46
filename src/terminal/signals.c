#include "terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/util.h"

enum { STACK_BYTES = 128 << 10, RESCUE_SECONDS = 5, SIGNAL_LIMIT = 64 };
enum role { ROLE_NOTED, ROLE_ENDING, ROLE_CRASH };

static const struct {
    int number;
    enum role role;
} HANDLED[] = {
    {SIGWINCH, ROLE_NOTED}, {SIGTSTP, ROLE_NOTED},  {SIGCONT, ROLE_NOTED},  {SIGHUP, ROLE_ENDING},
    {SIGINT, ROLE_ENDING},  {SIGTERM, ROLE_ENDING}, {SIGQUIT, ROLE_ENDING}, {SIGUSR1, ROLE_ENDING},
    {SIGUSR2, ROLE_ENDING}, {SIGALRM, ROLE_ENDING}, {SIGXCPU, ROLE_ENDING}, {SIGSEGV, ROLE_CRASH},
    {SIGBUS, ROLE_CRASH},   {SIGFPE, ROLE_CRASH},   {SIGILL, ROLE_CRASH},   {SIGABRT, ROLE_CRASH},
    {SIGTRAP, ROLE_CRASH},  {SIGSYS, ROLE_CRASH},
};

static struct {
    volatile sig_atomic_t came[SIGNAL_LIMIT];
    volatile sig_atomic_t ending;
    int pipe[2];
    void (*rescue)(void *context);
    void *context;
    struct sigaction before[COUNT_OF(HANDLED)];
    stack_t stack_before;
    char stack[STACK_BYTES]; /* for the crash may be the usual stack's overflow */
} signals;

static void on_noted(int number, siginfo_t *info, void *machine)
{
    (void)info;
    (void)machine;
    const int saved = errno;
    signals.came[number] = true;
    const ssize_t written = write(signals.pipe[1], "", 1);
    (void)written; /* a full pipe wakes the loop just as well */
    errno = saved;
}

static void on_ending(int number, siginfo_t *info, void *machine)
{
    signals.ending = number;
    on_noted(number, info, machine);
}

static void restore_handlers(void)
{
    for (size_t i = 0; i < COUNT_OF(HANDLED); i++) {
        sigaction(HANDLED[i].number, &signals.before[i], NULL);
    }
}

static void on_crash(int number, siginfo_t *info, void *machine)
{
    (void)machine;
    restore_handlers();
    alarm(RESCUE_SECONDS); /* the crash may have left a lock held */
    signals.rescue(signals.context);
    alarm(0);
    /* A bad access happens again on return, so a core or a sanitizer shows the true place. */
    if (number != SIGSEGV || info->si_code <= 0) {
        raise(number);
    }
}

bool signals_install(void (*rescue)(void *context), void *context)
{
    static void (*const HANDLERS[])(int, siginfo_t *, void *) = {
        [ROLE_NOTED] = on_noted, [ROLE_ENDING] = on_ending, [ROLE_CRASH] = on_crash};
    if (pipe(signals.pipe) != 0) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(signals.pipe); i++) {
        fcntl(signals.pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(signals.pipe[i], F_SETFD, FD_CLOEXEC);
    }
    signals.rescue = rescue;
    signals.context = context;
    sigaltstack(&(stack_t){.ss_sp = signals.stack, .ss_size = STACK_BYTES}, &signals.stack_before);
    for (size_t i = 0; i < COUNT_OF(HANDLED); i++) {
        struct sigaction action = {.sa_sigaction = HANDLERS[HANDLED[i].role],
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(HANDLED[i].number, &action, &signals.before[i]);
    }
    return true;
}

void signals_uninstall(void)
{
    restore_handlers();
    sigaltstack(&signals.stack_before, NULL);
    close(signals.pipe[0]);
    close(signals.pipe[1]);
}

int signals_descriptor(void)
{
    return signals.pipe[0];
}

void signals_clear_descriptor(void)
{
    char bytes[64];
    while (read(signals.pipe[0], bytes, sizeof bytes) > 0) {
    }
}

bool signals_take(int number)
{
    const bool came = signals.came[number];
    if (came) {
        signals.came[number] = false;
    }
    return came;
}

int signals_ending(void)
{
    return (int)signals.ending;
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void signals_stop(bool whole_job)
{
    /* Not SIGSTOP: where no shell could resume us, as under `ssh -t`, this one is ignored. */
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    while (signals_take(SIGCONT) && !signals.ending && is_in_background()) {
        raise(SIGTSTP);
    }
    sigaction(SIGTSTP, &ours, NULL);
}
