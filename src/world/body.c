#include "world/body.h"

#include "base/util.h"

/* Along one axis: a body's cell, and the nearer neighbour, which is the only one it can touch. */
struct side {
    int32_t cell;
    int32_t beyond;
    double line; /* between the two */
    double away; /* 1 or -1: from the line into the cell */
};

static struct side nearer_side(double coordinate)
{
    const int32_t cell = (int32_t)coordinate;
    if (coordinate - cell < 0.5) {
        return (struct side){cell, cell - 1, cell, 1};
    }
    return (struct side){cell, cell + 1, cell + 1, -1};
}

bool obstacles_allow_sight(struct obstacles obstacles, struct vec from, struct vec to)
{
    struct hit hit;
    const struct ray ray = {from, vec_sub(to, from)};
    return !grid_look(obstacles.grid, obstacles.openings, ray, 1, &hit, NULL);
}

bool obstacles_allow_shot(struct obstacles obstacles, struct vec from, struct vec to)
{
    struct hit hit;
    const struct ray ray = {from, vec_sub(to, from)};
    return !grid_trace(obstacles.grid, obstacles.openings, ray, 1, &hit);
}

static void rebound(struct body *body, const struct material *material, struct vec normal)
{
    const double approach = -vec_dot(body->velocity, normal);
    if (approach > 0) {
        body->velocity =
            vec_add(body->velocity, vec_scale(normal, approach * (1 + material->bounce)));
    }
}

/* A circle rolls off a corner that juts out, so a doorway need not be met dead centre. */
static void round_corner(struct body *body, const struct material *material, struct side x,
                         struct side y)
{
    const struct vec corner = {x.line, y.line};
    if (!circles_touch(body->position, corner, material->radius)) {
        return;
    }
    const struct vec gap = vec_sub(body->position, corner);
    const struct vec normal =
        vec_normalize(vec_dot(gap, gap) > 0 ? gap : (struct vec){x.away, y.away});
    body->position = vec_add(corner, vec_scale(normal, material->radius));
    rebound(body, material, normal);
}

void body_keep_clear(struct body *body, const struct material *material, struct obstacles obstacles)
{
    const struct side x = nearer_side(body->position.x);
    const struct side y = nearer_side(body->position.y);
    const struct grid *const grid = obstacles.grid;
    if (grid_is_floor(grid, x.beyond, y.cell) && grid_is_floor(grid, x.cell, y.beyond) &&
        grid_is_floor(grid, x.beyond, y.beyond) && grid_is_floor(grid, x.cell, y.cell)) {
        body->clear_corner = (struct vec){x.line, y.line};
        return;
    }
    body->clear_corner = (struct vec){0, 0};

    const bool blocked_x = obstacles_block(obstacles, x.beyond, y.cell);
    const bool blocked_y = obstacles_block(obstacles, x.cell, y.beyond);
    if (blocked_x && fabs(body->position.x - x.line) < material->radius) {
        body->position.x = x.line + x.away * material->radius;
        rebound(body, material, (struct vec){x.away, 0});
    }
    if (blocked_y && fabs(body->position.y - y.line) < material->radius) {
        body->position.y = y.line + y.away * material->radius;
        rebound(body, material, (struct vec){0, y.away});
    }
    if (!blocked_x && !blocked_y && obstacles_block(obstacles, x.beyond, y.beyond)) {
        round_corner(body, material, x, y);
    }
}

void body_move_with_care(struct body *body, const struct material *material,
                         struct obstacles obstacles)
{
    /* A part is shorter than the radius, so the centre never enters an obstacle. */
    const struct vec stride = body_stride(body);
    const int32_t parts = 1 + (int32_t)((fabs(stride.x) + fabs(stride.y)) / material->radius);
    for (int32_t part = 0; part < parts; part++) {
        body->position = vec_add(body->position, vec_scale(body_stride(body), 1.0 / parts));
        body_keep_clear(body, material, obstacles);
    }
}

bool body_overlaps_cell(const struct body *body, const struct material *material, int32_t x,
                        int32_t y)
{
    const struct vec nearest = {CLAMP(body->position.x, x, x + 1.0),
                                CLAMP(body->position.y, y, y + 1.0)};
    return circles_touch(body->position, nearest, material->radius);
}
