/* A frame as the encoder holds it: what should be on the screen, or what is. */
#ifndef WIRE_PICTURE_H
#define WIRE_PICTURE_H

#include "base/pool.h"
#include "render/quad.h"
#include "wire/format.h"

/*
 * A cell's shape is its mask, a flag, and above them its character unless that is a block or a
 * space. A character counts as covering one part of its cell.
 */
enum {
    SHAPE_MASK = 0x3f,
    SHAPE_EXACT = 0x40,  /* text: no error is allowed */
    SHAPE_LETTER = 0x80, /* its colours can't change places, nor may a block stand in for it */
    SHAPE_GLYPH_SHIFT = 8,
    SHAPE_UNKNOWN = 0x7fffff00,
};

enum { STILL_WEIGHT = 4, SMOOTH_WEIGHT = 6, PLAIN_WEIGHT = 24 };

/* An array for each member, so that four cells are compared at once. */
struct picture {
    uint32_t *foregrounds;
    uint32_t *backgrounds;
    uint32_t *shapes;
    const struct cub3d_samples *samples; /* that a wanted picture was fitted to; or NULL */
};

/* The sum of the squared differences of the channels. */
static inline quad_float quad_error(quad a, quad b)
{
    const quad_channels red_blue = ((quad_channels)a & 0xff) - ((quad_channels)b & 0xff);
    const quad_channels green = ((quad_channels)a >> 8) - ((quad_channels)b >> 8);
    const quad squares = (quad)(red_blue * red_blue);
    const quad sum = (squares & 0xffff) + (squares >> 16) + (quad)(green * green);
    return quad_to_float(sum);
}

/* The parts that the masks of two shapes share. */
static inline quad_float overlaps(const struct format *format, quad a, quad b)
{
    const uint8_t *const table = (const uint8_t *)format->overlaps;
    const quad index = (a & SHAPE_MASK) * MASK_LIMIT + (b & SHAPE_MASK);
    return quad_to_float(
        (quad){table[index[0]], table[index[1]], table[index[2]], table[index[3]]});
}

/* A new picture is unknown in every cell. */
struct picture picture_new(size_t cells, struct pool *pool);
void picture_forget(struct picture *picture, size_t cells);

/* Forgets the spaces round each block that is to become a space, so they are repainted. */
void picture_forget_overhangs(struct picture *shown, const struct picture *wanted,
                              const struct picture *previous, const struct format *format);

void picture_read(struct picture *picture, const struct format *format,
                  const struct cub3d_frame *frame);
void picture_copy(struct picture *to, const struct picture *from, size_t cells);
bool picture_equal(const struct picture *a, const struct picture *b, size_t cells);

/* About how many bytes it takes to draw it afresh, cell by cell. */
size_t picture_redraw_size(const struct picture *picture, const struct format *format);

/*
 * Writes how much an error in each cell counts. It lasts where the picture stands still, and shows
 * as a smear where the picture is smooth or plain, or misleads where it is a map.
 */
void picture_weights(const struct picture *now, const struct picture *before,
                     const struct format *format, float *weights);

/*
 * Writes each cell's squared error, summed over its parts, and returns their total. With samples,
 * that is the error beyond the wanted cell's own.
 */
double picture_errors(const struct picture *wanted, const struct picture *shown,
                      const struct format *format, float *errors);

#endif
