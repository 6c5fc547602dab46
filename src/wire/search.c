/*
 * Chooses the runs of a row. It is a Viterbi search: each cell is left as it is, or painted with
 * one of the four pairs that have lately done best, one in each lane of a vector.
 */

#include "wire/plan.h"

enum { LEAVE = QUAD, LANE_BITS = 7 };
enum { STARTS_RUN = MASK_LIMIT }; /* added to a step's mask */
enum { LONGEST_GAP = 6 };         /* of cells that need nothing, and that a run might still cross */

/* In bytes. */
static const float MOVE = 6;
static const float COLOR = 17;
static const float BLOCK = 3;

static const float NEVER = 1e30F;

struct lanes {
    quad pairs;
    quad foregrounds;
    quad backgrounds;
    quad_float foreground_cost; /* what using the foreground adds: NEVER if there is none */
    quad_float entry;           /* the cost of starting a run */
    quad_float cost;            /* of the row so far, beyond that of the best way */
};

/* Numbers the lanes in the values' last bits, so that the least value also says where it is. */
static inline quad_float numbered(quad_float values, quad numbers)
{
    return (quad_float)(((quad)values & ~(uint32_t)LANE_BITS) | numbers);
}

/* In every lane. */
static inline quad_float least_of(quad_float values)
{
    values = quad_least(values, (quad_float){values[1], values[0], values[3], values[2]});
    return quad_least(values, (quad_float){values[2], values[3], values[0], values[1]});
}

/* Puts a pair in the lane that is doing worst, unless a lane has it. */
static inline void offer(struct lanes *lanes, const struct plan *plan, uint32_t id, float lambda)
{
    const struct pair *const pair = &plan->pairs[id];
    const quad_signed held = lanes->pairs == id;
    const quad_float rank =
        numbered(quad_select_float(held, quad_float_of(-1e3F * NEVER), -1 - lanes->cost),
                 (quad){0, 1, 2, 3});
    const quad_signed here = rank == least_of(rank);
    const float entry = lambda * (MOVE + COLOR / (float)pair->uses);
    lanes->pairs = quad_select(here, quad_of(id), lanes->pairs);
    lanes->foregrounds =
        quad_select(here, quad_of(plan->clusters[pair->foreground].color), lanes->foregrounds);
    lanes->backgrounds =
        quad_select(here, quad_of(plan->clusters[pair->background].color), lanes->backgrounds);
    lanes->foreground_cost = quad_select_float(
        here, quad_float_of(pair->foreground == NONE ? NEVER : 0), lanes->foreground_cost);
    lanes->entry = quad_select_float(here, quad_float_of(entry), lanes->entry);
    lanes->cost = quad_select_float(here & ~held, quad_float_of(NEVER), lanes->cost);
}

/* A colour in each lane, made ready for sum_error. */
struct terms {
    quad_float blue;
    quad_float green;
    quad_float red;
    quad_float square;
};

static inline struct terms terms_of(quad colors)
{
    const quad_float blue = quad_to_float(colors & 0xff);
    const quad_float green = quad_to_float(colors >> 8 & 0xff);
    const quad_float red = quad_to_float(colors >> 16);
    return (struct terms){-2 * blue, -2 * green, -2 * red, blue * blue + green * green + red * red};
}

static inline quad_float lane_errors(struct terms terms, color_sum sum)
{
    return (terms.blue * sum[0] + terms.green * sum[1]) +
           (terms.red * sum[2] + terms.square * sum[3]);
}

/* The best block so far in each lane, and what it adds to the error of a space. */
struct choice {
    quad_float added;
    quad masks;
};

static inline void consider(struct choice *choice, quad_float added, uint32_t mask)
{
    choice->masks = quad_select(added < choice->added, quad_of(mask), choice->masks);
    choice->added = quad_least(added, choice->added);
}

