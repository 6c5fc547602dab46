/* Sorts a frame's colours into clusters, and gives each changed cell its closest pair. */

#include <math.h>

#include "wire/plan.h"

/* A cluster's key is its one colour, or one of these and a box of that lattice. */
static const uint32_t COARSE_LATTICE = 1U << 30;
static const uint32_t FINE_LATTICE = 1U << 31; /* for where an error counts most */

static const float FINER = 4;
static const float WORTH_A_LOOK = 1.2F; /* in bytes: a smaller error is not worth a pair, */
static const float WORTH_A_SPLIT = 4;   /* nor a split that saves less a second colour */

/*
 * The lattices' axes are brightness and two of hue. A texture's shades lie along the first, and
 * would cross three times as many boxes of red, green and blue.
 */
static inline quad lattice_box(quad colors, quad_float boxes_per_level)
{
    static const float AXIS_SCALES[] = {0.577F, 0.6F, 0.347F};
    const quad red = colors >> 16;
    const quad green = colors >> 8 & 0xff;
    const quad blue = colors & 0xff;
    const quad axes[] = {red + green + blue, red - blue, red + blue - green - green};
    quad box = {0};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        box = box << 10 |
              quad_truncate(quad_to_float(axes[i]) * AXIS_SCALES[i] * boxes_per_level + 512.5F);
    }
    return box;
}

/* The side of a coarse box, in levels, as fitted on real maps. */
static float box_side(const struct task *task)
{
    const float root = sqrtf(task->lambda / (float)task->format->parts);
    return 1.8F * root + 6 * sqrtf(root);
}

static inline quad cluster_keys(const struct task *task, size_t first, quad colors, float side)
{
    if (task->lambda == 0) {
        return colors;
    }
    quad_float weights;
    memcpy(&weights, task->weights + first, sizeof weights);
    const quad_signed plain = weights >= SMOOTH_WEIGHT;
    const quad_float boxes_per_level = quad_select_float(
        plain, quad_float_of(1 / MAX(side / FINER, 1)), quad_float_of(1 / MAX(side, 1)));
    const quad lattice = quad_select(plain, quad_of(FINE_LATTICE), quad_of(COARSE_LATTICE));
    const quad_signed exact = (quad_load(task->wanted->shapes + first) & SHAPE_EXACT) != 0;
    return quad_select(exact, colors, lattice | lattice_box(colors, boxes_per_level));
}

/* Gives the cells whose two colours hardly matter their mean instead, so that more share a pair. */
static inline void flatten_faint(const struct task *task, size_t first, quad *fronts, quad *backs)
{
    const quad shapes = quad_load(task->wanted->shapes + first);
    const quad_float area = overlaps(task->format, shapes, shapes);
    const quad_float share = area / (float)task->format->parts;
    quad_float weights;
    memcpy(&weights, task->weights + first, sizeof weights);
    const quad_float saved = quad_error(*fronts, *backs) * area * (1 - share) * weights;
    const quad_signed faint = (saved < WORTH_A_SPLIT * task->lambda) & (shapes <= SHAPE_MASK);
    const quad mean = quad_mix(*backs, *fronts, quad_truncate(share * (float)COLOR_WHOLE));
    *fronts = quad_select(faint, mean, *fronts);
    *backs = quad_select(faint, mean, *backs);
}

static void clear_index(struct plan *plan)
{
    memset(plan->index, 0, sizeof *plan->index << plan->index_bits);
}

static inline uint32_t first_slot(const struct plan *plan, uint32_t key)
{
    return key * 0x9e3779b1U >> (32 - plan->index_bits);
}

static inline uint32_t next_slot(const struct plan *plan, uint32_t slot)
{
    return (slot + 1) & ((1U << plan->index_bits) - 1);
}

static inline uint32_t add_to_cluster(struct plan *plan, uint32_t key, uint32_t color)
{
    uint32_t slot = first_slot(plan, key);
    while (plan->index[slot] != NONE && plan->clusters[plan->index[slot]].key != key) {
        slot = next_slot(plan, slot);
    }
    if (plan->index[slot] == NONE) {
        plan->index[slot] = ++plan->cluster_count;
        plan->clusters[plan->cluster_count] = (struct cluster){.key = key, .color = color};
    }
    plan->clusters[plan->index[slot]].sum += color_term(color);
    return plan->index[slot];
}

