/* All that the rest of the program knows of a game: a plain description of one moment. */
#ifndef WORLD_VIEW_H
#define WORLD_VIEW_H

#include "cub3d/game.h"
#include "scene/scene.h"

enum {
    VIEW_RANGE = 48,            /* in cells: no sprite is drawn from farther away */
    VIEW_MAX_SPRITES = 1 << 15, /* over three for each cell in that range */
    MAX_PLAYERS = 32,
    PLAYER_NAME_SIZE = 64,                          /* in bytes, with its NUL */
    MATCH_TICKS = 3 * 60 * CUB3D_TICKS_PER_SECOND,  /* a shared game ends after this long, */
    LEVEL_TICKS = 10 * 60 * CUB3D_TICKS_PER_SECOND, /* or this, if its map has an exit */
    NEWS_KEPT = 4,
    FEEDBACK_TICKS = CUB3D_TICKS_PER_SECOND * 3 / 2,
};

/* The one answer to "is anything moving?": what would change if the player did nothing more. */
enum motion {
    MOTION_NONE,
    MOTION_FAR,       /* something far away, which may in time come into sight */
    MOTION_NEAR,      /* the same, close by */
    MOTION_ANIMATION, /* the picture, every LOOK_FRAME_TICKS */
    MOTION_EVERY_TICK,
};

enum sprite_role {
    SPRITE_SCENERY,
    SPRITE_PICKUP,
    SPRITE_EXIT,
    SPRITE_ASTEROID,
    SPRITE_LIGHT,
    SPRITE_HEALTH,
    SPRITE_KEY,
    SPRITE_ENEMY,
    SPRITE_REMAINS, /* of an enemy */
    SPRITE_PLAYER,
};

/* A picture that faces the camera. Lengths are in cells, and a wall is 1 high. */
struct sprite {
    struct vec position;
    const struct texture *texture;
    float size;            /* of its longer side */
    float elevation;       /* of its lower edge above the floor */
    enum sprite_role role; /* shots and bursts are SPRITE_LIGHT, which no fog dims */
    enum motion motion;    /* of a picture that shows it */
    uint32_t tint;         /* the colour that its white takes; 0 for none */
    bool glows;            /* it is in full light, however dark its place */
};

enum door_action { DOOR_ACTION_NONE, DOOR_ACTION_OPEN, DOOR_ACTION_CLOSE, DOOR_ACTION_LOCKED };

/* How many things of one tile, or of one kind, the map began with and still has. */
struct tally {
    uint32_t total;
    uint32_t left;
};

enum feedback_kind {
    FEEDBACK_HARM, /* the player was hurt */
    FEEDBACK_HIT,  /* the player's shot struck home */
    FEEDBACK_TAKE, /* the player picked something up */
    FEEDBACK_COUNT,
};

/* The last event of its kind. */
struct feedback {
    uint32_t ticks;  /* down from FEEDBACK_TICKS to 0 */
    uint8_t tile;    /* of the other party; 0 for a player */
    struct vec from; /* the way to it, on the map */
};

enum news_kind { NEWS_NONE, NEWS_JOINED, NEWS_LEFT, NEWS_KILLED, NEWS_DIED };

/* Something that a player did in a shared game. */
struct news {
    enum news_kind kind;
    uint32_t tick;
    char name[PLAYER_NAME_SIZE];
    char other[PLAYER_NAME_SIZE]; /* who was killed */
};

struct view {
    const struct cub3d_scene *scene;
    struct cub3d_status status; /* the camera is the player */
    struct vec velocity;
    const uint8_t *openings; /* of each of the grid's doors */
    const uint8_t *explored; /* for each cell, row by row, whether it has been seen; or NULL */
    enum motion motion;      /* the renderer raises it by what it finds in sight */

    /* At least all within VIEW_RANGE, in an order that depends only on the game. */
    const struct sprite *sprites;
    size_t sprite_count;

    const struct tally *tallies; /* for each tile */
    uint32_t pickup_total;       /* at the start */
    uint32_t asteroid_total;
    uint32_t enemy_total;
    bool has_exit;
    bool is_at_exit;
    /* In a match, or if the map has enemies or names its asteroids; feedback shows with it. */
    const struct texture *weapon;

    enum door_action door_action; /* what a press of `use` would do to a door that is ahead */
    uint8_t door_key;             /* the tile that it needs, if it is locked */
    bool has_waypoint;
    struct vec waypoint;
    enum tile_kind waypoint_kind; /* TILE_NOTHING if there is none */
    int32_t bearing;              /* of the waypoint, from the heading, positive to the right */
    uint32_t respawn_ticks;       /* each of these counts down to 0 */
    uint32_t shield_ticks;
    uint32_t flash_ticks; /* after a shot */
    const struct feedback *feedback;
    uint32_t clock_ticks; /* rests while no one acts and no enemy lives, so as to cost no bytes */

    /* Of a shared game. */
    const struct news *news; /* NEWS_KEPT, from the latest; NULL if the game isn't shared */
    size_t viewer;
    bool is_match;
    bool is_over;        /* it has been won, or its time is up */
    uint32_t ticks_left; /* until then, */
    uint32_t over_ticks; /* and since */
    const char *killer;  /* the name of the player who has just killed the viewer; or NULL */
};

/*
 * The view borrows from the game, and lasts until its next step. Its sprites are written to `room`,
 * which holds VIEW_MAX_SPRITES; with NULL it has none. Never allocates.
 */
struct view game_view(const struct cub3d_game *game, struct sprite *room);

/* Whether the players hold that key. They share all that they find. */
static inline bool holds_key(const struct tally *tallies, uint8_t key)
{
    return tallies[key].left < tallies[key].total;
}

enum body_kind { BODY_PLAYER, BODY_ENEMY, BODY_ASTEROID, BODY_LASER, BODY_BOLT };

struct body_view {
    struct vec position;
    struct vec velocity;
    int32_t health; /* of a player or an enemy */

    /* Of a player. */
    int32_t heading;
    uint32_t score; /* the enemies and players that it has killed */
    uint32_t deaths;
    bool is_in_sight; /* of the viewer, whichever way that faces */
    const char *name;
};

/*
 * The next body of a kind, however far away, from `*cursor`, which starts at 0 and ends one past
 * that body's number. False past the last. Fallen enemies are left out.
 */
bool game_next_body(const struct cub3d_game *game, enum body_kind kind, size_t *cursor,
                    struct body_view *body);

uint32_t player_color(size_t player);

/*
 * How far the player can turn by `turn` before facing a target or a doorway that is in sight: all
 * of it if there is none on the way. What the player already faces doesn't count.
 */
int32_t game_turn_to_stop(const struct cub3d_game *game, int32_t turn);

#endif
