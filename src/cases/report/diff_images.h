/* --save-diffs: a folder with a PNG of each failure, and none that is out of date. */
#ifndef CASES_REPORT_DIFF_IMAGES_H
#define CASES_REPORT_DIFF_IMAGES_H

#include "cases/diff.h"
#include "cases/suite.h"

/* Makes the folder, and removes our images of the suite's cases, and of cases that are gone. */
void diff_images_clear(const char *folder, struct suite *suite);

/* Saves the three panels side by side, under a name that is free, which it adds to `path`. */
bool diff_images_save(const char *folder, const char *case_path, const struct diff *diff,
                      struct buffer *path, struct cub3d_report *report);

#endif
