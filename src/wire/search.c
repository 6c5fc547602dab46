/*
 * Chooses the runs of a row. It is a Viterbi search: each cell is left as it is, or painted with
 * one of the four brushes that have lately done best, one in each lane of a vector.
 */

#include "wire/plan.h"

enum { LEAVE = QUAD, LANE_BITS = 7 };
enum { INKS_FRONT = 1, INKS_BACK = 2, STARTS_RUN = 4 }; /* a step's flags */
enum { LONGEST_GAP = 6 }; /* of cells that need nothing, and that a run might still cross */

/* In bytes. */
static const float MOVE = 5;
static const float PEN = 17;
static const float BLOCK = 3;

static const float NEVER = 1e30F;

struct lanes {
    quad brushes;
    quad foregrounds;
    quad backgrounds;
    quad_float inking; /* what using the foreground adds: NEVER if there is none */
    quad_float entry;  /* the cost of starting a run */
    quad_float cost;   /* of the row so far, beyond that of the best way */
};

/* Compilers make one instruction of this. */
static inline quad_float least(quad_float a, quad_float b)
{
    quad_float result;
    for (int i = 0; i < QUAD; i++) {
        result[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return result;
}

/* Numbers the lanes in the values' last bits, so that the least value also says where it is. */
static inline quad_float numbered(quad_float values, quad numbers)
{
    return (quad_float)(((quad)values & ~(uint32_t)LANE_BITS) | numbers);
}

/* In every lane. */
static inline quad_float least_of(quad_float values)
{
    values = least(values, (quad_float){values[1], values[0], values[3], values[2]});
    return least(values, (quad_float){values[2], values[3], values[0], values[1]});
}

/* Puts a brush in the lane that is doing worst, unless a lane has it. */
static inline void offer(struct lanes *lanes, const struct plan *plan, uint32_t id, float lambda)
{
    const struct brush *const brush = &plan->brushes[id];
    const quad_signed held = lanes->brushes == id;
    const quad_float rank =
        numbered(quad_select_float(held, quad_float_of(-1e3F * NEVER), -1 - lanes->cost),
                 (quad){0, 1, 2, 3});
    const quad_signed here = rank == least_of(rank);
    const float entry = lambda * (MOVE + PEN / (float)brush->uses);
    lanes->brushes = quad_select(here, quad_of(id), lanes->brushes);
    lanes->foregrounds =
        quad_select(here, quad_of(plan->inks[brush->foreground].color), lanes->foregrounds);
    lanes->backgrounds =
        quad_select(here, quad_of(plan->inks[brush->background].color), lanes->backgrounds);
    lanes->inking = quad_select_float(here, quad_float_of(brush->foreground == NONE ? NEVER : 0),
                                      lanes->inking);
    lanes->entry = quad_select_float(here, quad_float_of(entry), lanes->entry);
    lanes->cost = quad_select_float(here & ~held, quad_float_of(NEVER), lanes->cost);
}

/* The cost of painting cell `i` with each brush, and which of its two colours that inks. */
static inline quad_float paint_costs(const struct lanes *lanes, const struct task *task, size_t i,
                                     quad *flags)
{
    const uint32_t shape = task->wanted->shapes[i];
    const quad front = quad_of(task->wanted->foregrounds[i]);
    const quad back = quad_of(task->wanted->backgrounds[i]);
    const float front_weight = task->weights[i] * (float)shape_parts(shape);
    const float back_weight = task->weights[i] * (float)task->format->parts - front_weight;
    const quad_float front_inked =
        quad_error(front, lanes->foregrounds) * front_weight + lanes->inking;
    const quad_float front_bare = quad_error(front, lanes->backgrounds) * front_weight;
    const quad_float back_bare = quad_error(back, lanes->backgrounds) * back_weight;
    if (shape & SHAPE_LETTER) {
        *flags = quad_of(INKS_FRONT);
        return (shape & SHAPE_MASK ? front_inked : front_bare) + back_bare + task->lambda;
    }
    const quad_float back_inked =
        quad_error(back, lanes->foregrounds) * back_weight + lanes->inking;
    const quad_float space = front_bare + back_bare + task->lambda;
    const quad_float block =
        least(front_inked, front_bare) + least(back_inked, back_bare) + BLOCK * task->lambda;
    *flags = (quad)((block < space) & (((front_inked < front_bare) & INKS_FRONT) |
                                       ((back_inked < back_bare) & INKS_BACK)));
    return least(space, block);
}

static void search_forward(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    struct lanes lanes = {.cost = quad_float_of(NEVER), .entry = quad_float_of(NEVER)};
    for (size_t i = first; i < end; i++) {
        if (plan->choices[i] != NONE) {
            offer(&lanes, plan, plan->choices[i], task->lambda);
        }
        quad flags;
        const quad_float cost =
            least(lanes.cost, lanes.entry) + paint_costs(&lanes, task, i, &flags);
        /* The 1 keeps a numbered zero from being a denormal, which is slow. */
        const quad_float leave = quad_float_of(task->errors[i] * task->weights[i] + 1);
        const quad_float best = least(least_of(numbered(cost + 1, (quad){0, 1, 2, 3})),
                                      numbered(leave, quad_of(LEAVE)));
        plan->steps[i - first] = (struct step){
            .brushes = lanes.brushes,
            .flags = flags | (quad)((lanes.entry < lanes.cost) & STARTS_RUN),
            .best = ((quad)best)[0] & LANE_BITS,
        };
        lanes.cost = cost + 1 - best;
    }
}

static void search_back(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    const uint32_t full_mask = format_full_mask(task->format);
    uint32_t lane = LEAVE;
    for (size_t i = end; i-- > first;) {
        const struct step *const step = &plan->steps[i - first];
        lane = lane == LEAVE ? step->best : lane;
        if (lane == LEAVE) {
            plan->choices[i] = NONE;
            continue;
        }
        const uint32_t flags = step->flags[lane];
        const uint32_t shape = task->wanted->shapes[i];
        const uint32_t inked = (flags & INKS_FRONT ? shape : 0) | (flags & INKS_BACK ? ~shape : 0);
        plan->choices[i] = step->brushes[lane];
        plan->masks[i] = (uint8_t)(inked & full_mask);
        lane = flags & STARTS_RUN ? LEAVE : lane;
    }
}

/* Searches each stretch that has cells worth painting. Text keeps its own, exact brushes. */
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
        search_back(plan, task, first, last + 1);
        first = last;
    }
}
