/* Sorts a frame's colours into inks, and its cells into brushes. */

#include <math.h>

#include "base/util.h"
#include "wire/plan.h"

enum { KEY_EXACT = 1 << 30 };

/*
 * Like colours share a box of a lattice. Its axes are brightness and two of hue, for a texture's
 * shades lie along the first, and would cross three times as many boxes of red, green and blue.
 */
static inline quad lattice_keys(quad colors, float boxes_per_level)
{
    const quad_signed red = (quad_signed)(colors >> 16);
    const quad_signed green = (quad_signed)(colors >> 8 & 0xff);
    const quad_signed blue = (quad_signed)(colors & 0xff);
    const quad_signed axes[] = {red + green + blue, red - blue, red + blue - green - green};
    const float scales[] = {0.577F, 0.707F * P[1], 0.408F * P[1]};
    quad keys = {0};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        const quad_float along = __builtin_convertvector(axes[i], quad_float);
        const quad_float box = along * (scales[i] * boxes_per_level) + 512.5F;
        keys = keys << 10 | (quad) __builtin_convertvector(box, quad_signed);
    }
    return keys;
}

static inline uint32_t first_slot(const struct plan *plan, uint32_t key)
{
    return key * 0x9e3779b1U >> (32 - plan->index_bits);
}

static inline uint32_t next_slot(const struct plan *plan, uint32_t slot)
{
    return (slot + 1) & ((1U << plan->index_bits) - 1);
}

static inline uint32_t add_to_ink(struct plan *plan, uint32_t key, uint32_t color)
{
    uint32_t slot = first_slot(plan, key);
    uint32_t id = plan->ink_index[slot];
    while (id != NONE && plan->inks[id].key != key) {
        slot = next_slot(plan, slot);
        id = plan->ink_index[slot];
    }
    if (id == NONE) {
        id = plan->ink_index[slot] = ++plan->ink_count;
        plan->inks[id] = (struct ink){.key = key, .color = color};
    }
    plan->inks[id].sum += color_term(color);
    return id;
}

static inline uint32_t add_to_brush(struct plan *plan, uint32_t foreground, uint32_t background)
{
    uint32_t slot = first_slot(plan, foreground * 40503 + background);
    uint32_t id = plan->brush_index[slot];
    while (id != NONE && (plan->brushes[id].foreground != foreground ||
                          plan->brushes[id].background != background)) {
        slot = next_slot(plan, slot);
        id = plan->brush_index[slot];
    }
    if (id == NONE) {
        id = plan->brush_index[slot] = ++plan->brush_count;
        plan->brushes[id] = (struct brush){.foreground = foreground, .background = background};
    }
    plan->brushes[id].uses++;
    return id;
}

/* Leaves each cell's background ink in `closest`. */
static void mix_inks(struct plan *plan, const struct task *task)
{
    const struct picture wanted = *task->wanted;
    const bool lossy = task->lambda > 0;
    const float per_part = task->lambda / (float)task->format->parts;
    const float boxes_per_level = 1 / MAX(P[0] * sqrtf(per_part), 1);
    for (size_t first = 0, count = task->format->cells; first < count; first += QUAD) {
        const quad fronts = quad_load(wanted.foregrounds + first);
        const quad backs = quad_load(wanted.backgrounds + first);
        const quad_signed exact = (quad_load(wanted.shapes + first) & SHAPE_EXACT) != 0;
        quad front_keys = fronts | KEY_EXACT;
        quad back_keys = backs | KEY_EXACT;
        if (lossy) {
            front_keys = quad_select(exact, front_keys, lattice_keys(fronts, boxes_per_level));
            back_keys = quad_select(exact, back_keys, lattice_keys(backs, boxes_per_level));
        }
        for (size_t lane = 0, i = first; lane < QUAD; lane++, i++) {
            plan->closest[i] = NONE;
            if (task->errors[i] * task->weights[i] > task->lambda * P[2]) {
                plan->front_inks[i] = add_to_ink(plan, front_keys[lane], fronts[lane]);
                plan->closest[i] = add_to_ink(plan, back_keys[lane], backs[lane]);
            }
        }
    }
}

static void mix_brushes(struct plan *plan, const struct task *task)
{
    for (size_t i = 0, count = task->format->cells; i < count; i++) {
        const uint32_t back = plan->closest[i];
        const uint32_t front = plan->front_inks[i];
        if (back == NONE) {
            continue;
        }
        /* The commoner ink goes behind, where more brushes will share it. */
        const uint32_t shape = task->wanted->shapes[i];
        const float lead = plan->inks[front].sum[3] - plan->inks[back].sum[3];
        const bool swap = ((shape & SHAPE_LETTER) == 0) & ((lead > 0) | ((lead == 0) & (front < back)));
        const bool plain = (front == back) & (shape >> SHAPE_GLYPH_SHIFT == 0);
        const uint32_t behind = swap ? front : back;
        plan->closest[i] = add_to_brush(plan, plain ? NONE : front ^ back ^ behind, behind);
        plan->masks[i] = (uint8_t)(plain ? 0 : (swap ? ~shape : shape) & ((1U << task->format->parts) - 1));
    }
}

void plan_mix(struct plan *plan, const struct task *task)
{
    memset(plan->ink_index, 0, sizeof(uint32_t) << plan->index_bits);
    memset(plan->brush_index, 0, sizeof(uint32_t) << plan->index_bits);
    plan->ink_count = plan->brush_count = plan->run_count = 0;
    mix_inks(plan, task);
    mix_brushes(plan, task);
    for (struct ink *ink = plan->inks + 1; ink <= plan->inks + plan->ink_count; ink++) {
        if (!(ink->key & KEY_EXACT) && !task->format->few_colors) {
            ink->color = sum_mean(ink->sum);
        }
        ink->sum = (color_sum){0};
    }
}
