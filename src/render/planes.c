/* The floor and the ceiling, a row at a time: all of a row is at one depth. */

#include "render/passes.h"

/* Those of the quad at `x`, in a row whose cells have `lights`. Cells are 1, 2 or 8 pixels wide. */
static quad lights_at(const uint32_t *lights, int32_t cell_width, int32_t x)
{
    if (cell_width <= 2) {
        const quad next = quad_load(lights + (x >> (cell_width - 1)));
        return cell_width == 1 ? next : __builtin_shufflevector(next, next, 0, 0, 1, 1);
    }
    return quad_of(lights[x >> __builtin_ctz((uint32_t)cell_width)]);
}

/* A cell's rows are shaded alike, so that a plain surface goes on the wire as spaces. */
static void draw_plain_row(const struct renderer *renderer, uint32_t color, const uint32_t *lights,
                           int32_t y)
{
    const struct canvas *const canvas = &renderer->canvas;
    const double middle = y - y % canvas->cell_height + canvas->cell_height / 2.0;
    const struct shade shade =
        shade_at(&renderer->lighting, camera_depth(&renderer->camera, middle), false);
    const quad shaded = quad_of(shade_color(shade, color));
    uint32_t *const row = canvas->pixels + canvas_index(canvas, 0, y);
    for (int32_t x = 0, width = canvas->width; x < width; x += QUAD) {
        quad_store(row + x,
                   lights ? shade_quad(shade, light_quad(quad_of(color | 0xff000000),
                                                         lights_at(lights, canvas->cell_width, x)))
                          : shaded);
    }
}

/* The part after the point, as a 32-bit fraction: overflow then repeats the texture. */
static uint32_t fraction(double value)
{
    return (uint32_t)(int64_t)((value - floor(value)) * 0x1p32);
}

static quad along_row(double start, double step)
{
    return fraction(start) + fraction(step) * (quad){0, 1, 2, 3};
}

/* Bilinear, at texture coordinates that are 32-bit fractions. The level is at least 1. */
static quad sample(const uint32_t *texels, uint32_t level, quad u, quad v)
{
    const uint32_t mask = (1U << level) - 1;
    const quad left = u >> (32 - level) << level;
    const quad right = (((u >> (32 - level)) + 1) & mask) << level;
    const quad top = v >> (32 - level);
    const quad bottom = (top + 1) & mask;
    const quad down = v << level >> 24;
    return quad_mix(
        quad_mix(quad_gather(texels, left + top), quad_gather(texels, left + bottom), down),
        quad_mix(quad_gather(texels, right + top), quad_gather(texels, right + bottom), down),
        u << level >> 24);
}

static void draw_textured_row(const struct renderer *renderer, const struct texture *texture,
                              const uint32_t *lights, int32_t y)
{
    const struct camera *const camera = &renderer->camera;
    const struct canvas *const canvas = &renderer->canvas;
    const bool ceiling = y + 0.5 < camera->horizon;
    const double depth = camera_depth(camera, y + 0.5);
    const struct shade shade = shade_at(&renderer->lighting, depth, false);

    /* A far pixel covers a long, thin patch. Going by its length would blur; by its width, boil. */
    const double across = depth / camera->focal_x;
    const double along = 2 * depth * depth / camera->focal_y;
    const uint32_t level = texture_level(texture, 1.5 / MAX(across, along * 0.6));
    if (level == 0) {
        draw_plain_row(renderer, texture->levels[0][0], lights, y);
        return;
    }
    const double half_texel = 0.5 / (1 << level);
    const double flip = ceiling ? -1 : 1; /* seen from below, it would be mirrored */
    const struct vec start = vec_add(camera->position, vec_scale(camera_ray(camera, 0.5), depth));
    const struct vec step = vec_scale(camera->right, across);
    quad u = along_row(start.x - half_texel, step.x);
    quad v = along_row(flip * start.y - half_texel, flip * step.y);
    const uint32_t u_step = QUAD * fraction(step.x);
    const uint32_t v_step = QUAD * fraction(flip * step.y);

    const int32_t from_edge = MIN(y, canvas->height - 1 - y);
    uint32_t *const row = canvas->pixels + canvas_index(canvas, 0, y);
    for (int32_t x = 0, width = canvas->width; x < width; x += QUAD, u += u_step, v += v_step) {
        if (from_edge < renderer->covered[x / QUAD]) {
            const quad texels = sample(texture->levels[level], level, u, v);
            quad_store(
                row + x,
                shade_quad(shade, lights
                                      ? light_quad(texels, lights_at(lights, canvas->cell_width, x))
                                      : texels));
        }
    }
}

void draw_planes(const struct renderer *renderer, const struct view *view)
{
    const struct cub3d_scene *const scene = view->scene;
    for (int32_t y = scene->sky ? draw_sky(renderer, view) : 0; y < renderer->canvas.height; y++) {
        const bool is_above = y + 0.5 < renderer->camera.horizon;
        const struct plane *const plane = is_above ? &scene->ceiling : &scene->floor;
        const uint32_t *const lights = scene_is_lit(scene) ? plane_lights(renderer, y) : NULL;
        if (plane->texture) {
            draw_textured_row(renderer, plane->texture, lights, y);
        } else if (y % renderer->canvas.cell_height && y != renderer->canvas.height / 2) {
            canvas_repeat_row(&renderer->canvas, y);
        } else {
            draw_plain_row(renderer, plane->color, lights, y);
        }
    }
}
