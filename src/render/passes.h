/* The renderer's state, and the passes that make a picture, in their order. */
#ifndef RENDER_PASSES_H
#define RENDER_PASSES_H

#include "render/render.h"
#include "render/sample.h"

enum { MAX_DRAWN_SPRITES = 1 << 14, MAX_GLOWS = 8 };

static const double NEAREST_SPRITE = 0.2; /* one that is walked through would fill the picture */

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
    uint32_t light;                /* on the wall */
    bool edge;                     /* a neighbour sees another surface */
    bool corner;                   /* the neighbour on the left does */
    uint8_t fences_drawn;
    struct rows layer_rows; /* those of the layer that are in use */
};

struct sprite_order {
    uint32_t depth; /* in 16 bits */
    uint32_t index;
};

/* A shot, as a lamp. */
struct glow {
    struct vec position;
    struct lamp lamp;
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
    uint32_t *texels; /* these three are scratch, a column each */
    uint32_t *backdrop;
    uint32_t *surface;
    struct sprite_order *order;
    struct fence_hits *fences; /* for each column */
    uint32_t *layer;           /* the sprites and fences, column by column; clear between frames */
    uint8_t *fence_marks; /* likewise, the mark of each pixel of it that is a fence's; or NULL */

    uint32_t *bearings;     /* of each column from the middle, as 32-bit fractions of a turn */
    uint32_t *plane_lights; /* for each cell of the picture, if the scene is lit */
    struct glow glows[MAX_GLOWS];
    size_t glow_count;

    uint8_t *overview; /* the central minimap of a grid with more cells than there are pixels */
    bool has_overview;
    uint64_t overview_hash;
};

/* A cell shows few of so many pixels, so that neighbours can share what changes slowly. */
static inline bool has_fine_pixels(const struct canvas *canvas)
{
    return canvas->cell_width > QUAD;
}

/* The band that begins at that column. */
static inline struct band renderer_band(const struct renderer *renderer, int32_t left)
{
    return (struct band){&renderer->canvas, renderer->band, left,
                         MIN(BAND_COLUMNS, renderer->canvas.width - left)};
}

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

/* The depth of the floor or the ceiling that is seen `y` pixels down the picture. */
static inline double camera_depth(const struct camera *camera, double y)
{
    return camera->focal_y / 2 / MAX(fabs(y - camera->horizon), 0.25);
}

/* The light on the floor or the ceiling, for each cell along a row of pixels of a lit scene. */
static inline uint32_t *plane_lights(const struct renderer *renderer, int32_t y)
{
    const struct canvas *const canvas = &renderer->canvas;
    return renderer->plane_lights +
           (size_t)(y / canvas->cell_height) * (size_t)(canvas->width / canvas->cell_width);
}

/* What lamps add to that at a pixel. */
static inline uint32_t plane_lamplight(const struct renderer *renderer,
                                       const struct cub3d_scene *scene, int32_t x, int32_t y)
{
    return scene->lightmap.numbers ? plane_lights(renderer, y)[x / renderer->canvas.cell_width] -
                                         scene->lightmap.ambient
                                   : 0;
}

/* lamps.c: the light at a point, of lamps and shots; and on what a ray has hit. */
uint32_t light_at(const struct renderer *renderer, const struct view *view, struct vec point);
uint32_t light_on(const struct renderer *renderer, const struct view *view, struct vec ray,
                  const struct hit *hit);

/* walls.c: a wall, door or fence that a ray has hit. It may share the light of `beside`. */
struct column wall_column(const struct renderer *renderer, const struct view *view, struct vec ray,
                          const struct hit *hit, const struct column *beside);
/* Its slice, for the ray through `x`. */
struct slice wall_slice(const struct renderer *renderer, const struct column *column, double x);

/* sky.c: draws the rows above the horizon, and returns their number. */
int32_t draw_sky(const struct renderer *renderer, const struct view *view);
/* The luma that most of such a row has, all the way round. */
uint32_t sky_row_luma(const struct renderer *renderer, const struct panorama *sky, int32_t y);

void find_glows(struct renderer *renderer, const struct view *view);
void trace_walls(struct renderer *renderer, const struct view *view);
void light_planes(const struct renderer *renderer, const struct view *view);
void draw_planes(const struct renderer *renderer, const struct view *view);
void draw_walls(const struct renderer *renderer, const struct view *view);
void draw_sketch(const struct renderer *renderer, const struct view *view);
void draw_contrast(const struct renderer *renderer, const struct view *view);
void draw_sprites(struct renderer *renderer, const struct view *view);
void draw_overlay(const struct renderer *renderer, const struct view *view);
struct cub3d_box draw_minimap(struct renderer *renderer, const struct view *view,
                              enum cub3d_minimap minimap);

#endif
