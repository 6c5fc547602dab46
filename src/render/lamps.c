/* The light on what is in sight: the scene's, which is baked, and that of shots as they fly. */

#include "render/passes.h"

enum {
    GLOW_PEAK = 150,
    COARSE = 0xfcfcfc, /* steps of light on the floor: finer ones cost bytes and can't be seen */
};

static const double GLOW_REACH = 2.5;

/* The light just short of a surface is its light; a cell's own edge would belong to the wall. */
static const double SHORT_OF_WALL = 1.0 / 64;
static const double SHORT_OF_DOOR = 0.45; /* its cell has the light of both sides */

/* The nearest few shots. */
void find_glows(struct renderer *renderer, const struct view *view)
{
    const struct vec eye = renderer->camera.position;
    struct glow *const glows = renderer->glows;
    renderer->glow_count = 0;
    for (size_t i = 0; view->scene->sets_ambient && i < view->sprite_count; i++) {
        const struct sprite *const sprite = &view->sprites[i];
        if (sprite->role != SPRITE_LIGHT) {
            continue;
        }
        note_motion(renderer, sprite->motion);
        struct glow glow = {
            sprite->position,
            {color_with_peak(sprite->texture->levels[0][0], GLOW_PEAK), GLOW_REACH}};
        for (size_t j = 0; j < renderer->glow_count; j++) {
            if (vec_distance_squared(glow.position, eye) <
                vec_distance_squared(glows[j].position, eye)) {
                const struct glow farther = glows[j];
                glows[j] = glow;
                glow = farther;
            }
        }
        if (renderer->glow_count < MAX_GLOWS) {
            glows[renderer->glow_count++] = glow;
        }
    }
}

uint32_t light_at(const struct renderer *renderer, const struct view *view, struct vec point)
{
    const struct grid *const grid = &view->scene->grid;
    uint32_t light = lightmap_at(&view->scene->lightmap, grid, point);
    for (size_t i = 0; i < renderer->glow_count; i++) {
        const struct glow *const glow = &renderer->glows[i];
        const uint32_t own = lamp_light(glow->lamp, vec_distance_squared(glow->position, point));
        const struct ray ray = {point, vec_sub(glow->position, point)};
        struct hit hit;
        /* Not quite all the way, since a shot bursts on the very face of a wall. */
        if (own && !grid_look(grid, view->openings, ray, 0.95, &hit, NULL)) {
            light = light_add(light, own);
        }
    }
    return light;
}

uint32_t light_on(const struct renderer *renderer, const struct view *view, struct vec ray,
                  const struct hit *hit)
{
    static const struct vec BACK[FACE_COUNT] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    const bool is_door = view->scene->grid.kinds[hit->tile] == TILE_DOOR;
    const struct vec point = vec_add(renderer->camera.position, vec_scale(ray, hit->distance));
    return light_at(
        renderer, view,
        vec_add(point, vec_scale(BACK[hit->face], is_door ? SHORT_OF_DOOR : SHORT_OF_WALL)));
}

/*
 * One light for each pair of cells, which makes a square, so that a plain surface still goes on the
 * wire as runs of spaces. Where a wall hides the floor, its foot stands in.
 */
static void light_row(const struct renderer *renderer, const struct cub3d_scene *scene,
                      double depth, uint32_t *lights)
{
    const struct camera *const camera = &renderer->camera;
    const struct lightmap map = scene->lightmap;
    const int32_t cell_width = renderer->canvas.cell_width;
    const int32_t width = renderer->canvas.width;
    const struct vec step = vec_scale(camera->right, 2 * cell_width / camera->focal_x);
    struct vec ray = camera_ray(camera, cell_width + 0.5);
    for (int32_t left = 0; left < width; left += 2 * cell_width, ray = vec_add(ray, step)) {
        const double limit =
            renderer->columns[MIN(left + cell_width, width - 1)].hit.distance - SHORT_OF_WALL;
        const struct vec point = vec_add(camera->position, vec_scale(ray, MIN(depth, limit)));
        const uint32_t light =
            map.ambient + ((lightmap_at(&map, &scene->grid, point) - map.ambient) & COARSE);
        *lights++ = light;
        if (left + cell_width < width) {
            *lights++ = light;
        }
    }
}

/* The ceiling has the floor's light, mirrored. */
void light_planes(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    const size_t bytes = (size_t)(canvas->width / canvas->cell_width) * sizeof(uint32_t);
    for (int32_t y = 0; scene_is_lit(view->scene) && 2 * y < canvas->height;
         y += canvas->cell_height) {
        uint32_t *const lights = plane_lights(renderer, y);
        light_row(renderer, view->scene,
                  camera_depth(&renderer->camera, y + canvas->cell_height / 2.0), lights);
        memmove(plane_lights(renderer, canvas->height - 1 - y), lights, bytes);
    }
}
