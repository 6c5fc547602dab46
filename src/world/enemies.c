/* Enemies' bodies: they do what ai.c decides, and their attacks take time to land. */
#include "base/angle.h"
#include "base/random.h"
#include "world/rules.h"

enum {
    CHASER_HEALTH = 70,
    SHOOTER_HEALTH = 100,
    BLOW_HARM = 10,

    THINK_EVERY = 8, /* ticks. They take turns, so that every tick costs the same */
    SEARCH_EVERY = 8,
    WIND_UP_TICKS = 32,
    ATTACK_TICKS = 16,
    RETURN_TICKS = 15 * CUB3D_TICKS_PER_SECOND, /* after its fall in a match, at the least */
    FLINCH_TICKS = 18,
    BLOW_COOLDOWN_TICKS = 44,
};

static const double BLOW_REACH = 1.55;
static const double LEAST_FRICTION = 8;  /* they keep their feet on ice */
static const double RETURN_DISTANCE = 4; /* from any player */

static void place(struct cub3d_game *game, uint32_t number, int32_t x, int32_t y)
{
    const struct grid *const grid = &game->scene->grid;
    const int16_t health = grid_kind(grid, x, y) == TILE_CHASER ? CHASER_HEALTH : SHOOTER_HEALTH;
    game->enemies[number] = (struct enemy){
        .actor = actor_new(cell_center(x, y), 0, health),
        .home_x = (uint16_t)x,
        .home_y = (uint16_t)y,
        .tile = grid_tile(grid, x, y),
        .side = (int8_t)(number % 2 ? 1 : -1),
    };
    crowd_add(&game->crowd, number, cell_center(x, y));
}

/* Each has its turn once a second. */
static void bring_back(struct cub3d_game *game)
{
    for (uint32_t i = game->tick % CUB3D_TICKS_PER_SECOND; i < game->enemy_count;
         i += CUB3D_TICKS_PER_SECOND) {
        const struct enemy *const enemy = &game->enemies[i];
        if (enemy->state == ENEMY_FALLEN && game->tick - enemy->state_tick >= RETURN_TICKS &&
            players_distance(game, cell_center(enemy->home_x, enemy->home_y)) > RETURN_DISTANCE) {
            place(game, i, enemy->home_x, enemy->home_y);
            game->tallies[enemy->tile].left++;
            game->kind_tallies[game->scene->grid.kinds[enemy->tile]].left++;
        }
    }
}

void enemies_place(struct cub3d_game *game)
{
    const struct grid *const grid = &game->scene->grid;
    uint32_t count = 0;
    for (int32_t y = 0; y < grid->height && count < game->enemy_count; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const enum tile_kind kind = grid_kind(grid, x, y);
            if (kind == TILE_CHASER || kind == TILE_SHOOTER) {
                place(game, count++, x, y);
            }
        }
    }
}

static void track_players(struct cub3d_game *game)
{
    if (game->flow_is_old && !flow_is_spreading(&game->flow) && game->tick % SEARCH_EVERY == 1) {
        struct vec points[MAX_PLAYERS];
        size_t count = 0;
        for (size_t i = 0; i < game->player_end; i++) {
            points[count] = game->players[i].actor.body.position;
            count += player_is_alive(&game->players[i]);
        }
        flow_begin(&game->flow, &game->scene->grid, points, count);
        game->flow_is_old = false;
    }
    flow_spread(&game->flow, game_obstacles(game));
}

/* At where the target is now, so that one who keeps moving is missed. */
static void attack(struct cub3d_game *game, uint32_t number)
{
    struct enemy *const enemy = &game->enemies[number];
    struct actor *const actor = &enemy->actor;
    struct player *const target = &game->players[enemy->target];
    const struct vec here = actor->body.position;
    const struct vec there = target->actor.body.position;
    actor_obey(actor,
               (struct cub3d_command){.turn = angle_turn(actor->ahead, vec_sub(there, here))});
    enemy_enter(game, enemy, ENEMY_ATTACKING);
    if (enemy_shoots(game, enemy)) {
        shots_fire(game, actor, number, true);
        enemy->ready_tick =
            game->tick + BOLT_COOLDOWN_TICKS + random_below(&game->random, CUB3D_TICKS_PER_SECOND);
        enemy->side = (int8_t)-enemy->side;
        return;
    }
    enemy->ready_tick = game->tick + BLOW_COOLDOWN_TICKS;
    if (circles_touch(here, there, BLOW_REACH) &&
        obstacles_allow_shot(game_obstacles(game), here, there)) {
        damage_player(game, target, BLOW_HARM, vec_scale(actor->ahead, -1), enemy->tile);
    }
}

static void act(struct cub3d_game *game, uint32_t number)
{
    struct enemy *const enemy = &game->enemies[number];
    const uint32_t age = game->tick - enemy->state_tick;
    switch (enemy->state) {
    case ENEMY_WINDING_UP:
        if (age == WIND_UP_TICKS) {
            attack(game, number);
        }
        break;
    case ENEMY_ATTACKING:
    case ENEMY_FLINCHING:
        if (age == (enemy->state == ENEMY_ATTACKING ? ATTACK_TICKS : FLINCH_TICKS)) {
            enemy_enter(game, enemy, ENEMY_HUNTING);
        }
        break;
    default:
        if ((game->tick + number) % THINK_EVERY == 0) {
            actor_obey(&enemy->actor, ai_decide(game, enemy));
        }
    }
}

void enemies_step(struct cub3d_game *game)
{
    if (game_is_match(game)) {
        bring_back(game);
    }
    if (!game->kind_tallies[TILE_CHASER].left && !game->kind_tallies[TILE_SHOOTER].left) {
        return;
    }
    track_players(game);
    const struct obstacles obstacles = game_obstacles(game);
    const struct material material = actor_material(MAX(game->scene->friction, LEAST_FRICTION));
    for (uint32_t i = 0; i < game->enemy_count; i++) {
        struct actor *const actor = &game->enemies[i].actor;
        if (!actor_is_alive(actor)) {
            continue;
        }
        const struct vec start = actor->body.position;
        act(game, i);
        actor_move(actor, &material, obstacles);
        if (!share_cell(start, actor->body.position)) {
            crowd_remove(&game->crowd, i, start);
            crowd_add(&game->crowd, i, actor->body.position);
        }
    }
}
