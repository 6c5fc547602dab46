/* Finding the files that a map names. */
#ifndef SCENE_SEARCH_H
#define SCENE_SEARCH_H

#include <sys/stat.h>

#include "scene/loader.h"

/* Start from {0}. */
struct search {
    struct buffer path; /* where it was found */
    struct stat status;
    struct buffer folders; /* those tried, for a message */
    struct buffer refused; /* the first thing there that was no regular file */
};

/* If there is no such file, the places tried join the scene's sources. */
bool search_find(struct loader *loader, struct search *search, struct span name);
void search_free(struct loader *loader, struct search *search);

bool search_exists(struct loader *loader, struct span name);

/* The first few words of `value`, if they name a file; else an empty span. */
struct span search_leading_path(struct loader *loader, struct span value);

#endif
