/* All that the rest of the program knows of a game: a plain description of one moment. */
#ifndef WORLD_VIEW_H
#define WORLD_VIEW_H

#include "cub3d/game.h"
#include "scene/scene.h"

enum {
    VIEW_RANGE = 48,            /* in cells: no sprite is drawn from farther away */
    VIEW_MAX_SPRITES = 1 << 15, /* over three for each cell in that range */
};

/* The one answer to "is anything moving?": what would change if the player did nothing more. */
enum motion {
    MOTION_NONE,
    MOTION_FAR,       /* something far away, which may in time come into sight */
    MOTION_NEAR,      /* the same, close by */
    MOTION_ANIMATION, /* the picture, every LOOK_FRAME_TICKS */
    MOTION_EVERY_TICK,
};

enum sprite_role { SPRITE_SCENERY, SPRITE_PICKUP, SPRITE_EXIT, SPRITE_ASTEROID, SPRITE_LIGHT };

/* A picture that faces the camera. Lengths are in cells, and a wall is 1 high. */
struct sprite {
    struct vec position;
    const struct texture *texture;
    float size;            /* of its longer side */
    float elevation;       /* of its lower edge above the floor */
    enum sprite_role role; /* lasers and bursts are SPRITE_LIGHT, which no fog dims */
    enum motion motion;    /* of a picture that shows it */
};

enum door_action { DOOR_ACTION_NONE, DOOR_ACTION_OPEN, DOOR_ACTION_CLOSE };

struct view {
    const struct cub3d_scene *scene;
    struct cub3d_status status; /* the camera is the player */
    struct vec velocity;
    const uint8_t *openings; /* of each of the grid's doors */
    enum motion motion;      /* the renderer raises it by what it finds in sight */

    /* At least all within VIEW_RANGE, in an order that depends only on the game. */
    const struct sprite *sprites;
    size_t sprite_count;

    uint32_t pickup_total; /* at the start */
    uint32_t asteroid_total;
    bool has_exit;
    enum door_action door_action; /* what a press of `use` would do */
    bool has_waypoint;
    struct vec waypoint;
    int32_t bearing;        /* of the waypoint, from the heading, positive to the right */
    uint32_t respawn_ticks; /* each of these counts down to 0 */
    uint32_t shield_ticks;
    uint32_t flash_ticks; /* after a shot */
};

/*
 * The view borrows from the game, and lasts until its next step. Its sprites are written to `room`,
 * which holds VIEW_MAX_SPRITES; with NULL it has none. Never allocates.
 */
struct view game_view(const struct cub3d_game *game, struct sprite *room);

enum body_kind { BODY_ASTEROID, BODY_LASER };

struct body_view {
    struct vec position;
    struct vec velocity;
};

/* Each body of a kind in turn, however far away. False past the last. */
bool game_view_body(const struct cub3d_game *game, enum body_kind kind, size_t index,
                    struct body_view *body);

#endif
