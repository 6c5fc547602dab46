/* The sky: a panorama that goes once round the horizon, and up to the top of the picture. */

#include "base/angle.h"
#include "render/passes.h"

/* Where a row of pixels lies in the panorama. Rows stay level, as they cost the fewest bytes so. */
struct sky_row {
    const uint32_t *texels;
    uint32_t bits; /* there are 2 to this many */
};

static struct sky_row find_row(const struct renderer *renderer, const struct panorama *sky,
                               int32_t y)
{
    const struct camera *const camera = &renderer->camera;
    const double turn = 2 * M_PI * camera->focal_x; /* in pixels */
    /* In a picture of the usual shape it just reaches the top; in a taller one it is stretched. */
    const double height =
        MAX(2 * M_PI * camera->focal_y * PANORAMA_HEIGHT / PANORAMA_WIDTH, camera->horizon);
    const double texels_a_pixel = MAX(PANORAMA_WIDTH / turn, PANORAMA_HEIGHT / height);
    uint32_t level = 0;
    while (level + 1 < PANORAMA_LEVELS && texels_a_pixel > 1.4 * (1 << level)) {
        level++;
    }
    const double down = 1 - (camera->horizon - y - 0.5) / height;
    const uint32_t rows = PANORAMA_HEIGHT >> level;
    const uint32_t bits = (uint32_t)__builtin_ctz(PANORAMA_WIDTH) - level;
    return (struct sky_row){sky->levels[level] + (MIN((uint32_t)(down * rows), rows - 1) << bits),
                            bits};
}

static void draw_row(const struct renderer *renderer, const struct view *view, struct sky_row row,
                     int32_t y)
{
    const bool is_fine = has_fine_pixels(&renderer->canvas);
    /* The image's middle is to the north, and a texel's colour is that of its own middle. */
    const uint32_t heading =
        (uint32_t)(((uint64_t)(view->status.angle + ANGLE_HALF) << 32) / ANGLE_FULL) -
        (is_fine ? 0 : 1U << (31 - row.bits));
    const uint32_t mask = (1U << row.bits) - 1;
    uint32_t *const out = renderer->canvas.pixels + canvas_index(&renderer->canvas, 0, y);
    for (int32_t x = 0, width = renderer->canvas.width; x < width; x += QUAD) {
        if (y < renderer->covered[x / QUAD]) {
            const quad u = quad_load(renderer->bearings + x) + heading;
            const quad left = u >> (32 - row.bits);
            quad_store(
                out + x,
                is_fine
                    ? quad_gather(row.texels, __builtin_shufflevector(left, left, 0, 0, 2, 2))
                    : quad_mix(quad_gather(row.texels, left),
                               quad_gather(row.texels, (left + 1) & mask), u << row.bits >> 24));
        }
    }
}

int32_t draw_sky(const struct renderer *renderer, const struct view *view)
{
    const uint32_t *last = NULL;
    int32_t y = 0;
    for (; y + 0.5 < renderer->camera.horizon; y++) {
        const struct sky_row row =
            find_row(renderer, view->scene->sky, has_fine_pixels(&renderer->canvas) ? y & ~1 : y);
        if (row.texels == last) {
            canvas_repeat_row(&renderer->canvas, y);
        } else {
            draw_row(renderer, view, row, y);
        }
        last = row.texels;
    }
    return y;
}

uint32_t sky_row_luma(const struct renderer *renderer, const struct panorama *sky, int32_t y)
{
    enum { SAMPLE_BITS = 5 };
    const struct sky_row row = find_row(renderer, sky, y);
    uint8_t counts[256] = {0};
    for (uint32_t i = 0; i < 1 << SAMPLE_BITS; i++) {
        counts[color_luma(row.texels[i << (row.bits - SAMPLE_BITS)])]++;
    }
    uint32_t median = 0;
    for (uint32_t below = counts[0]; 2 * below < 1 << SAMPLE_BITS; below += counts[median]) {
        median++;
    }
    return median;
}
