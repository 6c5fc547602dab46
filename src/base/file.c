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

/* `old` is the status of the file being replaced, if there is one. */
static int open_temporary(struct output *output, const struct stat *old)
{
    output->target = old ? realpath(output->path, NULL) : strdup(output->path);
    if (!output->target || (old && access(output->target, W_OK) != 0)) {
        return -1;
    }
    struct buffer temporary = {0};
    path_add_beside(&temporary, output->target, span_of(".cub3d-output-"));
    output->temporary = temporary;
    buffer_printf(&output->temporary, "%ld-", (long)getpid());
    const size_t stem = output->temporary.size;
    int descriptor = -1;
    errno = EEXIST; /* as after a crash in a container, where process numbers repeat */
    for (uint32_t attempt = 0; descriptor < 0 && errno == EEXIST; attempt++) {
        buffer_truncate(&output->temporary, stem);
        buffer_printf(&output->temporary, "%u", attempt);
        if (output->temporary.failed) {
            errno = ENOMEM;
            return -1;
        }
        descriptor = open(output->temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor >= 0 && old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    return descriptor;
}

struct output output_open(const char *path)
{
    struct output output = {.path = path};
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
    if (!output->error) {
        output->error =
            bytes->failed ? ENOMEM : file_write_all(output->descriptor, buffer_span(bytes));
    }
    return !output->error;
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
    free(output->target);
    buffer_free(&output->temporary);
    return !error || report_error(report, place_in(output->path), "unwritable",
                                  "can't write it: %s", strerror(error));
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
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return errno;
    }
    int error = file_write_all(descriptor, buffer_span(bytes));
    if (close(descriptor) != 0 && !error) {
        error = errno;
    }
    if (error) {
        unlink(path);
    }
    return error;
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
