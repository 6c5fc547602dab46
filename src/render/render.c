#include "render/passes.h"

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

static struct canvas canvas_new(const struct render_options *options, struct pool *pool)
{
    struct canvas canvas = {
        .width = options->columns * options->cell_width,
        .height = options->rows * options->cell_height,
        .cell_width = options->cell_width,
        .cell_height = options->cell_height,
        .pixel_shape = options->cell_shape * options->cell_width / options->cell_height,
        .letters = options->letters,
    };
    const size_t area = canvas_index(&canvas, 0, canvas.height);
    canvas.pixels = POOL_ARRAY(pool, area + (size_t)2 * QUAD, uint32_t);
    canvas.marks = options->marks ? POOL_ARRAY(pool, area, uint8_t) : NULL;
    return canvas;
}

struct renderer *renderer_new(const struct render_options *options, struct pool *pool)
{
    const struct canvas canvas = canvas_new(options, pool);
    const size_t width = (size_t)canvas.width;
    const size_t stride = band_stride(&canvas);
    const size_t cells = (size_t)options->columns * (size_t)options->rows;
    const bool is_sketchy = options->marks || options->high_contrast;
    const struct renderer made = {
        .canvas = canvas,
        .camera = lens(&canvas, options->fov),
        .lighting = options->lighting,
        .high_contrast = options->high_contrast && !options->letters,
        .columns = POOL_ARRAY(pool, width, struct column),
        .covered = POOL_ARRAY(pool, width / QUAD + 1, int32_t),
        .band = POOL_ARRAY(pool, BAND_COLUMNS * stride, uint32_t),
        .texels = POOL_ARRAY(pool, stride, uint32_t),
        .backdrop = POOL_ARRAY(pool, stride, uint32_t),
        .surface = POOL_ARRAY(pool, stride, uint32_t),
        .order = POOL_SCRATCH(pool, (size_t)2 * MAX_DRAWN_SPRITES, struct sprite_order),
        .fences = POOL_ARRAY(pool, width, struct fence_hits),
        .layer = POOL_ARRAY(pool, width * stride, uint32_t),
        .fence_marks = is_sketchy ? POOL_ARRAY(pool, width * stride, uint8_t) : NULL,
        .bearings = POOL_ARRAY(pool, width + QUAD, uint32_t),
        .plane_lights = POOL_ARRAY(pool, cells + QUAD, uint32_t),
        .overview = POOL_ARRAY(pool, width * stride, uint8_t),
    };
    struct renderer *const renderer = POOL_ARRAY(pool, 1, struct renderer);
    if (pool->failed) {
        return NULL;
    }
    *renderer = made;
    find_bearings(renderer);
    return renderer;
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
