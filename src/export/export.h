/* What `snapshot` writes. Each adds to `out`, where running out of memory shows. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "base/buffer.h"
#include "cub3d/screen.h"

/* The same view in characters alone, as export_text wants it. */
struct cub3d_screen_options text_options(struct cub3d_screen_options options);

void export_text(struct buffer *out, const struct cub3d_frame *frame);
void export_ansi(struct buffer *out, const struct cub3d_frame *frame);
void export_svg(struct buffer *out, const struct cub3d_frame *frame, uint32_t scale);

/* The game's state, and the frame's hash. */
void export_json(struct buffer *out, const struct cub3d_frame *frame,
                 const struct cub3d_game *game);

#endif
