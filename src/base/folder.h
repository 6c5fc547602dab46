/* Folders: finding the files in them, making them, and the way from one to a file. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/buffer.h"

/* `error` is 0 for a file, or the errno of something that can't be read. */
typedef void folder_visitor(void *context, const char *path, int error);

/*
 * Visits `path` if it is no folder, and else each file under it whose name ends with `suffix`, in
 * an order that is the same everywhere. It follows links, and skips names that begin with a dot.
 */
void folder_walk(const char *path, const char *suffix, folder_visitor *visit, void *context);

/* Makes the folders that a file's path names. Writing the file will tell of any failure. */
void folder_make_for(const char *file);

/* Adds an absolute path to a file, through no link but the file itself. Its folder must exist. */
void path_add_absolute(struct buffer *out, const char *path);

/* Adds the way to `path` from the folder of the file `beside`: path_add_beside undoes it. */
void path_add_relative(struct buffer *out, const char *beside, const char *path);

#endif
