/* What `snapshot` writes. Each adds to `out`, where running out of memory shows. */
#ifndef EXPORT_FORMAT_H
#define EXPORT_FORMAT_H

#include "base/buffer.h"
#include "cub3d/screen.h"

/* The same view in characters alone, as format_text wants it. */
struct cub3d_screen_options text_options(struct cub3d_screen_options options);

void format_text(struct buffer *out, const struct cub3d_frame *frame);
void format_ansi(struct buffer *out, const struct cub3d_frame *frame);
void format_svg(struct buffer *out, const struct cub3d_frame *frame, uint32_t scale);

/* The game's state, and the frame's hash. */
void format_json(struct buffer *out, const struct cub3d_frame *frame,
                 const struct cub3d_game *game);

static inline const struct cub3d_cell *frame_row(const struct cub3d_frame *frame, int32_t row)
{
    return frame->cells + (size_t)row * (size_t)frame->columns;
}

#endif
