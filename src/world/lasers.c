/* Lasers, and the bursts in which they end. */
#include <string.h>

#include "base/angle.h"
#include "world/rules.h"

static const struct material LASER_MATERIAL = {.radius = 0.1, .mass = 0.25};
static const double LASER_SPEED = 12; /* cells a second */

static const float WALL_BURST_SIZE = 0.3F;
static const float ASTEROID_BURST_SIZE = 1;

void bursts_add(struct cub3d_game *game, struct vec position, float size)
{
    game->bursts[game->burst_count++] = (struct burst){position, size, 0};
}

void bursts_step(struct cub3d_game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->burst_count; i++) {
        if (++game->bursts[i].age_ticks < BURST_TICKS) {
            game->bursts[kept++] = game->bursts[i];
        }
    }
    game->burst_count = kept;
}

void lasers_fire(struct cub3d_game *game)
{
    struct laser *const laser = &game->lasers[game->laser_count++];
    *laser = (struct laser){.body.position = game->player.body.position};
    const struct vec ahead = angle_direction(game->player.heading);
    body_add_impulse(&laser->body, &LASER_MATERIAL,
                     vec_scale(ahead, LASER_MATERIAL.mass * LASER_SPEED));
    game->shots++;
}

/* Destroys the first asteroid that a laser touches anywhere on `length` cells of its path. */
static bool strike_asteroid(struct cub3d_game *game, struct ray path, double length)
{
    const double touching = ASTEROID_MATERIAL.radius + LASER_MATERIAL.radius;
    size_t first = game->asteroid_count;
    double first_along = 0;
    for (size_t i = 0; i < game->asteroid_count; i++) {
        const struct vec center = game->asteroids[i].body.position;
        if (!circles_touch(center, path.origin, touching + length)) {
            continue;
        }
        const double along = vec_dot(vec_sub(center, path.origin), path.direction);
        const struct vec nearest =
            vec_add(path.origin, vec_scale(path.direction, CLAMP(along, 0, length)));
        if (circles_touch(center, nearest, touching) &&
            (first == game->asteroid_count || along < first_along)) {
            first = i;
            first_along = along;
        }
    }
    if (first == game->asteroid_count) {
        return false;
    }
    struct asteroid *const struck = &game->asteroids[first];
    bursts_add(game, struck->body.position, ASTEROID_BURST_SIZE);
    game->asteroid_count--;
    memmove(struck, struck + 1, (game->asteroid_count - first) * sizeof *struck);
    return true;
}

/* False if the laser is gone. */
static bool fly(struct cub3d_game *game, struct laser *laser)
{
    struct body *const body = &laser->body;
    body_accelerate(body, &LASER_MATERIAL);
    const struct vec stride = body_stride(body);
    const struct ray path = {body->position, vec_normalize(stride)};
    const double length = vec_length(stride);

    struct hit hit;
    const bool stopped = grid_trace(&game->scene->grid, game->openings, path, length, &hit);
    if (strike_asteroid(game, path, stopped ? hit.distance : length)) {
        return false;
    }
    if (stopped) {
        /* Short of the wall, which would otherwise hide part of it. */
        const struct vec way = vec_scale(path.direction, hit.distance - WALL_BURST_SIZE / 2);
        bursts_add(game, vec_add(path.origin, way), WALL_BURST_SIZE);
        return false;
    }
    body->position = vec_add(body->position, stride);
    return ++laser->age_ticks < LASER_TICKS;
}

void lasers_step(struct cub3d_game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->laser_count; i++) {
        if (fly(game, &game->lasers[i])) {
            game->lasers[kept++] = game->lasers[i];
        }
    }
    game->laser_count = kept;
}
