/*
 * A plan for one frame: which cells to paint, and with what.
 *
 * Changing a colour costs about 17 bytes, and moving the cursor about 5. So a frame is not
 * painted row by row but brush by brush: a brush is a pair of colours that is set once, and then
 * taken to every run of cells that it suits. Brushes that share a background follow one another,
 * so that each changes only the foreground.
 */
#ifndef WIRE_PLAN_H
#define WIRE_PLAN_H

#include "wire/picture.h"

/* Entry 0 of each array stands for none. */
enum { NONE = 0 };

/* Weighted sums of colours' channels, and of the weights. */
typedef quad_float color_sum;

/* A class of like colours. */
struct ink {
    color_sum sum;
    uint32_t key;
    uint32_t color;
    uint32_t pen;         /* as a background, when the plan is finished */
    uint32_t first_brush; /* of those with this background that have runs */
};

struct brush {
    color_sum sum; /* of what its foreground paints */
    uint32_t foreground; /* an ink; NONE if it paints only spaces */
    uint32_t background;
    uint32_t uses; /* the cells for which it is the closest */
    uint32_t pen;  /* of its foreground, when the plan is finished */
    uint32_t first_run;
    uint32_t next;
};

struct run {
    uint16_t x;
    uint16_t y;
    uint32_t length;
    uint32_t next; /* in reading order */
};

struct step;

struct plan {
    struct ink *inks;
    struct brush *brushes;
    struct run *runs;
    uint32_t ink_count;
    uint32_t brush_count;
    uint32_t run_count;
    uint32_t *ink_index;
    uint32_t *brush_index;
    uint32_t index_bits;

    /* For each cell. */
    uint32_t *front_inks;
    uint32_t *closest; /* its brush; NONE where it is good enough as it is */
    uint32_t *chosen;
    uint8_t *masks;    /* the parts that its run paints in the foreground */

    struct step *steps; /* a row of the search */
};

/* What a plan is made from. */
struct task {
    const struct format *format;
    const struct picture *wanted;
    const float *errors;  /* of each cell, if it is left as it is */
    const float *weights; /* how much each cell's error counts */
    float lambda;         /* the error that one byte is worth; 0 for none */
};

/* False without memory. */
bool plan_init(struct plan *plan, const struct format *format);
void plan_free(struct plan *plan);

/* Sorts the colours of the cells that may need painting into inks and brushes. */
void plan_mix(struct plan *plan, const struct task *task);

/* Chooses the runs with the least error + lambda * bytes. */
void plan_search(struct plan *plan, const struct task *task);

/* Settles each pen on the colour that best suits what it paints. */
void plan_settle(struct plan *plan, const struct task *task);

static inline color_sum color_term(uint32_t color)
{
    const quad channels = quad_of(color | 1U << 24) & (quad){0xff, 0xff00, 0xff0000, 1U << 24};
    return __builtin_convertvector((quad_signed)channels, quad_float);
}

static inline float sum_weight(color_sum sum)
{
    return sum[3] * 0x1p-24F;
}

static inline uint32_t sum_mean(color_sum sum)
{
    const quad_float mean = sum * (quad_float){0x1p24F, 0x1p16F, 0x1p8F, 0} / sum[3] + 0.5F;
    const quad channels = (quad) __builtin_convertvector(mean, quad_signed);
    return color_rgb(channels[2], channels[1], channels[0]);
}

extern float P[32];
#endif
