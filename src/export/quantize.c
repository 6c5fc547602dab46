#include "export/quantize.h"

#include <stdbool.h>

struct group {
    uint32_t **colors;
    size_t count;
    uint32_t mean;
    double error;    /* the sum of squares in the channel that varies most */
    uint32_t shift;  /* of that channel */
    uint32_t middle; /* its mean, rounded down */
};

static struct group group_of(uint32_t **colors, size_t count)
{
    struct group group = {colors, .count = count};
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        uint64_t sum = 0;
        uint64_t squares = 0;
        for (size_t i = 0; i < count; i++) {
            const uint32_t value = *colors[i] >> shift & 0xff;
            sum += value;
            squares += (uint64_t)value * value;
        }
        const uint32_t mean = (uint32_t)((sum + count / 2) / count);
        const double error = (double)squares - (double)sum * (double)sum / (double)count;
        group.mean |= mean << shift;
        const bool is_even = sum == mean * count && squares == sum * mean; /* exactly */
        if (!is_even && error > group.error) {
            group.error = error;
            group.shift = shift;
            group.middle = (uint32_t)(sum / count);
        }
    }
    return group;
}

/* Moves the colours up to the middle to the front, and returns how many: never none, nor all. */
static size_t partition(const struct group *group)
{
    size_t low = 0;
    for (size_t i = 0; i < group->count; i++) {
        uint32_t *const color = group->colors[i];
        if ((*color >> group->shift & 0xff) <= group->middle) {
            group->colors[i] = group->colors[low];
            group->colors[low++] = color;
        }
    }
    return low;
}

uint32_t quantize(uint32_t **colors, size_t count, uint32_t most,
                  uint32_t table[QUANTIZE_MAX_COLORS])
{
    if (!count) {
        return 0;
    }
    struct group groups[QUANTIZE_MAX_COLORS] = {group_of(colors, count)};
    uint32_t size = 1;
    while (size < most) {
        struct group *worst = groups;
        for (uint32_t i = 1; i < size; i++) {
            worst = groups[i].error > worst->error ? &groups[i] : worst;
        }
        if (worst->error == 0) {
            break;
        }
        const size_t low = partition(worst);
        groups[size++] = group_of(worst->colors + low, worst->count - low);
        *worst = group_of(worst->colors, low);
    }
    for (uint32_t index = 0; index < size; index++) {
        table[index] = groups[index].mean;
        for (size_t i = 0; i < groups[index].count; i++) {
            *groups[index].colors[i] = index;
        }
    }
    return size;
}
