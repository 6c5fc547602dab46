#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/carried.h"
#include "base/report.h"

int file_status(const char *path, struct stat *status)
{
    const struct embedded *const carried = carried_find(path);
    if (!carried) {
        return stat(path, status) == 0 ? 0 : errno;
    }
    *status = (struct stat){
        .st_mode = S_IFREG,
        .st_size = (off_t)carried->bytes.size,
        .st_ino = (ino_t)(carried - carried_files),
    };
    return 0;
}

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

static int read_start(const char *path, size_t limit, size_t wanted, struct buffer *out)
{
    /* Look before opening: merely opening a device can act on it. */
    struct stat status;
    int error = file_status(path, &status);
    error = error ? error : refusal(&status, limit);
    if (error) {
        return error;
    }
    const size_t size = MIN((size_t)status.st_size, wanted);
    const struct embedded *const carried = carried_find(path);
    if (carried) {
        buffer_add(out, carried->bytes.data, size);
        return out->failed ? ENOMEM : 0;
    }
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    error = read_up_to(descriptor, size, out);
    close(descriptor);
    return error;
}

int file_read(const char *path, size_t limit, struct buffer *out)
{
    return read_start(path, limit, limit, out);
}

int file_peek(const char *path, size_t size, struct buffer *out)
{
    return read_start(path, SIZE_MAX, size, out);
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

struct file_id file_id_of(const char *path)
{
    struct stat status;
    return path && file_status(path, &status) == 0 && S_ISREG(status.st_mode)
               ? (struct file_id){true, status.st_dev, status.st_ino}
               : (struct file_id){0};
}

bool file_is_same(const char *a, const char *b)
{
    return file_id_equal(file_id_of(a), file_id_of(b));
}
