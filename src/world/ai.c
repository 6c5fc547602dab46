/* What an enemy notices, and the command that it gives its body. */
#include "base/random.h"
#include "world/rules.h"

enum {
    HEARING_STEPS = 9, /* how far a shot is heard, through open ways */
    MEMORY_TICKS = 4 * CUB3D_TICKS_PER_SECOND,
    REACTION_TICKS = 36,  /* from waking to its first attack */
    SIDESTEP_BEFORE = 70, /* a shooter moves until so many ticks before it may fire again */
    MOST_NEIGHBOURS = 6,
    WANDER_ODDS = 10, /* against changing its mind at any one thought */
};

/* In cells. */
static const double SIGHT = 12;
static const double STRIKING_RANGE = 1.25;
static const double SHOOTING_RANGE = 7;
static const double TOO_CLOSE_TO_SHOOT = 3;
static const double PERSONAL_SPACE = 0.75;
static const double LEASH = 1; /* how far it wanders from home */

/* Shares of a player's walking speed. */
static const double CHASE_PACE = 0.75;
static const double STALK_PACE = 0.55;
static const double STROLL_PACE = 0.25;

static const struct vec STAND = {0, 0};

/* The nearest player in sight. */
struct sighting {
    const struct player *player; /* or NULL */
    struct vec direction;
    double distance;
    bool is_clear; /* no fence is in the way */
};

static struct sighting look(const struct cub3d_game *game, struct vec eye)
{
    struct sighting nearest = {.distance = SIGHT};
    for (size_t i = 0; i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        const struct vec there = player->actor.body.position;
        if (!player_is_alive(player) || !circles_touch(eye, there, nearest.distance)) {
            continue;
        }
        const bool is_clear = obstacles_allow_shot(game_obstacles(game), eye, there);
        if (is_clear || obstacles_allow_sight(game_obstacles(game), eye, there)) {
            const struct vec gap = vec_sub(there, eye);
            nearest = (struct sighting){player, vec_normalize(gap), vec_length(gap), is_clear};
        }
    }
    return nearest;
}

static bool hears(const struct cub3d_game *game, struct vec ear, uint32_t steps)
{
    for (size_t i = 0; steps <= HEARING_STEPS && i < game->player_end; i++) {
        const struct player *const player = &game->players[i];
        if (player->cooldown_ticks &&
            circles_touch(ear, player->actor.body.position, HEARING_STEPS + 1)) {
            return true;
        }
    }
    return false;
}

/* Once awake, it hunts for as long as it sees a player or has a way to one. */
static void notice(struct cub3d_game *game, struct enemy *enemy, bool sees)
{
    const struct vec here = enemy->actor.body.position;
    const uint32_t steps = flow_steps(&game->flow, &game->scene->grid, here);
    if (enemy->state == ENEMY_IDLE && (sees || hears(game, here, steps))) {
        enemy_enter(game, enemy, ENEMY_HUNTING);
        enemy->ready_tick = game->tick + REACTION_TICKS;
        enemy->heard_tick = game->tick;
    } else if (sees || steps < FLOW_MAX_CELLS) {
        enemy->heard_tick = game->tick;
    } else if (game->tick - enemy->heard_tick > MEMORY_TICKS) {
        enemy_enter(game, enemy, ENEMY_IDLE);
    }
}

/* Each of these gives a velocity, as a share of the walking speed. */

static struct vec wander(struct cub3d_game *game, const struct enemy *enemy)
{
    const struct vec home =
        vec_sub(cell_center(enemy->home_x, enemy->home_y), enemy->actor.body.position);
    if (random_below(&game->random, WANDER_ODDS)) {
        return vec_scale(vec_normalize(enemy->actor.wish), STROLL_PACE);
    }
    if (enemy->actor.is_pushing) {
        return STAND;
    }
    const struct vec any = {random_below(&game->random, 9) - 4.0,
                            random_below(&game->random, 9) - 4.0};
    return vec_scale(vec_normalize(vec_length(home) > LEASH ? home : any), STROLL_PACE);
}

