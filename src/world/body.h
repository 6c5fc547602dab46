/* Circles with mass: the one integrator that moves them all, and the walls that stop them. */
#ifndef WORLD_BODY_H
#define WORLD_BODY_H

#include "cub3d/game.h"
#include "scene/grid.h"

static const double TICK_SECONDS = 1.0 / CUB3D_TICKS_PER_SECOND;

/* What all bodies of one kind share. */
struct material {
    double radius; /* under half a cell */
    double mass;
    double friction;
    double bounce; /* the share of its speed into a wall that it gets back */
};

struct body {
    struct vec position;
    struct vec velocity;     /* in cells a second */
    struct vec force;        /* for this tick only */
    struct vec clear_corner; /* of the grid, lately found to have floor all around; or 0, 0 */
};

static inline void body_add_impulse(struct body *body, const struct material *material,
                                    struct vec impulse)
{
    body->velocity = vec_add(body->velocity, vec_scale(impulse, 1 / material->mass));
}

/* A tick's first half: a = (F - friction v) / m and v += a dt. It uses up the force. */
static inline void body_accelerate(struct body *body, const struct material *material)
{
    const struct vec net = vec_sub(body->force, vec_scale(body->velocity, material->friction));
    body_add_impulse(body, material, vec_scale(net, TICK_SECONDS));
    body->force = (struct vec){0, 0};
}

/* The second half is x += v dt, as far as the walls allow. This is v dt. */
static inline struct vec body_stride(const struct body *body)
{
    return vec_scale(body->velocity, TICK_SECONDS);
}

/* What stops a body: walls, and the whole cell of a fence or of a door that is not wide open. */
struct obstacles {
    const struct grid *grid;
    const uint8_t *openings;
};

static inline bool obstacles_block(struct obstacles obstacles, int32_t x, int32_t y)
{
    const enum tile_kind kind = grid_kind(obstacles.grid, x, y);
    if (kind == TILE_DOOR) {
        return obstacles.openings[grid_door_index(obstacles.grid, x, y)] < DOOR_OPEN;
    }
    return !kind_is_floor(kind);
}

/* Whether one point can be seen from another, if only through a fence. */
bool obstacles_allow_sight(struct obstacles obstacles, struct vec from, struct vec to);

/* Whether a shot or a blow can get there. */
bool obstacles_allow_shot(struct obstacles obstacles, struct vec from, struct vec to);

/* Pushes the body, whose centre must be on the floor, out of any obstacle that it overlaps. */
void body_keep_clear(struct body *body, const struct material *material,
                     struct obstacles obstacles);

/* body_move's way among obstacles: in parts too short to jump any, at whatever speed. */
void body_move_with_care(struct body *body, const struct material *material,
                         struct obstacles obstacles);

/* True only if the body is known to touch no obstacle there. */
static inline bool body_has_room_at(const struct body *body, const struct material *material,
                                    struct vec position)
{
    const struct vec offset = vec_sub(position, body->clear_corner);
    const double room = 1 - material->radius;
    return body->clear_corner.x > 0 && fabs(offset.x) < room && fabs(offset.y) < room;
}

/* Makes the stride. Inline, as most strides of most bodies need not look at the grid at all. */
static inline void body_move(struct body *body, const struct material *material,
                             struct obstacles obstacles)
{
    const struct vec next = vec_add(body->position, body_stride(body));
    if (body_has_room_at(body, material, next)) {
        body->position = next;
    } else {
        body_move_with_care(body, material, obstacles);
    }
}

bool body_overlaps_cell(const struct body *body, const struct material *material, int32_t x,
                        int32_t y);

static inline bool circles_touch(struct vec a, struct vec b, double sum_of_radii)
{
    return vec_distance_squared(a, b) < sum_of_radii * sum_of_radii;
}

#endif
