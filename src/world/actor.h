/* A body that takes commands. Players and enemies differ only in where theirs come from. */
#ifndef WORLD_ACTOR_H
#define WORLD_ACTOR_H

#include "world/body.h"

static const double ACTOR_RADIUS = 0.25;

struct actor {
    struct body body;
    struct vec ahead; /* the heading's direction */
    struct vec wish;  /* the velocity that its last command asked for */
    int32_t heading;
    int16_t health; /* 0 while it is dead */
    bool is_pushing;
};

struct actor actor_new(struct vec position, int32_t heading, int16_t health);

static inline struct material actor_material(double friction)
{
    return (struct material){.radius = ACTOR_RADIUS, .mass = 1, .friction = friction};
}

static inline bool actor_is_alive(const struct actor *actor)
{
    return actor->health > 0;
}

/* Turns at once, and goes on pushing as the command says until the next. */
void actor_obey(struct actor *actor, struct cub3d_command command);

/* One tick of that. */
void actor_move(struct actor *actor, const struct material *material, struct obstacles obstacles);

#endif
