#include "image/panorama.h"

#include <stdlib.h>

#include "base/color.h"
#include "image/decoder.h"
#include "image/resampler.h"

enum { LAST = PANORAMA_WIDTH - 1, FADE_COLUMNS = PANORAMA_WIDTH / 24 };

static uint64_t step_between(const uint32_t *texels, size_t left, size_t right)
{
    uint64_t sum = 0;
    for (size_t y = 0; y < PANORAMA_HEIGHT; y++, texels += PANORAMA_WIDTH) {
        sum += (uint64_t)color_error(texels[left], texels[right]);
    }
    return sum;
}

/* Whether the ends differ much more than the columns near them do, as in a photograph. */
static bool has_seam(const uint32_t *texels)
{
    uint64_t largest = 0;
    for (size_t x = 0; x < FADE_COLUMNS; x++) {
        const uint64_t left = step_between(texels, x, x + 1);
        const uint64_t right = step_between(texels, LAST - x, LAST - x - 1);
        largest = MAX(largest, MAX(left, right));
    }
    return step_between(texels, LAST, 0) > 2 * largest;
}

/* Each end takes on the mirror image of the other, up to half where they meet. */
static void fade_ends(uint32_t *texels)
{
    for (size_t y = 0; y < PANORAMA_HEIGHT; y++, texels += PANORAMA_WIDTH) {
        for (uint32_t x = 0; x < FADE_COLUMNS; x++) {
            const uint32_t share = (FADE_COLUMNS - x) * (COLOR_WHOLE / 2) / FADE_COLUMNS;
            const uint32_t left = texels[x];
            texels[x] = color_mix(left, texels[LAST - x], share);
            texels[LAST - x] = color_mix(texels[LAST - x], left, share);
        }
    }
}

struct panorama *panorama_decode(struct span bytes, struct image_problem *problem)
{
    struct panorama *const panorama = malloc(sizeof *panorama);
    struct resampler resampler = {
        .out = {PANORAMA_WIDTH, PANORAMA_HEIGHT, panorama ? panorama->texels : NULL}};
    const struct image_sink sink = {resampler_begin, resampler_take_row, &resampler};
    const bool decoded = decoder_run(bytes, sink, problem);
    resampler_close(&resampler);
    if (!decoded || !panorama) {
        free(panorama);
        return NULL;
    }
    uint32_t *texels = panorama->texels;
    if (has_seam(texels)) {
        fade_ends(texels);
    }
    panorama->levels[0] = texels;
    for (uint32_t level = 1; level < PANORAMA_LEVELS; level++) {
        const size_t width = PANORAMA_WIDTH >> level;
        const size_t height = PANORAMA_HEIGHT >> level;
        texels += 4 * width * height;
        resample_by_half(panorama->levels[level - 1], texels, height, width);
        panorama->levels[level] = texels;
    }
    return panorama;
}
