/* A view to pixels. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "base/box.h"
#include "base/pool.h"
#include "cub3d/screen.h"
#include "render/canvas.h"
#include "render/light.h"
#include "world/view.h"

struct render_options {
    int32_t columns;
    int32_t rows;
    int32_t cell_width; /* pixels to a cell */
    int32_t cell_height;
    double cell_shape;
    bool marks; /* whether the canvas has them */
    bool letters;
    bool high_contrast; /* for 16 colours or fewer */
    int32_t fov;
    struct lighting lighting;
};

struct rendering {
    const struct canvas *canvas;
    struct cub3d_box minimap; /* in cells; empty if there is none */
    enum motion motion;
};

struct renderer;

/* NULL without memory. */
struct renderer *renderer_new(const struct render_options *options, struct pool *pool);

struct rendering render(struct renderer *renderer, const struct view *view,
                        enum cub3d_minimap minimap);

/* The cell in which the last picture has a point so high above the floor. False if it is aside. */
bool render_locate(const struct renderer *renderer, struct vec position, double height,
                   int32_t *column, int32_t *row);

#endif
