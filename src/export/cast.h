/* Films a game as asciicast v2, an event at a time, so that a film may be of any length. */
#ifndef EXPORT_CAST_H
#define EXPORT_CAST_H

#include "cub3d/encoder.h"
#include "replay/source.h"

enum { CAST_DEFAULT_FPS = 30 };

struct cast_options {
    const struct source *source;
    struct cub3d_screen_options screen;
    enum cub3d_quality quality;
    uint32_t fps;      /* 0 for the default */
    uint32_t max_rate; /* in bytes a second; 0 for none */
};

/* It points into itself: don't copy it. */
struct cast {
    struct replay input;
    struct replay_cursor cursor;
    struct cub3d_game *game;
    struct cub3d_screen *screen;
    struct cub3d_encoder *encoder;
    uint32_t fps;
    size_t budget; /* in bytes a frame */
    uint32_t tick;
    uint64_t frame; /* the next */
    bool settled;   /* the screen is exact, and nothing has moved since */
};

/* Adds the header to `out`. Close the cast even if this fails. */
bool cast_open(struct cast *cast, const struct cast_options *options,
               const struct cub3d_scene *scene, struct buffer *out, struct cub3d_report *report);
void cast_close(struct cast *cast);

/* Adds an event: the first shows the start, the last the end of the input. False after that. */
bool cast_next(struct cast *cast, struct buffer *out);

#endif
