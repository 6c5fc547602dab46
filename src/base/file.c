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
static int open_temporary(struct draft *draft, const struct stat *old)
{
    draft->target = old ? realpath(draft->path, NULL) : strdup(draft->path);
    if (!draft->target || (old && access(draft->target, W_OK) != 0)) {
        return -1;
    }
    struct buffer temporary = {0};
    path_add_beside(&temporary, draft->target, span_of(".cub3d-draft-"));
    draft->temporary = temporary;
    buffer_printf(&draft->temporary, "%ld-", (long)getpid());
    const size_t stem = draft->temporary.size;
    int descriptor = -1;
    errno = EEXIST; /* as after a crash in a container, where process numbers repeat */
    for (uint32_t attempt = 0; descriptor < 0 && errno == EEXIST; attempt++) {
        buffer_truncate(&draft->temporary, stem);
        buffer_printf(&draft->temporary, "%u", attempt);
        if (draft->temporary.failed) {
            errno = ENOMEM;
            return -1;
        }
        descriptor = open(draft->temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor >= 0 && old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    return descriptor;
}

struct draft draft_open(const char *path)
{
    struct draft draft = {.path = path};
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    draft.descriptor = exists && !S_ISREG(status.st_mode)
                           ? open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC)
                           : open_temporary(&draft, exists ? &status : NULL);
    draft.error = draft.descriptor < 0 ? errno : 0;
    return draft;
}

bool draft_write(struct draft *draft, const struct buffer *bytes)
{
    if (!draft->error) {
        draft->error =
            bytes->failed ? ENOMEM : file_write_all(draft->descriptor, buffer_span(bytes));
    }
    return !draft->error;
}

bool draft_close(struct draft *draft, struct cub3d_report *report)
{
    int error = draft->error;
    if (draft->descriptor >= 0 && close(draft->descriptor) != 0 && !error) {
        error = errno;
    }
    if (draft->descriptor >= 0 && draft->temporary.size) {
        if (!error && rename(draft->temporary.data, draft->target) != 0) {
            error = errno;
        }
        if (error) {
            unlink(draft->temporary.data);
        }
    }
    free(draft->target);
    buffer_free(&draft->temporary);
    return !error || report_error(report, place_in(draft->path), "unwritable", "can't write it: %s",
                                  strerror(error));
}

bool file_save(const char *path, const struct buffer *bytes, struct cub3d_report *report)
{
    struct draft draft = draft_open(path);
    draft_write(&draft, bytes);
    return draft_close(&draft, report);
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
