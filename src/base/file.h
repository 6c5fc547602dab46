/* Whole files, read within a limit. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <sys/stat.h>

#include "base/buffer.h"
#include "cub3d/report.h"

enum { FILE_LIMIT_BYTES = 64 << 20 };

/* As stat(), for carried files too (base/carried.h). Returns 0 or an errno. */
int file_status(const char *path, struct stat *status);

/* Reads into an empty buffer. Returns 0, or an errno for file_problem. Never waits on a FIFO. */
int file_read(const char *path, size_t limit, struct buffer *out);
const char *file_problem(int error);

/* The same for the first `size` bytes of a file of any length. */
int file_peek(const char *path, size_t size, struct buffer *out);

/* Reads up to FILE_LIMIT_BYTES, or reports why not. */
bool file_load(const char *path, struct buffer *out, struct cub3d_report *report);

/* Which regular file a path names, by any links; {0} for NULL or anything else. */
struct file_id {
    bool exists;
    dev_t device;
    ino_t inode;
};

struct file_id file_id_of(const char *path);

static inline bool file_id_equal(struct file_id a, struct file_id b)
{
    return a.exists && b.exists && a.device == b.device && a.inode == b.inode;
}

/* Whether both name one regular file. */
bool file_is_same(const char *a, const char *b);

#endif