/* The cost of painting cell `i` with each pair, and the mask that suits the pair best. */
static inline quad_float paint_costs(const struct lanes *lanes, const struct task *task, size_t i,
                                     quad *masks)
{
    const struct format *const format = task->format;
    const struct picture *const wanted = task->wanted;
    const struct terms front = terms_of(lanes->foregrounds);
    const struct terms back = terms_of(lanes->backgrounds);
    const struct terms change = {front.blue - back.blue, front.green - back.green,
                                 front.red - back.red, front.square - back.square};
    const color_sum all = sum_under(format, wanted, i, format->full_mask);
    const float weight = task->weights[i];
    const quad_float space =
        (lane_errors(back, all) - cell_error(format, wanted, wanted, i, all)) * weight +
        task->lambda;

    const uint8_t own = wanted->shapes[i] & SHAPE_MASK;
    if (wanted->shapes[i] & SHAPE_LETTER) {
        *masks = quad_of(own);
        return own ? space + lane_errors(change, sum_under(format, wanted, i, own)) * weight +
                         lanes->foreground_cost
                   : space;
    }
    const struct cub3d_samples *const samples = samples_of(wanted, i);
    const uint8_t *const splits = samples ? samples->best : &own;
    const quad_float whole = lane_errors(change, all);
    struct choice choice = {whole, quad_of(format->full_mask)};
    for (size_t n = 0; n < (samples ? BEST_SPLITS : 1); n++) {
        const quad_float added = lane_errors(change, sum_under(format, wanted, i, splits[n]));
        const uint32_t inverse = splits[n] ^ format->full_mask;
        consider(&choice, added, splits[n]);
        consider(&choice, whole - added + (format->blocks[inverse].size ? 0 : NEVER), inverse);
    }
    const quad_float block =
        choice.added * weight + lanes->foreground_cost + (BLOCK - 1) * task->lambda;
    *masks = choice.masks & (quad)(block < 0);
    return space + quad_least(block, quad_float_of(0));
}

static void search_forward(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    struct lanes lanes = {.cost = quad_float_of(NEVER), .entry = quad_float_of(NEVER)};
    for (size_t i = first; i < end; i++) {
        if (plan->choices[i] != NONE) {
            offer(&lanes, plan, plan->choices[i], task->lambda);
        }
        quad masks;
        const quad_float cost =
            quad_least(lanes.cost, lanes.entry) + paint_costs(&lanes, task, i, &masks);
        /* The 1 keeps a numbered zero from being a denormal, which is slow. */
        const quad_float leave = quad_float_of(task->errors[i] * task->weights[i] + 1);
        const quad_float best = quad_least(least_of(numbered(cost + 1, (quad){0, 1, 2, 3})),
                                           numbered(leave, quad_of(LEAVE)));
        plan->steps[i - first] = (struct step){
            .pairs = lanes.pairs,
            .masks = masks | (quad)((lanes.entry < lanes.cost) & STARTS_RUN),
            .best = ((quad)best)[0] & LANE_BITS,
        };
        lanes.cost = cost + 1 - best;
    }
}

static void search_back(struct plan *plan, size_t first, size_t end)
{
    uint32_t lane = LEAVE;
    for (size_t i = end; i-- > first;) {
        const struct step *const step = &plan->steps[i - first];
        lane = lane == LEAVE ? step->best : lane;
        if (lane == LEAVE) {
            plan->choices[i] = NONE;
            continue;
        }
        plan->choices[i] = step->pairs[lane];
        plan->masks[i] = step->masks[lane] & SHAPE_MASK;
        lane = step->masks[lane] & STARTS_RUN ? LEAVE : lane;
    }
}

/* Searches each stretch that has cells worth painting. Text keeps its own, exact pairs. */
void plan_search_row(struct plan *plan, const struct task *task, size_t first_cell)
{
    const uint32_t *const shapes = task->wanted->shapes;
    const size_t end = first_cell + (size_t)task->format->columns;
    for (size_t first = first_cell; first < end; first++) {
        if (plan->choices[first] == NONE || shapes[first] & SHAPE_EXACT) {
            continue;
        }
        size_t last = first;
        for (size_t i = first; i < end && i - last < LONGEST_GAP && !(shapes[i] & SHAPE_EXACT);
             i++) {
            last = plan->choices[i] == NONE ? last : i;
        }
        search_forward(plan, task, first, last + 1);
        search_back(plan, first, last + 1);
        first = last;
    }
}
