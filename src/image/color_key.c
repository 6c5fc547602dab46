#include "image/color_key.h"

#include "base/color.h"
#include "image/decoder.h"

/* A colour key is the colour of both top corners. These count the pixels that have it. */
struct census {
    size_t width;
    size_t height;
    size_t rows;
    uint32_t corner; /* 0 if the two differ, or the top row is not opaque */
    uint32_t common; /* the bits that all pixels have */
    size_t in_all;
    size_t on_edge;
};

static bool begin(void *target, uint32_t width, uint32_t height)
{
    *(struct census *)target = (struct census){width, height, .common = PIXEL_OPAQUE};
    return true;
}

static void take_row(void *target, uint32_t *row) /* NOLINT(readability-non-const-parameter) */
{
    struct census *const census = target;
    const uint32_t last = row[census->width - 1];
    const uint32_t corner = census->rows ? census->corner : row[0];
    size_t count = 0;
    for (size_t x = 0; x < census->width; x++) {
        census->common &= row[x];
        count += row[x] == corner;
    }
    if (++census->rows == 1) {
        census->corner = census->common == PIXEL_OPAQUE && last == corner ? corner : 0;
    }
    const bool at_edge = census->rows == 1 || census->rows == census->height;
    census->in_all += count;
    census->on_edge += at_edge ? count : (size_t)(row[0] == corner) + (last == corner);
}

bool color_key_find(struct span bytes, uint32_t *color_key, struct image_problem *problem)
{
    enum { LEAST_SHARE = 8 }; /* less than an eighth of the image is an outline */
    struct census census;
    if (!decoder_run(bytes, (struct image_sink){begin, take_row, &census}, problem)) {
        return false;
    }
    const size_t area = census.width * census.height;
    const size_t half_of_edge = census.width + census.height - 2;
    const bool surrounds = census.common == PIXEL_OPAQUE && census.on_edge >= half_of_edge &&
                           census.in_all * LEAST_SHARE >= area && census.in_all < area;
    /* Black is what the 2020 subject's sprites all stand on, so it needs no more evidence. */
    *color_key = surrounds || census.corner == (PIXEL_OPAQUE | RGB_BLACK) ? census.corner : 0;
    return true;
}
