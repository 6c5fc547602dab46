/* An encoder: turns frames into the fewest bytes that bring a terminal up to date. */
#ifndef CUB3D_ENCODER_H
#define CUB3D_ENCODER_H

#include "cub3d/screen.h"

enum cub3d_quality {
    CUB3D_QUALITY_AUTO, /* the best picture within each frame's budget */
    CUB3D_QUALITY_EXACT,
    CUB3D_QUALITY_HIGH,   /* 40 dB */
    CUB3D_QUALITY_MEDIUM, /* 35 dB */
    CUB3D_QUALITY_LOW,    /* 27 dB */
};

/* What is known of the terminal. {0} suits most. */
struct cub3d_quirks {
    bool no_erase;     /* it may not erase in the background colour */
    bool synchronized; /* it shows a frame only when whole, so rows may shift without flicker */
    bool overhangs;    /* its glyphs may spill a pixel into the next cell, and leave it there */
    bool redraws; /* a multiplexer that sends the whole screen on for each frame, as zellij does */
};

struct cub3d_encoder_options {
    enum cub3d_quality quality;
    struct cub3d_quirks quirks;
};

/* One frame's bytes, within synchronized output. A line feed in them must not return the cursor. */
struct cub3d_packet {
    const char *bytes; /* the encoder's, until it is next called */
    size_t size;       /* 0 if there is nothing to send */
    double error;      /* the mean squared error that is left on the screen, per 8-bit channel */
    bool exact;        /* if not, encoding the same frame again and again will sharpen it */
    size_t relayed;    /* with `redraws`, about how many bytes that multiplexer will send */
};

struct cub3d_encoder;

/* For frames of this size. It knows nothing of the screen at first, so it paints every cell. */
CUB3D_API struct cub3d_encoder *cub3d_encoder_new(int32_t columns, int32_t rows,
                                                  struct cub3d_encoder_options options,
                                                  struct cub3d_report *report);
CUB3D_API void cub3d_encoder_free(struct cub3d_encoder *encoder);

/*
 * Every packet must reach the terminal, and nothing else may move its cursor or change its colours.
 * `budget` is in bytes, and SIZE_MAX for none. It steers CUB3D_QUALITY_AUTO, and any quality while
 * a still picture sharpens. A frame of another size is refused, with `bytes` NULL. Never allocates.
 */
CUB3D_API struct cub3d_packet cub3d_encoder_encode(struct cub3d_encoder *encoder,
                                                   const struct cub3d_frame *frame, size_t budget);

#endif
