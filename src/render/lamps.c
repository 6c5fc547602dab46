/* The light on what is in sight: the scene's, which is baked, and that of shots as they fly. */

#include "render/passes.h"

enum { GLOW_PEAK = 150 };

static const double GLOW_REACH = 2.5;

/* The light just short of a surface is its light; a cell's own edge would belong to the wall. */
static const double SHORT_OF_WALL = 1.0 / 64;
static const double SHORT_OF_DOOR = 0.45; /* its cell has the light of both sides */

static double distance_squared(struct vec a, struct vec b)
{
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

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
            if (distance_squared(glow.position, eye) < distance_squared(glows[j].position, eye)) {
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
        const uint32_t own = lamp_light(glow->lamp, distance_squared(glow->position, point));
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
 * One light for each cell of the picture, so that a plain surface still goes on the wire as spaces.
 * The ceiling has the floor's, mirrored. Where a wall hides the floor, its foot stands in.
 */
void light_planes(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct camera *const camera = &renderer->camera;
    const struct cub3d_scene *const scene = view->scene;
    const int32_t columns = canvas->width / canvas->cell_width;
    const int32_t rows = canvas->height / canvas->cell_height;
    for (int32_t column = 0; scene_is_lit(scene) && column < columns; column++) {
        const int32_t x = column * canvas->cell_width + canvas->cell_width / 2;
        const struct vec ray = camera_ray(camera, x + 0.5);
        const double limit = renderer->columns[x].hit.distance - SHORT_OF_WALL;
        bool is_hidden = false;
        uint32_t light = 0;
        for (int32_t row = 0; 2 * row < rows; row++) {
            if (!is_hidden) {
                const double depth = camera_depth(camera, (row + 0.5) * canvas->cell_height);
                const struct vec point =
                    vec_add(camera->position, vec_scale(ray, MIN(depth, limit)));
                light = lightmap_at(&scene->lightmap, &scene->grid, point);
                is_hidden = depth >= limit;
            }
            renderer->plane_lights[row * columns + column] = light;
            renderer->plane_lights[(rows - 1 - row) * columns + column] = light;
        }
    }
}
