#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/report.h"

static int refusal(const struct stat *status, size_t limit)
{
    if (!S_ISREG(status->st_mode)) {
        return S_ISDIR(status->st_mode) ? EISDIR : ENODEV;
    }
    return (uint64_t)status->st_size > limit ? EFBIG : 0;
}

static int read_up_to(int descriptor, size_t size, struct buffer *out)
{
    char *const room = buffer_extend(out, size);
    if (!room) {
        return ENOMEM;
    }
    size_t done = 0;
    while (done < size) {
        const ssize_t got = read(descriptor, room + done, size - done);
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            return errno;
        }
        done += (size_t)MAX(got, 0);
    }
    buffer_truncate(out, done);
    return 0;
}

int file_read(const char *path, size_t limit, struct buffer *out)
{
    /* Look before opening: merely opening a device can act on it. */
    struct stat status;
    int error = stat(path, &status) == 0 ? refusal(&status, limit) : errno;
    if (error) {
        return error;
    }
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    error = read_up_to(descriptor, (size_t)status.st_size, out);
    close(descriptor);
    return error;
}

const char *file_problem(int error)
{
    if (error == ENODEV) {
        return "Not a regular file";
    }
    return strerror(error);
}

bool file_load(const char *path, struct buffer *out, struct cub3d_report *report)
{
    const int error = file_read(path, FILE_LIMIT_BYTES, out);
    if (error == EFBIG) {
        return report_error(report, place_in(path), "too-large", "the file is over %d MiB",
                            FILE_LIMIT_BYTES >> 20);
    }
    return !error || report_error(report, place_in(path), "unreadable", "can't read it: %s",
                                  file_problem(error));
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

static int write_and_close(int descriptor, struct span bytes)
{
    if (descriptor < 0) {
        return errno;
    }
    const int error = file_write_all(descriptor, bytes);
    return close(descriptor) != 0 && !error ? errno : error;
}

/* `old` is the status of the file being replaced, if there is one. */
static int replace(const char *path, const struct stat *old, struct span bytes)
{
    struct buffer draft = {0};
    path_add_beside(&draft, path, span_of(".cub3d-draft-"));
    buffer_printf(&draft, "%ld", (long)getpid());
    const int descriptor = open(buffer_text(&draft), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    int error = write_and_close(descriptor, bytes);
    if (!error && rename(draft.data, path) != 0) {
        error = errno;
    }
    if (error && descriptor >= 0) {
        unlink(draft.data);
    }
    buffer_free(&draft);
    return error;
}

static int save(const char *path, struct span bytes)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return replace(path, NULL, bytes);
    }
    if (!S_ISREG(status.st_mode)) {
        return write_and_close(open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC), bytes);
    }
    char *const target = realpath(path, NULL); /* so that a link stays a link */
    const int error = target && access(target, W_OK) == 0 ? replace(target, &status, bytes) : errno;
    free(target);
    return error;
}

bool file_save(const char *path, const struct buffer *bytes, struct cub3d_report *report)
{
    const int error = bytes->failed ? ENOMEM : save(path, buffer_span(bytes));
    return !error || report_error(report, place_in(path), "unwritable", "can't write it: %s",
                                  strerror(error));
}

const char *path_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_add_beside(struct buffer *out, const char *beside, struct span path)
{
    if (!span_starts_with(path, "/")) {
        buffer_add(out, beside, (size_t)(path_name(beside) - beside));
    }
    buffer_add(out, path.data, path.size);
}
