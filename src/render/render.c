#include "render/passes.h"

#include <stdlib.h>

#include "base/angle.h"

static struct camera lens(const struct canvas *canvas, int32_t fov)
{
    const struct vec edge = angle_direction(fov / 2);
    const double center = canvas->width / 2.0;
    const double focal = center * -edge.y / edge.x;
    return (struct camera){
        .focal_x = focal,
        .focal_y = focal / canvas->pixel_shape,
        .center = center,
        .horizon = canvas->height / 2.0,
    };
}

struct renderer *renderer_new(const struct render_options *options)
{
    struct renderer *const renderer = malloc(sizeof *renderer);
    if (!renderer) {
        return NULL;
    }
    const size_t width = (size_t)options->columns * (size_t)options->cell_width;
    const size_t height = (size_t)options->rows * (size_t)options->cell_height;
    const struct canvas canvas = {
        .width = (int32_t)width,
        .height = (int32_t)height,
        .cell_width = options->cell_width,
        .cell_height = options->cell_height,
        .pixel_shape = options->cell_shape * options->cell_width / options->cell_height,
        .letters = options->letters,
        .pixels = calloc(width * height + (size_t)2 * QUAD, sizeof(uint32_t)),
        .marks = options->marks ? malloc(width * height) : NULL,
    };
    *renderer = (struct renderer){
        .canvas = canvas,
        .camera = lens(&canvas, options->fov),
        .lighting = options->lighting,
        .high_contrast = options->high_contrast && !options->letters,
        .columns = malloc(width * sizeof(struct column)),
        .covered = malloc((width / QUAD + 1) * sizeof(int32_t)),
        .band = calloc(BAND_COLUMNS * band_stride(&canvas), sizeof(uint32_t)),
        .texels = calloc(height + QUAD, sizeof(uint32_t)),
        .backdrop = malloc(height * sizeof(uint32_t)),
        .surface = calloc(height + QUAD, sizeof(uint32_t)),
        .order = malloc(sizeof(struct sprite_order[2][MAX_DRAWN_SPRITES])),
        .sprite_layer = calloc(width * (height + QUAD), sizeof(uint32_t)),
        .overview = malloc(width * height),
    };
    if (!canvas.pixels || (options->marks && !canvas.marks) || !renderer->columns ||
        !renderer->covered || !renderer->band || !renderer->texels || !renderer->backdrop ||
        !renderer->surface || !renderer->order || !renderer->sprite_layer || !renderer->overview) {
        renderer_free(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_free(struct renderer *renderer)
{
    if (!renderer) {
        return;
    }
    free(renderer->canvas.pixels);
    free(renderer->canvas.marks);
    free(renderer->columns);
    free(renderer->covered);
    free(renderer->band);
    free(renderer->texels);
    free(renderer->backdrop);
    free(renderer->surface);
    free(renderer->order);
    free(renderer->sprite_layer);
    free(renderer->overview);
    free(renderer);
}

struct rendering render(struct renderer *renderer, const struct view *view,
                        enum cub3d_minimap minimap)
{
    struct camera *const camera = &renderer->camera;
    camera->position = (struct vec){view->status.x, view->status.y};
    camera->direction = angle_direction(view->status.angle);
    camera->right = vec_right(camera->direction);
    renderer->motion = view->motion;

    trace_walls(renderer, view);
    draw_planes(renderer, view);
    draw_walls(renderer, view);
    if (renderer->canvas.marks) {
        draw_sketch(renderer, view);
    } else if (renderer->high_contrast) {
        draw_contrast(renderer, view);
    }
    draw_sprites(renderer, view);
    draw_overlay(renderer, view);
    const struct box box = draw_minimap(renderer, view, minimap);
    return (struct rendering){&renderer->canvas, box, renderer->motion};
}
