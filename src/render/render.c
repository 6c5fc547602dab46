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

static void find_bearings(const struct renderer *renderer)
{
    const struct camera *const camera = &renderer->camera;
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        const struct vec ray = {camera->focal_x, x + 0.5 - camera->center};
        const double turns = radians_between((struct vec){1, 0}, ray) / (2 * M_PI);
        renderer->bearings[x] = (uint32_t)(int64_t)((ray.y < 0 ? -turns : turns) * 0x1p32);
    }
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
    const bool is_sketchy = options->marks || options->high_contrast;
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
        .fences = malloc(width * sizeof(struct fence_hits)),
        .layer = calloc(width * band_stride(&canvas), sizeof(uint32_t)),
        .fence_marks = is_sketchy ? calloc(width, band_stride(&canvas)) : NULL,
        .bearings = calloc(width + QUAD, sizeof(uint32_t)),
        .plane_lights =
            calloc((size_t)options->columns * (size_t)options->rows + QUAD, sizeof(uint32_t)),
        .overview = malloc(width * height),
    };
    if (!canvas.pixels || (options->marks && !canvas.marks) || !renderer->columns ||
        !renderer->covered || !renderer->band || !renderer->texels || !renderer->backdrop ||
        !renderer->surface || !renderer->order || !renderer->fences || !renderer->layer ||
        (is_sketchy && !renderer->fence_marks) || !renderer->bearings || !renderer->plane_lights ||
        !renderer->overview) {
        renderer_free(renderer);
        return NULL;
    }
    find_bearings(renderer);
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
    free(renderer->fences);
    free(renderer->layer);
    free(renderer->fence_marks);
    free(renderer->bearings);
    free(renderer->plane_lights);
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

    find_glows(renderer, view);
    trace_walls(renderer, view);
    light_planes(renderer, view);
    draw_planes(renderer, view);
    draw_walls(renderer, view);
    if (renderer->canvas.marks) {
        draw_sketch(renderer, view);
    } else if (renderer->high_contrast) {
        draw_contrast(renderer, view);
    }
    draw_sprites(renderer, view);
    draw_overlay(renderer, view);
    const struct cub3d_box box = draw_minimap(renderer, view, minimap);
    return (struct rendering){&renderer->canvas, box, renderer->motion};
}

bool render_locate(const struct renderer *renderer, struct vec position, double height,
                   int32_t *column, int32_t *row)
{
    const struct camera *const camera = &renderer->camera;
    const struct canvas *const canvas = &renderer->canvas;
    const struct vec offset = vec_sub(position, camera->position);
    const double depth = vec_dot(offset, camera->direction);
    if (depth <= NEAREST_SPRITE || vec_length(offset) >= VIEW_RANGE) {
        return false;
    }
    const double x = camera_x(camera, offset, depth);
    const double y = camera->horizon + (0.5 - height) * camera->focal_y / depth;
    *column = (int32_t)CLAMP(x, 0, canvas->width) / canvas->cell_width;
    *row = (int32_t)CLAMP(y, 0, canvas->height) / canvas->cell_height;
    return x >= 0 && x < canvas->width;
}
