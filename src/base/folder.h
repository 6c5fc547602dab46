/* Folders: finding the files in them, and making them. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include <sys/types.h>

/* `error` is 0 for a file, or the errno of something that can't be read. */
typedef void folder_visitor(void *context, const char *path, int error);

/*
 * Visits `path` if it is no folder, and else each file under it whose name ends with `suffix`, in
 * an order that is the same everywhere. It follows links, and skips names that begin with a dot.
 */
void folder_walk(const char *path, const char *suffix, folder_visitor *visit, void *context);

/* Makes the folders that a file's path names. Writing the file will tell of any failure. */
void folder_make_for(const char *file, mode_t mode);

#endif
