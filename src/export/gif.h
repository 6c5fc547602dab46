/* A film as a GIF that loops. */
#ifndef EXPORT_GIF_H
#define EXPORT_GIF_H

#include "base/output.h"
#include "cub3d/encoder.h"
#include "export/film.h"

/* A GIF counts in hundredths of a second, and browsers slow down a frame that lasts only one. */
enum { GIF_DEFAULT_FPS = 20, GIF_MAX_FPS = 50 };

/* Runs the film to its end, or until the output fails. A `scale` of 0 suits a web page. */
bool gif_write(struct output *output, struct film *film, enum cub3d_quality quality, uint32_t scale,
               struct cub3d_report *report);

#endif
