/* A film as asciicast v2: an event for each frame. */
#ifndef EXPORT_CAST_H
#define EXPORT_CAST_H

#include "base/output.h"
#include "cub3d/encoder.h"
#include "export/film.h"

enum { CAST_DEFAULT_FPS = 30 };

/* Runs the film to its end, or until the output fails. `max_rate` is in bytes a second, or 0. */
bool cast_write(struct output *output, struct film *film, enum cub3d_quality quality,
                uint32_t max_rate, struct cub3d_report *report);

#endif
