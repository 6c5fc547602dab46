/* A game's whole state, which only world/ sees. */
#ifndef WORLD_GAME_H
#define WORLD_GAME_H

#include "world/body.h"
#include "world/tile_index.h"
#include "world/view.h"

enum {
    RESPAWN_TICKS = 2 * CUB3D_TICKS_PER_SECOND,
    SHIELD_TICKS = 2 * CUB3D_TICKS_PER_SECOND,
    LASER_TICKS = CUB3D_TICKS_PER_SECOND,
    LASER_COOLDOWN_TICKS = CUB3D_TICKS_PER_SECOND / 2,
    FLASH_TICKS = 6,
    BURST_TICKS = 21,

    MAX_LASERS = LASER_TICKS / LASER_COOLDOWN_TICKS + 1,
    MAX_BURSTS = MAX_LASERS + 1, /* one for each laser, and the player's */
    MAX_MOVING_DOORS =
        DOOR_OPEN, /* a door slides for that many ticks, and a tick starts only one */
};

struct player {
    struct body body;
    struct material material;
    int32_t heading;
    bool use_held;
    uint32_t respawn_ticks; /* dead until it is 0 */
    uint32_t shield_ticks;
    uint32_t cooldown_ticks;
};

struct asteroid {
    struct body body;
    uint8_t tile;
};

struct laser {
    struct body body;
    uint32_t age_ticks;
};

struct burst {
    struct vec position;
    float size;
    uint32_t age_ticks;
};

/* A door in motion. */
struct moving_door {
    size_t door;
    bool closing;
};

struct cub3d_game {
    const struct cub3d_scene *scene;
    uint32_t tick;
    struct player player;
    uint32_t deaths;
    uint32_t shots;
    bool won; /* from then on nothing changes but the tick */
    uint32_t won_at_tick;

    uint8_t *openings; /* of each of the grid's doors, 0 to DOOR_OPEN */
    struct moving_door moving_doors[MAX_MOVING_DOORS];
    size_t moving_door_count;

    struct asteroid *asteroids;
    size_t asteroid_count;
    uint32_t asteroid_total; /* at the start */
    struct laser lasers[MAX_LASERS];
    size_t laser_count;
    struct burst bursts[MAX_BURSTS];
    size_t burst_count;

    struct tile_index scenery;
    struct tile_index pickups; /* those that are left */
    struct tile_index exits;
    uint32_t pickup_total;
};

/* What a press of `use` would do now. */
enum door_action game_door_action(const struct cub3d_game *game);

struct waypoint {
    struct vec position;
    int32_t bearing; /* from the heading, positive to the right */
};

/* The nearest pickup, or else the nearest exit. False if there is none, or the game is won. */
bool game_waypoint(const struct cub3d_game *game, struct waypoint *waypoint);

#endif
