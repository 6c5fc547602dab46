/* The PNG beside a case, NAME.png for NAME.snap, that shows its expected frame. */
#ifndef CASES_SIDECAR_H
#define CASES_SIDECAR_H

#include "cases/suite.h"

void sidecar_add_path(struct buffer *out, const char *case_path);
bool sidecar_write(struct buffer *out, const struct cub3d_frame *frame,
                   struct cub3d_report *report);

/* Brings a case's sidecar into step with `frame`, if it has one or one is `wanted`. */
bool sidecar_update(struct suite *suite, const char *case_path, const struct cub3d_frame *frame,
                    bool wanted, struct cub3d_report *report);

#endif
