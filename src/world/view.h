/* All that the renderer knows of a game: a plain, read-only description of one moment. */
#ifndef WORLD_VIEW_H
#define WORLD_VIEW_H

#include "cub3d/game.h"
#include "scene/scene.h"

enum { VIEW_RANGE = 48 }; /* in cells: no sprite is drawn from farther away */

enum sprite_role { SPRITE_SCENERY, SPRITE_PICKUP, SPRITE_EXIT, SPRITE_ASTEROID, SPRITE_LIGHT };

/* A picture that faces the camera. Lengths are in cells, and a wall is 1 high. */
struct sprite {
    struct vec position;
    const struct texture *texture;
    float size;            /* of its longer side */
    float elevation;       /* of its lower edge above the floor */
    enum sprite_role role; /* lasers and bursts are SPRITE_LIGHT, which no fog dims */
};

struct view {
    const struct cub3d_scene *scene;
    struct cub3d_status status; /* the camera is the player */
    const uint8_t *openings;    /* of each of the grid's doors */

    /* At least all within VIEW_RANGE, in an order that depends only on the game. */
    const struct sprite *sprites;
    size_t sprite_count;

    bool armed; /* the map has something to shoot at */
    bool has_waypoint;
    struct vec waypoint;
    int32_t bearing;        /* of the waypoint, from the heading, positive to the right */
    uint32_t respawn_ticks; /* each of these counts down to 0 */
    uint32_t shield_ticks;
    uint32_t flash_ticks; /* after a shot */
};

/* The view borrows from the game, and lasts until its next step. Never allocates. */
struct view game_view(const struct cub3d_game *game);

#endif
