#include "wire/format.h"

static uint8_t count_bits(uint64_t bits)
{
    return (uint8_t)__builtin_popcountll(bits);
}

/* A character counts as covering one part, so a mode without parts is given two. */
static void measure_masks(struct format *format)
{
    const struct division division = mode_division(format->mode);
    const enum cub3d_mode mode = division.down > 1 ? format->mode : CUB3D_MODE_HALF;
    format->full_mask = mode_full_mask(mode);
    format->parts = count_bits(mask_parts(mode, format->full_mask));

    uint64_t parts[MASK_LIMIT];
    const uint32_t half = format->parts / 2;
    for (uint32_t mask = 0; mask < MASK_LIMIT; mask++) {
        const uint32_t glyph = glyph_of_mask(mode, mask);
        const bool exists = glyph || glyph_of_mask(mode, mask ^ format->full_mask);
        parts[mask] = exists ? mask_parts(mode, mask) : 0;
        struct block *const block = &format->blocks[mask];
        block->size = glyph ? (uint8_t)(utf8_put(block->bytes, glyph) - block->bytes) : 0;
        block->bottom = (uint8_t)(count_bits(parts[mask] >> half) * 128 / half);
        block->top = (uint8_t)(count_bits(parts[mask] << (64 - half)) * 128 / half);
        for (uint32_t other = 0; other <= mask; other++) {
            format->overlaps[mask][other] = format->overlaps[other][mask] =
                count_bits(parts[mask] & parts[other]);
        }
    }
}

bool format_follow(struct format *format, const struct cub3d_frame *frame)
{
    const bool changed =
        !format->parts || frame->mode != format->mode || frame->depth != format->depth;
    format->mode = frame->mode;
    format->depth = frame->depth;
    format->few_colors = frame->few_colors;
    format->minimap = frame->minimap;
    if (changed) {
        measure_masks(format);
    }
    return changed;
}
