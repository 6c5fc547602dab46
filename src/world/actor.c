#include "world/actor.h"

#include "base/angle.h"
#include "base/util.h"

/* In cells a second. */
static const double WALK_SPEED = 3;
static const double RUN_SPEED = 5;
static const double REST_SPEED = 0.05; /* friction alone would never quite stop anything */

/* An actor pushes as hard as friction pulls at top speed, and at least as against this. */
static const double LEAST_GRIP = 2.5;

struct actor actor_new(struct vec position, int32_t heading, int16_t health)
{
    return (struct actor){
        .body.position = position,
        .ahead = angle_direction(heading),
        .heading = angle_wrap(heading),
        .health = health,
    };
}

void actor_obey(struct actor *actor, struct cub3d_command command)
{
    if (command.turn) {
        actor->heading = angle_wrap((int64_t)actor->heading + command.turn);
        actor->ahead = angle_direction(actor->heading);
    }
    const struct vec wish = vec_add(vec_scale(actor->ahead, command.forward),
                                    vec_scale(vec_right(actor->ahead), command.right));
    const double whole = MAX(vec_length(wish), CUB3D_FULL_THRUST);
    actor->wish = vec_scale(wish, (command.run ? RUN_SPEED : WALK_SPEED) / whole);
    actor->is_pushing = command.forward || command.right;
}

void actor_move(struct actor *actor, const struct material *material, struct obstacles obstacles)
{
    struct body *const body = &actor->body;
    const double friction = material->friction;
    const double coasting_speed = vec_length(body->velocity) * (1 - friction * TICK_SECONDS);
    if (!actor->is_pushing && coasting_speed < REST_SPEED) {
        body->velocity = (struct vec){0, 0};
        return;
    }
    body->force = vec_scale(actor->wish, MAX(friction, LEAST_GRIP));
    body_accelerate(body, material);

    /* On a slippery floor nothing else would cap the speed. The cap itself never brakes. */
    const double cap = MAX(vec_length(actor->wish), coasting_speed);
    const double speed = vec_length(body->velocity);
    if (speed > cap) {
        body->velocity = vec_scale(body->velocity, cap / speed);
    }
    if (!body_has_room_at(body, material, body->position)) {
        body_keep_clear(body, material, obstacles); /* a start may be nearer than the radius */
    }
    body_move(body, material, obstacles);
}
