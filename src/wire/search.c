/*
 * Chooses the runs of each row: a Viterbi search over leaving a cell as it is, or painting it with
 * one of four brushes, which are those that have lately suited the row best.
 */

#include <stdlib.h>

#include "base/util.h"
#include "wire/plan.h"

enum { LEAVE = QUAD, TOOK_FRONT = 1, TOOK_BACK = 2, STARTS_RUN = 4 };

static const float NEVER = 1e30F;

/* How each brush came to a cell, and which way was best. */
struct step {
    quad brushes;
    quad flags;
    uint32_t best; /* a lane, or LEAVE */
};

struct lanes {
    quad brushes;
    quad foregrounds;
    quad backgrounds;
    quad_float no_foreground; /* NEVER for a brush that has none */
    quad_float entry;         /* the cost of starting a run */
    quad_float cost;          /* of the row so far, beyond the best way's */
};

bool plan_init(struct plan *plan, const struct format *format)
{
    const size_t cells = format->cells + QUAD;
    *plan = (struct plan){.index_bits = 4};
    while ((size_t)1 << plan->index_bits < 3 * cells) {
        plan->index_bits++;
    }
    plan->inks = calloc(2 * cells, sizeof *plan->inks);
    plan->brushes = calloc(cells, sizeof *plan->brushes);
    plan->runs = calloc(cells, sizeof *plan->runs);
    plan->ink_index = malloc(sizeof(uint32_t) << plan->index_bits);
    plan->brush_index = malloc(sizeof(uint32_t) << plan->index_bits);
    plan->front_inks = calloc(cells, sizeof(uint32_t));
    plan->closest = calloc(cells, sizeof(uint32_t));
    plan->chosen = calloc(cells + (size_t)format->columns, sizeof(uint32_t));
    plan->masks = malloc(cells);
    plan->steps = calloc((size_t)format->columns, sizeof *plan->steps);
    return true;
}

void plan_free(struct plan *plan)
{
    (void)plan;
}

static inline quad_float least(quad_float a, quad_float b)
{
    return __builtin_ia32_minps(a, b);
}

static inline quad_float most(quad_float a, quad_float b)
{
    return __builtin_ia32_maxps(a, b);
}

static inline quad_float floats_of(float value)
{
    return (quad_float){value, value, value, value};
}

static inline quad_float across(quad_float (*pick)(quad_float, quad_float), quad_float values)
{
    values = pick(values, __builtin_shufflevector(values, values, 1, 0, 3, 2));
    return pick(values, __builtin_shufflevector(values, values, 2, 3, 0, 1));
}

/* Puts a brush in the lane that is doing worst, unless a lane has it. */
static inline void offer(struct lanes *lanes, const struct plan *plan, uint32_t id, float lambda)
{
    const struct brush *const brush = &plan->brushes[id];
    const quad_float rank = most(lanes->cost * (quad_float){1, 1.001F, 1.002F, 1.003F} + (quad_float){0, 0.001F, 0.002F, 0.003F}, (quad_float)((lanes->brushes == id) & (quad_signed)floats_of(3e38F)));
    const quad_signed here = rank == across(most, rank);
    const quad_signed fresh = here & (lanes->brushes != id);
    const float entry = lambda * (P[3] + P[4] / (float)brush->uses);
    lanes->brushes = quad_select(here, quad_of(id), lanes->brushes);
    lanes->foregrounds = quad_select(here, quad_of(plan->inks[brush->foreground].color), lanes->foregrounds);
    lanes->backgrounds = quad_select(here, quad_of(plan->inks[brush->background].color), lanes->backgrounds);
    lanes->no_foreground = (quad_float)quad_select(here, (quad)floats_of(brush->foreground ? 0 : NEVER), (quad)lanes->no_foreground);
    lanes->entry = (quad_float)quad_select(here, (quad)floats_of(entry), (quad)lanes->entry);
    lanes->cost = (quad_float)quad_select(fresh, (quad)floats_of(NEVER), (quad)lanes->cost);
}

/* The cost of painting cell `i` with each brush. */
static inline quad_float paint_costs(const struct lanes *lanes, const struct task *task, size_t i,
                                     quad *flags)
{
    const uint32_t shape = task->wanted->shapes[i];
    const quad front = quad_of(task->wanted->foregrounds[i]);
    const quad back = quad_of(task->wanted->backgrounds[i]);
    const float front_weight = task->weights[i] * (float)shape_parts(shape);
    const float back_weight = task->weights[i] * (float)task->format->parts - front_weight;
    const quad_float front_as_ink = quad_error(front, lanes->foregrounds) * front_weight + lanes->no_foreground;
    const quad_float front_as_paper = quad_error(front, lanes->backgrounds) * front_weight;
    const quad_float back_as_paper = quad_error(back, lanes->backgrounds) * back_weight;
    if (shape & SHAPE_LETTER) {
        *flags = quad_of(shape & 1 ? TOOK_FRONT : 0);
        return (shape & 1 ? front_as_ink : front_as_paper) + back_as_paper + task->lambda;
    }
    const quad_float back_as_ink = quad_error(back, lanes->foregrounds) * back_weight + lanes->no_foreground;
    const quad_float space = front_as_paper + back_as_paper + task->lambda;
    const quad_float block = least(front_as_ink, front_as_paper) + least(back_as_ink, back_as_paper) + 3 * task->lambda;
    *flags = (quad)((block < space) & (((front_as_ink < front_as_paper) & TOOK_FRONT) | ((back_as_ink < back_as_paper) & TOOK_BACK)));
    return least(space, block);
}

