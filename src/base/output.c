#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "base/report.h"

static const int INTERRUPTIONS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* Those that are handled, ignored or already blocked are the program's own business. */
static sigset_t hold_interruptions(void)
{
    sigset_t blocked;
    sigset_t held;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        struct sigaction action;
        sigaction(INTERRUPTIONS[i], NULL, &action);
        if (action.sa_handler == SIG_DFL && !sigismember(&blocked, INTERRUPTIONS[i])) {
            sigaddset(&held, INTERRUPTIONS[i]);
        }
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
    return held;
}

static bool is_interrupted(const sigset_t *held)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        if (sigismember(held, INTERRUPTIONS[i]) && sigismember(&pending, INTERRUPTIONS[i])) {
            return true;
        }
    }
    return false;
}

int file_write_all(int descriptor, struct span bytes)
{
    while (bytes.size) {
        const ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        bytes = span_skip(bytes, (size_t)MAX(written, 0));
    }
    return 0;
}

int file_create_numbered(struct buffer *path, int digits, const char *extension, uint32_t *number)
{
    const size_t stem = path->size;
    for (;; ++*number) {
        buffer_truncate(path, stem);
        buffer_printf(path, "-%0*u%s", digits, *number, extension);
        if (path->failed) {
            errno = ENOMEM;
            return -1;
        }
        const int descriptor = open(path->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

/* `old` is the status of the file being replaced, if there is one. */
static int open_temporary(struct output *output, const struct stat *old)
{
    output->target = old ? realpath(output->path, NULL) : strdup(output->path);
    if (!output->target || (old && access(output->target, W_OK) != 0)) {
        return -1;
    }
    struct buffer temporary = {0};
    path_add_beside(&temporary, output->target, span_of(".cub3d-part"));
    output->held = hold_interruptions();
    const int descriptor = file_create_numbered(&temporary, 1, "", &(uint32_t){1});
    output->temporary = temporary;
    if (descriptor >= 0 && old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    return descriptor;
}

struct output output_to(const char *name, int descriptor)
{
    struct output output = {name, .descriptor = descriptor, .error = descriptor < 0 ? errno : 0};
    sigemptyset(&output.held);
    return output;
}

struct output output_open(const char *path)
{
    struct output output = output_to(path, -1);
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    output.descriptor = exists && !S_ISREG(status.st_mode)
                            ? open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC)
                            : open_temporary(&output, exists ? &status : NULL);
    output.error = output.descriptor < 0 ? errno : 0;
    return output;
}

bool output_write(struct output *output, const struct buffer *bytes)
{
    if (output->temporary.size && is_interrupted(&output->held)) {
        output->error = EINTR;
    }
    if (!output->error) {
        output->error =
            bytes->failed ? ENOMEM : file_write_all(output->descriptor, buffer_span(bytes));
    }
    return !output->error;
}

bool file_refuse_write(const char *path, int error, struct cub3d_report *report)
{
    return report_error(report, place_in(path), "unwritable", "can't write it: %s",
                        strerror(error));
}

bool output_close(struct output *output, struct cub3d_report *report)
{
    int error = output->error;
    if (output->descriptor >= 0 && close(output->descriptor) != 0 && !error) {
        error = errno;
    }
    if (output->descriptor >= 0 && output->temporary.size) {
        if (!error && rename(output->temporary.data, output->target) != 0) {
            error = errno;
        }
        if (error) {
            unlink(output->temporary.data);
        }
    }
    sigprocmask(SIG_UNBLOCK, &output->held, NULL);
    free(output->target);
    buffer_free(&output->temporary);
    if (error && error != ECANCELED) {
        file_refuse_write(output->path, error, report);
    }
    return !error;
}

bool file_save(const char *path, const struct buffer *bytes, struct cub3d_report *report)
{
    struct output output = output_open(path);
    output_write(&output, bytes);
    return output_close(&output, report);
}

int file_create(const char *path, const struct buffer *bytes)
{
    if (bytes->failed) {
        return ENOMEM;
    }
    const sigset_t held = hold_interruptions();
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int error = descriptor < 0 ? errno : file_write_all(descriptor, buffer_span(bytes));
    if (descriptor >= 0) {
        if (close(descriptor) != 0 && !error) {
            error = errno;
        }
        if (error) {
            unlink(path);
        }
    }
    sigprocmask(SIG_UNBLOCK, &held, NULL);
    return error;
}
