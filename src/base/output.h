/*
 * Writing files, all or nothing.
 *
 * While a file is unfinished, the signals that would end the program are held back. If one comes,
 * the next write fails, the file is removed, and then the signal has its way.
 */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include <signal.h>

#include "base/buffer.h"
#include "cub3d/report.h"

/* Writes all of `bytes` to a descriptor. Returns 0 or an errno. */
int file_write_all(int descriptor, struct span bytes);

/* Replaces `path`, or reports why not and leaves it whole. Devices and pipes are written to. */
bool file_save(const char *path, const struct buffer *bytes, struct cub3d_report *report);

/* The same for a file that is too large to hold: it takes the old one's place only when whole. */
struct output {
    const char *path;
    char *target;            /* the path, past any links */
    struct buffer temporary; /* empty for a device or a pipe */
    int descriptor;
    int error; /* the first errno; set it to ECANCELED to give up with no message */
    sigset_t held;
};

struct output output_open(const char *path);

/* Takes over a descriptor, or -1 with errno. `name` is for messages. */
struct output output_to(const char *name, int descriptor);

/* False if anything has failed. Call it often, even with no bytes, to let signals in. */
bool output_write(struct output *output, const struct buffer *bytes);
bool output_close(struct output *output, struct cub3d_report *report);

/* Makes a new file, or leaves none. Returns 0 or an errno, which is EEXIST if the name is taken. */
int file_create(const char *path, const struct buffer *bytes);

/* Says that an errno kept a file from being written, and returns false. */
bool file_refuse_write(const char *path, int error, struct cub3d_report *report);

/*
 * Opens a new, empty file under the first free name PATH-N.EXTENSION, counting on from `*number`,
 * and completes `path` to it. Returns its descriptor, or -1 with errno.
 */
int file_create_numbered(struct buffer *path, int digits, const char *extension, uint32_t *number);

#endif