static inline uint32_t add_to_pair(struct plan *plan, uint32_t foreground, uint32_t background)
{
    uint32_t slot = first_slot(plan, foreground * 40503 + background);
    while (plan->index[slot] != NONE && (plan->pairs[plan->index[slot]].foreground != foreground ||
                                         plan->pairs[plan->index[slot]].background != background)) {
        slot = next_slot(plan, slot);
    }
    if (plan->index[slot] == NONE) {
        plan->index[slot] = ++plan->pair_count;
        plan->pairs[plan->pair_count] =
            (struct pair){.foreground = foreground, .background = background};
    }
    plan->pairs[plan->index[slot]].uses++;
    return plan->index[slot];
}

/* Leaves each cell's background cluster in `choices`. */
static void find_clusters(struct plan *plan, const struct task *task)
{
    const float side = box_side(task);
    const float negligible = task->lambda * WORTH_A_LOOK;
    clear_index(plan);
    for (size_t first = 0, count = task->format->cells; first < count; first += QUAD) {
        quad_store(plan->choices + first, quad_of(NONE));
        const float *const errors = task->errors + first;
        if ((errors[0] + errors[1]) + (errors[2] + errors[3]) == 0) {
            continue;
        }
        quad fronts = quad_load(task->wanted->foregrounds + first);
        quad backs = quad_load(task->wanted->backgrounds + first);
        if (task->lambda > 0 && !task->format->few_colors) {
            flatten_faint(task, first, &fronts, &backs);
        }
        const quad front_keys = cluster_keys(task, first, fronts, side);
        const quad back_keys = cluster_keys(task, first, backs, side);
        for (size_t lane = 0, i = first; lane < QUAD; lane++, i++) {
            if (task->errors[i] * (task->lambda > 0 ? task->weights[i] : 1) > negligible) {
                plan->front_clusters[i] = add_to_cluster(plan, front_keys[lane], fronts[lane]);
                plan->choices[i] = add_to_cluster(plan, back_keys[lane], backs[lane]);
            }
        }
    }
}

static void find_pairs(struct plan *plan, const struct task *task)
{
    const uint32_t full_mask = task->format->full_mask;
    /* Without colour, changing places would take reverse video. */
    const uint32_t fixed = task->format->depth == CUB3D_DEPTH_MONO ? SHAPE_LETTER : 0;
    clear_index(plan);
    for (size_t i = 0, count = task->format->cells; i < count; i++) {
        const uint32_t front = plan->front_clusters[i];
        const uint32_t back = plan->choices[i];
        const uint32_t shape = task->wanted->shapes[i] | fixed;
        if (back == NONE) {
            continue;
        }
        /* The commoner cluster goes behind, where more pairs will share it. */
        const float lead = sum_weight(plan->clusters[front].sum - plan->clusters[back].sum) +
                           (front < back ? 0.5F : 0);
        const bool swap = !(shape & SHAPE_LETTER) && lead > 0 &&
                          task->format->blocks[(shape & SHAPE_MASK) ^ full_mask].size;
        const bool space = front == back && shape >> SHAPE_GLYPH_SHIFT == 0;
        const uint32_t behind = swap ? front : back;
        plan->choices[i] = add_to_pair(plan, space ? NONE : front + back - behind, behind);
        plan->masks[i] = (uint8_t)(space ? 0 : (shape & SHAPE_MASK) ^ (swap ? full_mask : 0));
    }
}

void plan_cluster(struct plan *plan, const struct task *task)
{
    find_clusters(plan, task);
    find_pairs(plan, task);
    for (uint32_t id = 1; id <= plan->cluster_count; id++) {
        struct cluster *const cluster = &plan->clusters[id];
        cluster->color = cluster_blends(cluster, task) ? sum_mean(cluster->sum) : cluster->color;
        cluster->sum = (color_sum){0};
    }
}
