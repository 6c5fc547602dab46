#include "image/xpm_color.h"

#include "base/color.h"
#include "image/color_names.h"
#include "image/decoder.h"

/* Three channels, or four with alpha, of one to four digits each. */
static bool read_hex(struct span text, struct xpm_color *color)
{
    uint64_t value = 0;
    if (text.size > 16 || !span_to_hex(text, &value)) {
        return false;
    }
    const size_t digits = text.size;
    const size_t channels = digits % 3 == 0 && digits <= 12 ? 3 : 4;
    if (digits % channels) {
        return false;
    }
    *color = (struct xpm_color){.digits = (uint32_t)value, .has_eight = digits == 8};
    const size_t bits = digits / channels * 4;
    const uint64_t max = (1U << bits) - 1;
    uint32_t rgba[4] = {[3] = 0xff};
    for (size_t i = channels; i-- > 0; value >>= bits) {
        rgba[i] = (uint32_t)(((value & max) * 0xff + max / 2) / max);
    }
    color->pixel = rgba[3] ? rgba[3] << 24 | color_rgb(rgba[0], rgba[1], rgba[2]) : 0;
    return true;
}

/* A colour line has a value for one or more kinds of display: `s wall m black c dark red`. */
static struct span best_value(struct span text)
{
    static const char *const KINDS[] = {"s", "m", "g4", "g", "c", NULL}; /* the best last */
    struct span values[COUNT_OF(KINDS)] = {0};
    int kind = 0;
    int best = 0;
    bool value_due = false;
    for (struct span word = span_take_word(&text); word.size; word = span_take_word(&text)) {
        const int named = value_due ? -1 : span_index(word, KINDS);
        value_due = named >= 0;
        if (value_due) {
            kind = named;
            best = MAX(best, kind);
        } else {
            const char *const start = values[kind].data ? values[kind].data : word.data;
            values[kind] = (struct span){start, (size_t)(word.data + word.size - start)};
        }
    }
    return values[best];
}

bool xpm_color_read(struct span text, struct xpm_color *color)
{
    static const char *const CLEAR[] = {"None", "#None", "transparent", NULL};
    const struct span value = best_value(text);
    *color = (struct xpm_color){0};
    if ((span_starts_with(value, "#") && read_hex(span_skip(value, 1), color)) ||
        span_index(value, CLEAR) >= 0) {
        return true;
    }
    if (span_is(value, "opaque") || color_from_name(value, &color->pixel)) {
        color->pixel |= PIXEL_OPAQUE;
        return true;
    }
    const bool bare = (value.size == 6 || value.size == 8) && read_hex(value, color);
    color->lacks_hash = bare;
    return bare;
}

bool xpm42_color_read(struct span text, struct xpm_color *color)
{
    text = span_trim(text);
    const bool read = span_starts_with(text, "#") && read_hex(span_skip(text, 1), color);
    color->has_eight = false; /* the format says where the alpha is */
    return read;
}

void alpha_vote(struct alpha_votes *votes, const struct xpm_color *color)
{
    if (color->has_eight) {
        const uint32_t first = color->digits >> 24;
        const uint32_t last = color->digits & 0xff;
        votes->extremes += (first % 0xff == 0) - (last % 0xff == 0);
        votes->opaques += (first == 0xff) - (last == 0xff);
        votes->any_first |= first != 0;
    }
}

uint32_t xpm_color_pixel(const struct xpm_color *color, const struct alpha_votes *votes)
{
    if (!color->has_eight || (votes->extremes ? votes->extremes : votes->opaques) <= 0) {
        return color->pixel;
    }
    if (!votes->any_first) { /* MiniLibX draws 00 as opaque */
        return PIXEL_OPAQUE | color->digits;
    }
    return color->digits >> 24 ? color->digits : 0;
}