static void search_forward(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    struct lanes lanes = {.cost = floats_of(NEVER), .entry = floats_of(NEVER)};
    struct step *step = plan->steps;
    const size_t columns = (size_t)task->format->columns;
    for (size_t i = first; i < end; i++, step++) {
        const uint32_t below = plan->chosen[i + columns];
        if (P[5] > 0 && below != NONE) {
            offer(&lanes, plan, below, task->lambda);
            lanes.cost = least(lanes.cost, (quad_float)quad_select(lanes.brushes == below, (quad)floats_of(task->lambda * P[5]), (quad)floats_of(NEVER)));
        }
        if (plan->closest[i] != NONE) {
            offer(&lanes, plan, plan->closest[i], task->lambda);
        }
        quad flags;
        const quad_float paint = paint_costs(&lanes, task, i, &flags);
        const quad_float cost = least(lanes.cost, lanes.entry) + paint;
        const quad_float best = least(across(least, cost), floats_of(task->errors[i] * task->weights[i]));
        step->brushes = lanes.brushes;
        step->flags = flags | (quad)((lanes.entry < lanes.cost) & STARTS_RUN);
        step->best = (uint32_t)__builtin_ctz((uint32_t)__builtin_ia32_movmskps((quad_float)(cost == best)) | 1 << LEAVE);
        lanes.cost = cost - best;
    }
}

static void search_back(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    const uint32_t full = (1U << task->format->parts) - 1;
    uint32_t lane = LEAVE;
    for (size_t i = end; i-- > first;) {
        const struct step *const step = &plan->steps[i - first];
        lane = lane == LEAVE ? step->best : lane;
        if (lane == LEAVE) {
            continue;
        }
        const uint32_t flags = step->flags[lane];
        const uint32_t mask = task->wanted->shapes[i];
        plan->chosen[i] = step->brushes[lane];
        plan->masks[i] = (uint8_t)(((flags & TOOK_FRONT ? mask : 0) | (flags & TOOK_BACK ? ~mask : 0)) & full);
        if (flags & STARTS_RUN || i == first || step[-1].brushes[lane] != step->brushes[lane] || (P[5] > 0 && plan->chosen[i + (size_t)task->format->columns] == step->brushes[lane] && 0)) {
            lane = LEAVE;
        }
    }
}

/* Searches each stretch of the row that has cells worth painting, apart from any text. */
static void search_row(struct plan *plan, const struct task *task, size_t first, size_t end)
{
    const uint32_t *const shapes = task->wanted->shapes;
    for (size_t i = first; i < end; i++) {
        if (shapes[i] & SHAPE_EXACT) {
            plan->chosen[i] = plan->closest[i];
        } else if (plan->closest[i] != NONE) {
            size_t last = i;
            for (size_t j = i; j < end && j - last < 6 && !(shapes[j] & SHAPE_EXACT); j++) {
                last = plan->closest[j] != NONE ? j : last;
            }
            search_forward(plan, task, i, last + 1);
            search_back(plan, task, i, last + 1);
            i = last;
        }
    }
}

static void link_runs(struct plan *plan, const uint32_t *chosen, int32_t columns, int32_t y)
{
    for (int32_t end = columns, x = columns - 1; x >= 0; x--) {
        if (x > 0 && chosen[x - 1] == chosen[x]) {
            continue;
        }
        if (chosen[x] != NONE) {
            struct brush *const brush = &plan->brushes[chosen[x]];
            plan->runs[++plan->run_count] = (struct run){(uint16_t)x, (uint16_t)y, (uint32_t)(end - x), brush->first_run};
            brush->first_run = plan->run_count;
        }
        end = x;
    }
}

void plan_search(struct plan *plan, const struct task *task)
{
    const size_t columns = (size_t)task->format->columns;
    memset(plan->chosen, 0, task->format->cells * sizeof(uint32_t));
    for (int32_t y = task->format->rows - 1; y >= 0; y--) {
        const size_t first = (size_t)y * columns;
        if (task->lambda > 0) {
            search_row(plan, task, first, first + columns);
        }
        link_runs(plan, (task->lambda > 0 ? plan->chosen : plan->closest) + first, task->format->columns, y);
    }
}
