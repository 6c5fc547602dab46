/* A game: a scene in motion. The same start and commands give the same bits on any machine. */
#ifndef CUB3D_GAME_H
#define CUB3D_GAME_H

#include "cub3d/scene.h"

enum {
    CUB3D_RULES_VERSION = 1, /* rises whenever the same commands could end differently */
    CUB3D_TICKS_PER_SECOND = 60,
    CUB3D_DEGREE = 1000,     /* angles count thousandths of a degree, clockwise from north */
    CUB3D_FULL_THRUST = 100, /* a walking key, held */
    CUB3D_KEY_TURN = 2000,   /* a turning key, held for one tick */
    CUB3D_FULL_HEALTH = 100,
};

/* Several threads may draw one game at once, while none steps it. */
struct cub3d_game;

/* {0} starts at the map's spawn. */
struct cub3d_start {
    uint64_t seed;
    bool has_position;
    bool has_angle;
    double x; /* east; the first cell's centre is 0.5, 0.5 */
    double y; /* south */
    int32_t angle;
};

/* What the player does for one tick. {0} waits. */
struct cub3d_command {
    int32_t turn;   /* to the right */
    int8_t forward; /* -CUB3D_FULL_THRUST to CUB3D_FULL_THRUST */
    int8_t right;
    bool run;
    bool use;
    bool fire;
};

struct cub3d_status {
    uint32_t tick;
    double x;
    double y;
    int32_t angle;
    bool alive;
    bool won;
    uint32_t won_at_tick;
    uint32_t deaths;
    uint32_t shots;
    uint32_t pickups_left;
    uint32_t asteroids_left;
    uint32_t enemies_left;
    uint32_t health; /* 0 to CUB3D_FULL_HEALTH */
};

/* NULL if the start is not on the floor. The scene must outlive the game. `start` may be NULL. */
CUB3D_API struct cub3d_game *cub3d_game_new(const struct cub3d_scene *scene,
                                            const struct cub3d_start *start,
                                            struct cub3d_report *report);
CUB3D_API void cub3d_game_free(struct cub3d_game *game);

/* Advances one tick. Never allocates. */
CUB3D_API void cub3d_game_step(struct cub3d_game *game, struct cub3d_command command);
CUB3D_API struct cub3d_status cub3d_game_status(const struct cub3d_game *game);

#endif
