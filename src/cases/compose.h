/* A new case: the settings that drew a frame, written out as its header. */
#ifndef CASES_COMPOSE_H
#define CASES_COMPOSE_H

#include "cases/snapshot.h"
#include "options/settings.h"

/* Adds the whole text of a case that is to lie at `path`, whose folder must exist. */
bool case_compose(struct buffer *out, const char *path, const struct settings *settings,
                  const struct snapshot *snapshot, struct cub3d_report *report);

/* The nearest cell shape that a case can hold, to draw its frame with. */
double case_cell_shape(double shape);

#endif
