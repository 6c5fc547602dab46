/* Whole files, read within a limit and written all or nothing. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"
#include "cub3d/report.h"

enum { FILE_LIMIT_BYTES = 64 << 20 };

/* Reads into an empty buffer. Returns 0, or an errno for file_problem. Never waits on a FIFO. */
int file_read(const char *path, size_t limit, struct buffer *out);
const char *file_problem(int error);

/* Reads up to FILE_LIMIT_BYTES, or reports why not. */
bool file_load(const char *path, struct buffer *out, struct cub3d_report *report);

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
    int error; /* the first errno; set it to give up */
};

struct output output_open(const char *path);

/* False if anything has failed so far. */
bool output_write(struct output *output, const struct buffer *bytes);
bool output_close(struct output *output, struct cub3d_report *report);

/* Makes a new file, or leaves none. Returns 0 or an errno, which is EEXIST if the name is taken. */
int file_create(const char *path, const struct buffer *bytes);

/* What follows the last slash. */
const char *path_name(const char *path);

/* Adds `path` as seen from the folder of the file `beside`. */
void path_add_beside(struct buffer *out, const char *beside, struct span path);

#endif
