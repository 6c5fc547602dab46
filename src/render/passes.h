/* The renderer's state, and the passes that make a picture, in their order. */
#ifndef RENDER_PASSES_H
#define RENDER_PASSES_H

#include "render/render.h"
#include "render/sample.h"

enum { MAX_DRAWN_SPRITES = 1 << 14 };

/* The eye is at half a wall's height, so the horizon halves the picture and every wall. */
struct camera {
    struct vec position;
    struct vec direction;
    struct vec right;
    double focal_x; /* the pixels that one cell spans from one cell away */
    double focal_y;
    double center;
    double horizon;
};

/* What the ray through the middle of a column of pixels meets. */
struct column {
    struct hit hit;
    const struct texture *texture; /* NULL if there is no wall in sight */
    double half_height;            /* in pixels */
    bool edge;                     /* a neighbour sees another surface */
    bool corner;                   /* the neighbour on the left does */
    struct rows sprite_rows;       /* those of the sprites' layer that are in use */
};

struct sprite_order {
    uint32_t depth; /* in 16 bits */
    uint32_t index;
};

struct renderer {
    struct canvas canvas;
    struct camera camera;
    struct lighting lighting;
    bool high_contrast;
    enum motion motion; /* of the picture being drawn */

    struct column *columns;
    int32_t *covered; /* for each quad of columns, the first row that is all wall */
    uint32_t *band;   /* room for one */
    uint32_t *texels; /* three columns' worth of scratch */
    uint32_t *backdrop;
    uint32_t *surface;
    struct sprite_order *order;
    uint32_t *sprite_layer; /* the sprites, column by column; clear between frames */

    uint8_t *overview; /* the central minimap of a grid with more cells than there are pixels */
    bool has_overview;
    uint64_t overview_hash;
};

static inline bool face_is_side(enum face face)
{
    return face == FACE_EAST || face == FACE_WEST;
}

/* Across the picture, in pixels, for a point `offset` from the eye and `depth` ahead of it. */
static inline double camera_x(const struct camera *camera, struct vec offset, double depth)
{
    return camera->center + vec_dot(offset, camera->right) * camera->focal_x / depth;
}

/* The direction through `x` pixels across. Distances along it are depths: there is no fisheye. */
static inline struct vec camera_ray(const struct camera *camera, double x)
{
    return vec_add(camera->direction,
                   vec_scale(camera->right, (x - camera->center) / camera->focal_x));
}

static inline void note_motion(struct renderer *renderer, enum motion motion)
{
    renderer->motion = MAX(renderer->motion, motion);
}

void trace_walls(struct renderer *renderer, const struct view *view);
void draw_planes(const struct renderer *renderer, const struct view *view);
void draw_walls(const struct renderer *renderer, const struct view *view);
void draw_sketch(const struct renderer *renderer, const struct view *view);
void draw_contrast(const struct renderer *renderer, const struct view *view);
void draw_sprites(struct renderer *renderer, const struct view *view);
void draw_overlay(const struct renderer *renderer, const struct view *view);
struct box draw_minimap(struct renderer *renderer, const struct view *view,
                        enum cub3d_minimap minimap);

#endif
