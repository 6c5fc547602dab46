#include "support/shell.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char PRELUDE[] = "SOURCE=$1 BUILD=$2 MAPS=$1/tests/golden/maps\n"
                              "export PATH=\"$BUILD:$PATH\"\n"
                              "exec </dev/null\n"
                              "eval \"$3\"";

static const char *collect(int descriptor, struct buffer *text)
{
    const size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    buffer_truncate(text, 0);
    char *const room = buffer_extend(text, size);
    if (!room || pread(descriptor, room, size, 0) != (ssize_t)size) {
        buffer_truncate(text, 0);
    }
    close(descriptor);
    return buffer_text(text);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct outcome shell(const char *command)
{
    static struct buffer texts[2];
    const int out = memfd_create("out", 0);
    const int err = memfd_create("err", 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execlp("sh", "sh", "-c", PRELUDE, "sh", SOURCE_ROOT, BUILD_ROOT, command, NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage = {0};
    const bool exited = child > 0 && wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
    return (struct outcome){
        exited ? WEXITSTATUS(status) : -1, collect(out, &texts[0]), collect(err, &texts[1]),
        seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), usage.ru_maxrss};
}

struct outcome expect(int status, const char *format, ...)
{
    struct buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&command, format, arguments);
    va_end(arguments);
    const struct outcome outcome = shell(buffer_text(&command));
    ck_assert_msg(outcome.status == status, "%.600s\nended with %d, not %d:\n%.1200s%.1200s",
                  command.data, outcome.status, status, outcome.err, outcome.out);
    buffer_free(&command);
    return outcome;
}
