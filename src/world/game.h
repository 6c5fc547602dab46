/* A game's whole state, which only world/ sees. */
#ifndef WORLD_GAME_H
#define WORLD_GAME_H

#include "world/actor.h"
#include "world/control.h"
#include "world/crowd.h"
#include "world/flow.h"
#include "world/tile_index.h"

enum {
    RESPAWN_TICKS = 2 * CUB3D_TICKS_PER_SECOND,
    SHIELD_TICKS = 2 * CUB3D_TICKS_PER_SECOND,
    LASER_TICKS = CUB3D_TICKS_PER_SECOND,
    LASER_COOLDOWN_TICKS = CUB3D_TICKS_PER_SECOND / 2,
    BOLT_TICKS = 3 * CUB3D_TICKS_PER_SECOND,
    BOLT_COOLDOWN_TICKS = 3 * CUB3D_TICKS_PER_SECOND / 2, /* at the least */
    FLASH_TICKS = 6,
    BURST_TICKS = 21,

    /* In the air at once, from one player or one enemy. */
    LASERS_EACH = LASER_TICKS / LASER_COOLDOWN_TICKS + 1,
    BOLTS_EACH = BOLT_TICKS / BOLT_COOLDOWN_TICKS + 1,

    FACINGS = 8, /* from which a player is drawn, */
    STRIDES = 2, /* and pictures of each */
    MAX_STARTS = 48,

    MAX_BURSTS = 256, /* any more go unshown */
    /* A door slides for DOOR_OPEN ticks, and in a tick a player starts only one. */
    MAX_MOVING_DOORS = DOOR_OPEN * MAX_PLAYERS,
};

struct player {
    struct actor actor;
    bool is_present;
    bool use_held;
    bool is_at_exit;
    uint32_t respawn_ticks; /* while it is dead */
    uint32_t shield_ticks;
    uint32_t cooldown_ticks;
    uint32_t deaths;
    uint32_t shots;
    uint32_t score;
    struct feedback feedback[FEEDBACK_COUNT];
    char name[PLAYER_NAME_SIZE];
    char killer[PLAYER_NAME_SIZE]; /* of the last player who killed it */
};

enum enemy_state {
    ENEMY_IDLE,
    ENEMY_HUNTING,
    ENEMY_WINDING_UP,
    ENEMY_ATTACKING,
    ENEMY_FLINCHING,
    ENEMY_FALLEN,
};

struct enemy {
    struct actor actor;
    uint32_t state_tick; /* when its state began */
    uint32_t ready_tick; /* from when it may attack */
    uint32_t heard_tick; /* when it last knew of a player */
    uint16_t home_x;     /* its tile's cell */
    uint16_t home_y;
    uint8_t tile;
    uint8_t state;
    uint8_t target; /* the player whom it attacks */
    int8_t side;    /* 1 or -1: the way that it sidesteps */
};

struct asteroid {
    struct body body;
    uint8_t tile;
};

/* A player's laser, or an enemy's bolt. */
struct shot {
    struct body body;
    uint32_t age_ticks;
    uint32_t owner; /* the number of that player or enemy */
    bool is_bolt;
};

struct burst {
    struct vec position;
    float size;
    uint32_t age_ticks;
};

/* A door in motion. */
struct moving_door {
    uint32_t door;
    uint32_t used_tick;
    bool closing;
};

struct sharing {
    bool is_match;
    uint32_t last_tick;
    struct vec starts[MAX_STARTS]; /* for a match on a map that has no spawn tiles */
    size_t start_count;
    struct news news[NEWS_KEPT];
    const struct texture *figures[FACINGS * STRIDES]; /* from the front, round to the right */
    const struct texture *weapons[2];                 /* at rest, and firing */
};

struct cub3d_game {
    struct pool pool;
    const struct cub3d_scene *scene;
    uint32_t tick;
    uint64_t random;
    bool won; /* from then on nothing changes but the tick */
    uint32_t won_at_tick;
    struct sharing *sharing; /* NULL for a game of one player */

    struct player players[MAX_PLAYERS];
    size_t player_end; /* no player from this number on has ever joined */

    uint8_t *openings; /* of each of the grid's doors, 0 to DOOR_OPEN */
    struct moving_door moving_doors[MAX_MOVING_DOORS];
    size_t moving_door_count;

    struct enemy *enemies; /* in reading order; the fallen keep their place */
    size_t enemy_count;
    struct crowd crowd; /* of the living */
    struct flow_field flow;
    bool flow_is_old; /* a player has changed cell, or a door has moved, since its search began */

    struct asteroid *asteroids;
    size_t asteroid_count;
    struct shot *shots;
    size_t shot_count;
    struct burst bursts[MAX_BURSTS];
    size_t burst_count;

    struct tile_index
        objects[TILE_KIND_COUNT]; /* those that are left, of the kinds that stay put */
    struct tally tallies[TILE_LIMIT];
    struct tally kind_tallies[TILE_KIND_COUNT];

    /* These bear only on what is shown. */
    size_t viewer;
    uint32_t acted_tick; /* the last in which a player did anything */
    uint8_t *explored;   /* for each cell, whether the viewer has seen it; NULL if all are known */
};

#endif