static struct vec approach(const struct cub3d_game *game, struct vec here, struct sighting seen,
                           double pace)
{
    const struct obstacles obstacles = game_obstacles(game);
    const struct vec next = vec_add(here, vec_scale(seen.direction, MIN(seen.distance, 0.75)));
    if (seen.is_clear && !obstacles_block(obstacles, (int32_t)next.x, (int32_t)next.y)) {
        return vec_scale(seen.direction, pace);
    }
    const struct vec goal = flow_follow(&game->flow, obstacles, here);
    return vec_scale(vec_normalize(vec_sub(goal, here)), pace);
}

static struct vec keep_distance(const struct cub3d_game *game, const struct enemy *enemy,
                                struct sighting seen)
{
    if (seen.distance < TOO_CLOSE_TO_SHOOT) {
        return vec_scale(seen.direction, -STALK_PACE);
    }
    /* It then stands for a while, so that it can be hit without a mouse. */
    const bool has_just_fired = game->tick + SIDESTEP_BEFORE < enemy->ready_tick;
    return has_just_fired ? vec_scale(vec_right(seen.direction), enemy->side * STROLL_PACE) : STAND;
}

/* A push away from its neighbours, so that a pack spreads out and doesn't merge into one. */
static struct vec make_room(const struct cub3d_game *game, const struct enemy *enemy)
{
    const struct vec here = enemy->actor.body.position;
    struct vec push = STAND;
    struct crowd_search search = crowd_search(&game->crowd, here, PERSONAL_SPACE);
    for (uint32_t i = 0, asked = 0; asked < MOST_NEIGHBOURS && crowd_next(&search, &i); asked++) {
        const struct vec gap = vec_sub(here, game->enemies[i].actor.body.position);
        if (&game->enemies[i] != enemy && circles_touch(gap, STAND, PERSONAL_SPACE)) {
            const struct vec away = vec_normalize(gap);
            /* Partly sideways, or those that come in single file would stay so. */
            const struct vec aside = vec_add(away, vec_scale(vec_right(away), 0.4));
            push = vec_add(push, vec_scale(aside, 2 * (PERSONAL_SPACE - vec_length(gap))));
        }
    }
    return push;
}

static struct vec hunt(struct cub3d_game *game, struct enemy *enemy, struct sighting seen)
{
    const bool shoots = enemy_shoots(game, enemy);
    const bool in_range =
        seen.is_clear && seen.distance < (shoots ? SHOOTING_RANGE : STRIKING_RANGE);
    if (in_range && game->tick >= enemy->ready_tick) {
        enemy->target = (uint8_t)(seen.player - game->players);
        enemy_enter(game, enemy, ENEMY_WINDING_UP);
        return STAND;
    }
    struct vec course = STAND;
    if (!in_range) {
        course = approach(game, enemy->actor.body.position, seen, shoots ? STALK_PACE : CHASE_PACE);
    } else if (shoots) {
        course = keep_distance(game, enemy, seen);
    }
    course = vec_add(course, make_room(game, enemy));
    return vec_length(course) > CHASE_PACE ? vec_scale(vec_normalize(course), CHASE_PACE) : course;
}

struct cub3d_command ai_decide(struct cub3d_game *game, struct enemy *enemy)
{
    const struct sighting seen = look(game, enemy->actor.body.position);
    notice(game, enemy, seen.player != NULL);
    struct vec course = STAND;
    if (enemy->state == ENEMY_HUNTING) {
        course = hunt(game, enemy, seen);
    } else if (!enemy_shoots(game, enemy)) {
        course = wander(game, enemy);
    }
    const struct vec ahead = enemy->actor.ahead;
    return (struct cub3d_command){
        .forward = (int8_t)(vec_dot(course, ahead) * CUB3D_FULL_THRUST),
        .right = (int8_t)(vec_dot(course, vec_right(ahead)) * CUB3D_FULL_THRUST),
    };
}
