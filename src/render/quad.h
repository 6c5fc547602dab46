/* Four pixels at once, in the vector types of gcc and clang. All machines agree on them. */
#ifndef RENDER_QUAD_H
#define RENDER_QUAD_H

#include <stdint.h>
#include <string.h>

#include "base/color.h"

enum { QUAD = 4 }; /* an array that is worked on by quads needs this much room past its end */

typedef uint32_t quad __attribute__((vector_size(16)));
typedef int32_t quad_signed __attribute__((vector_size(16)));
typedef float quad_float __attribute__((vector_size(16)));
typedef uint64_t quad_halves __attribute__((vector_size(16)));
typedef uint16_t quad_channels __attribute__((vector_size(16)));

/* Pixels spread out, with room above each channel for its product with a share. */
struct spread {
    quad_channels red_blue;
    quad_channels alpha_green;
};

static inline quad quad_of(uint32_t value)
{
    return (quad){value, value, value, value};
}

static inline quad_float quad_float_of(float value)
{
    return (quad_float){value, value, value, value};
}

static inline quad_float quad_to_float(quad values)
{
    return __builtin_convertvector((quad_signed)values, quad_float);
}

static inline quad quad_truncate(quad_float values)
{
    return (quad) __builtin_convertvector(values, quad_signed);
}

static inline quad quad_load(const uint32_t *pixels)
{
    quad value;
    memcpy(&value, pixels, sizeof value);
    return value;
}

static inline void quad_store(uint32_t *pixels, quad value)
{
    memcpy(pixels, &value, sizeof value);
}

static inline quad quad_gather(const uint32_t *pixels, quad index)
{
    return (quad){pixels[index[0]], pixels[index[1]], pixels[index[2]], pixels[index[3]]};
}

static inline bool quad_is_zero(quad values)
{
    uint64_t halves[2];
    memcpy(halves, &values, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

/* Lane by lane: `yes` where a comparison held, else `no`. */
static inline quad quad_select(quad_signed held, quad yes, quad no)
{
    return ((quad)held & yes) | (~(quad)held & no);
}

static inline quad_float quad_select_float(quad_signed held, quad_float yes, quad_float no)
{
    return (quad_float)quad_select(held, (quad)yes, (quad)no);
}

/* Compilers make one instruction of each of these two. */
static inline quad_float quad_least(quad_float a, quad_float b)
{
    quad_float result;
    for (int i = 0; i < QUAD; i++) {
        result[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return result;
}

static inline quad_float quad_most(quad_float a, quad_float b)
{
    quad_float result;
    for (int i = 0; i < QUAD; i++) {
        result[i] = a[i] > b[i] ? a[i] : b[i];
    }
    return result;
}

static inline float quad_most_lane(quad_float values)
{
    values = quad_most(values, (quad_float){values[1], values[0], values[3], values[2]});
    return quad_most(values, (quad_float){values[2], values[3], values[0], values[1]})[0];
}

/* The start of a weighted sum: a half, so that quad_total rounds. */
static inline struct spread quad_sum(void)
{
    const quad_channels half = (quad_channels)quad_of(0x800080);
    return (struct spread){half, half};
}

/* A sum's shares must come to no more than COLOR_WHOLE. */
static inline struct spread quad_add(struct spread sum, quad pixels, quad shares)
{
    const quad_channels factors = (quad_channels)(shares | shares << 16);
    sum.red_blue += ((quad_channels)pixels & 0xff) * factors;
    sum.alpha_green += ((quad_channels)pixels >> 8) * factors;
    return sum;
}

static inline quad quad_total(struct spread sum)
{
    return (quad)(sum.red_blue >> 8 | (sum.alpha_green & 0xff00));
}

static inline quad quad_mix(quad from, quad to, quad shares)
{
    /* from * 256 + (to - from) * share, which may wrap on the way but not at the end */
    const quad_channels factors = (quad_channels)(shares | shares << 16);
    const quad_channels a = (quad_channels)from;
    const quad_channels b = (quad_channels)to;
    return quad_total((struct spread){
        .red_blue = (a << 8) + ((b & 0xff) - (a & 0xff)) * factors + 0x80,
        .alpha_green = (a & 0xff00) + ((b >> 8) - (a >> 8)) * factors + 0x80,
    });
}

/* Lays premultiplied pixels over others. */
static inline quad quad_over(quad front, quad behind)
{
    const quad alpha = front >> 24;
    return front +
           quad_total(quad_add((struct spread){0}, behind, COLOR_WHOLE - alpha - (alpha >> 7)));
}

#endif
