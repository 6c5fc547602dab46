/* Colours as 0xRRGGBB, with integer arithmetic so that every machine agrees. */
#ifndef BASE_COLOR_H
#define BASE_COLOR_H

#include "base/span.h"
#include "base/util.h"

enum { RGB_BLACK = 0x000000, RGB_WHITE = 0xffffff, COLOR_WHOLE = 256 /* a share of 1 */ };

static inline uint32_t color_rgb(uint32_t red, uint32_t green, uint32_t blue)
{
    return red << 16 | green << 8 | blue;
}

static inline uint32_t color_red(uint32_t color)
{
    return color >> 16 & 0xff;
}

static inline uint32_t color_green(uint32_t color)
{
    return color >> 8 & 0xff;
}

static inline uint32_t color_blue(uint32_t color)
{
    return color & 0xff;
}

/* How bright it looks, 0 to 255. */
static inline uint32_t color_luma(uint32_t color)
{
    return (77 * color_red(color) + 150 * color_green(color) + 29 * color_blue(color)) >> 8;
}

/* Its strongest channel. */
static inline uint32_t color_peak(uint32_t color)
{
    return MAX(MAX(color_red(color), color_green(color)), color_blue(color));
}

/* The same hue, with its strongest channel at `peak`. */
static inline uint32_t color_with_peak(uint32_t color, uint32_t peak)
{
    const uint32_t lift = 4; /* so that black comes out grey */
    const uint32_t gain = (peak << 16) / (color_peak(color) + lift);
    return color_rgb((color_red(color) + lift) * gain >> 16,
                     (color_green(color) + lift) * gain >> 16,
                     (color_blue(color) + lift) * gain >> 16);
}

/* `from` at a share of 0, `to` at COLOR_WHOLE. Red and blue go through one multiplication. */
static inline uint32_t color_mix(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t rest = COLOR_WHOLE - share;
    const uint32_t outer = (from & 0xff00ff) * rest + (to & 0xff00ff) * share + 0x800080;
    const uint32_t inner = (from & 0xff00) * rest + (to & 0xff00) * share + 0x8000;
    return (outer >> 8 & 0xff00ff) | (inner >> 8 & 0xff00);
}

/* The sum of the squared differences of the channels. */
static inline int32_t color_error(uint32_t a, uint32_t b)
{
    const int32_t red = (int32_t)color_red(a) - (int32_t)color_red(b);
    const int32_t green = (int32_t)color_green(a) - (int32_t)color_green(b);
    const int32_t blue = (int32_t)color_blue(a) - (int32_t)color_blue(b);
    return red * red + green * green + blue * blue;
}

/* Reads `220,100,0`, `220 100 0`, `220;100;0` or `#dc6400`. */
bool color_parse(struct span text, uint32_t *color);

#endif
