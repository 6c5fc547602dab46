/* The colour that follows a code, in a line of an XPM or an xpm42. */
#ifndef IMAGE_XPM_COLOR_H
#define IMAGE_XPM_COLOR_H

#include "base/span.h"

struct xpm_color {
    uint32_t pixel;  /* as it is if the digits are RRGGBBAA */
    uint32_t digits; /* if there are eight, so that the alpha may be at either end */
    bool has_eight;
    bool lacks_hash;
};

bool xpm_color_read(struct span text, struct xpm_color *color);
bool xpm42_color_read(struct span text, struct xpm_color *color);

/* Evidence of which end of eight digits is the alpha: ImageMagick's last, or MiniLibX's first. */
struct alpha_votes {
    int64_t extremes; /* how many more times the first end is 00 or FF than the last is */
    int64_t opaques;  /* likewise for FF alone */
    bool any_first;   /* the first end is not always 00 */
};

void alpha_vote(struct alpha_votes *votes, const struct xpm_color *color);
uint32_t xpm_color_pixel(const struct xpm_color *color, const struct alpha_votes *votes);

#endif
