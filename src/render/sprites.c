/* Sprites, each hidden column by column by nearer walls, and sorted among the fences. */

#include "render/layer.h"

enum { SORT_STEPS = 256, FAIR_LIGHT = LIGHT_ONE * 6 / 10 };

static size_t gather(const struct renderer *renderer, const struct view *view)
{
    const struct camera *const camera = &renderer->camera;
    const double spread = camera->center / camera->focal_x;
    double farthest_wall = 0;
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        farthest_wall = MAX(farthest_wall, renderer->columns[x].hit.distance);
    }
    /* From the last, where the lasers are, in case there is no room for all. */
    size_t count = 0;
    for (size_t i = view->sprite_count; i-- > 0 && count < MAX_DRAWN_SPRITES;) {
        const struct vec offset = vec_sub(view->sprites[i].position, camera->position);
        const double depth = vec_dot(offset, camera->direction);
        const double aside = fabs(vec_dot(offset, camera->right)) - view->sprites[i].size;
        if (aside < depth * spread && depth > NEAREST_SPRITE && depth < farthest_wall &&
            vec_dot(offset, offset) < VIEW_RANGE * VIEW_RANGE) {
            renderer->order[count++] = (struct sprite_order){
                (uint32_t)(depth * (SORT_STEPS * SORT_STEPS - 1) / VIEW_RANGE), (uint32_t)i};
        }
    }
    return count;
}

/* Half of a radix sort. It is stable, so that ties fall the same way on every machine. */
static void sort_by_byte(const struct sprite_order *from, struct sprite_order *to, size_t count,
                         int shift)
{
    uint32_t starts[SORT_STEPS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[(from[i].depth >> shift) % SORT_STEPS + 1]++;
    }
    for (size_t step = 1; step < SORT_STEPS; step++) {
        starts[step] += starts[step - 1];
    }
    for (size_t i = 0; i < count; i++) {
        to[starts[(from[i].depth >> shift) % SORT_STEPS]++] = from[i];
    }
}

/* What bears on the game stays in sight in the dark, and a lamp shows its own colours. */
static uint32_t sprite_light(const struct renderer *renderer, const struct view *view,
                             const struct sprite *sprite)
{
    const struct cub3d_scene *const scene = view->scene;
    if (!scene_is_lit(scene) || sprite->role == SPRITE_LIGHT || sprite->glows) {
        return LIGHT_WHITE;
    }
    const uint8_t tile = grid_tile_at(&scene->grid, sprite->position);
    const struct look *const look = &scene->looks[tile];
    if (scene->lamps[tile].reach > 0 && look->count &&
        sprite->texture == look_at(look, view->status.tick)) {
        return LIGHT_WHITE;
    }
    const uint32_t light = light_at(renderer, view, sprite->position);
    const uint32_t least =
        sprite->role == SPRITE_SCENERY || sprite->role == SPRITE_REMAINS ? 0 : FAIR_LIGHT;
    return color_rgb(MAX(color_red(light), least), MAX(color_green(light), least),
                     MAX(color_blue(light), least));
}

static uint32_t tinted(uint32_t light, uint32_t tint)
{
    enum { NEUTRAL = 200 }; /* a tint takes light away, so some is given back */
    return tint ? color_rgb(MIN(color_red(light) * color_red(tint) / NEUTRAL, 255),
                            MIN(color_green(light) * color_green(tint) / NEUTRAL, 255),
                            MIN(color_blue(light) * color_blue(tint) / NEUTRAL, 255))
                : light;
}

/* False if none of it shows. */
static bool add_sprite(struct renderer *renderer, const struct view *view,
                       const struct sprite *sprite)
{
    const struct camera *const camera = &renderer->camera;
    const struct vec offset = vec_sub(sprite->position, camera->position);
    const double depth = vec_dot(offset, camera->direction);
    const double aspect = sprite->texture->aspect;
    const double width = sprite->size * MIN(aspect, 1) * camera->focal_x / depth;
    const double height = sprite->size / MAX(aspect, 1) * camera->focal_y / depth;
    const double left = camera_x(camera, offset, depth) - width / 2;
    struct slice slice = {
        .texture = sprite->texture,
        .width = 1 / width,
        .top = camera->horizon + (0.5 - sprite->elevation) * camera->focal_y / depth - height,
        .height = height,
        .shade = shade_at(&renderer->lighting, sprite->role == SPRITE_LIGHT ? 0 : depth, false),
    };
    const struct margins clear = sprite->texture->clear;
    const struct rows rows = slice_drawn_rows(&slice, renderer->canvas.height);
    slice.shade.light = tinted(sprite_light(renderer, view, sprite), sprite->tint);
    const int32_t end =
        (int32_t)CLAMP(left + (1 - clear.right) * width + 1, 0, renderer->canvas.width);
    bool shows = false;
    for (int32_t x = (int32_t)CLAMP(left + clear.left * width, 0, end); x < end; x++) {
        if (depth < renderer->columns[x].hit.distance) {
            slice.u = CLAMP((x + 0.5 - left) * slice.width, -1, 2);
            if (renderer->fences[x].count) {
                layer_add_fences(renderer, view, x, depth);
            }
            shows |= layer_add_sprite(renderer, x, &slice, rows);
        }
    }
    return shows;
}

void draw_sprites(struct renderer *renderer, const struct view *view)
{
    const size_t count = gather(renderer, view);
    struct sprite_order *const order = renderer->order;
    sort_by_byte(order, order + MAX_DRAWN_SPRITES, count, 0);
    sort_by_byte(order + MAX_DRAWN_SPRITES, order, count, 8);
    for (size_t i = 0; i < count; i++) {
        const struct sprite *const sprite = &view->sprites[order[i].index];
        if (add_sprite(renderer, view, sprite)) {
            note_motion(renderer, sprite->motion);
        }
    }
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        layer_add_fences(renderer, view, x, INFINITY);
    }
    layer_lay(renderer);
}
