/* Frames as pixels: what a terminal would show. */
#ifndef EXPORT_RASTER_H
#define EXPORT_RASTER_H

#include "cub3d/screen.h"
#include "image/image.h"

/* A cell is twice as high as this. It is the least that shows all of the mode, and panes' text. */
uint32_t raster_cell_width(enum cub3d_mode mode, bool has_panes);

/* A width at which a person can make out a frame of so many columns. */
uint32_t raster_viewable_cell_width(enum cub3d_mode mode, int32_t columns, int32_t rows);

/* Says that an image would be too large, and returns false. */
bool raster_refuse(uint32_t width, uint32_t height, struct cub3d_report *report);

/* False, with an error, if an image would have too many pixels. */
bool raster_check_size(uint32_t width, uint32_t height, struct cub3d_report *report);

/* A black image, if its size passes that. */
bool raster_new(struct image *image, uint32_t width, uint32_t height, struct cub3d_report *report);

/* Paints the frame `left` pixels into an image that has room for it. */
void raster_paint(struct image *image, uint32_t left, const struct cub3d_frame *frame,
                  uint32_t cell_width);

bool raster_write_png(struct buffer *out, const struct cub3d_frame *frame, uint32_t cell_width,
                      struct cub3d_report *report);

#endif
