/* Sprites, from the farthest to the nearest, each hidden column by column by nearer walls. */

#include "render/passes.h"
#include "render/sample.h"

static const double NEAREST = 0.2; /* a sprite that one walks through would fill the picture */

/* Where a sprite falls on the picture, in pixels. */
struct placement {
    double left;
    double width;
    int32_t first_column;
    int32_t end_column;
};

static double sprite_width(const struct sprite *sprite)
{
    return sprite->size * MIN(sprite->texture->aspect, 1);
}

static struct placement place(const struct renderer *renderer, const struct sprite *sprite,
                              double depth)
{
    const struct camera *const camera = &renderer->camera;
    const double width = sprite_width(sprite) * camera->focal_x / depth;
    const double left =
        camera_x(camera, vec_sub(sprite->position, camera->position), depth) - width / 2;
    return (struct placement){
        left,
        width,
        (int32_t)CLAMP(left, 0, renderer->canvas.width),
        (int32_t)CLAMP(left + width + 1, 0, renderer->canvas.width),
    };
}

static bool in_sight(const struct renderer *renderer, const struct sprite *sprite, double depth)
{
    const struct placement placement = place(renderer, sprite, depth);
    for (int32_t x = placement.first_column; x < placement.end_column; x++) {
        if (depth < renderer->columns[x].hit.distance) {
            return true;
        }
    }
    return false;
}

static size_t gather(const struct renderer *renderer, const struct view *view)
{
    const struct camera *const camera = &renderer->camera;
    const double spread = camera->center / camera->focal_x;
    size_t count = 0;
    for (uint32_t i = 0; i < view->sprite_count && count < MAX_DRAWN_SPRITES; i++) {
        const struct vec offset = vec_sub(view->sprites[i].position, camera->position);
        const double depth = vec_dot(offset, camera->direction);
        const double aside = fabs(vec_dot(offset, camera->right)) - view->sprites[i].size;
        if (aside < depth * spread && depth > NEAREST &&
            vec_dot(offset, offset) < VIEW_RANGE * VIEW_RANGE &&
            in_sight(renderer, &view->sprites[i], depth)) {
            renderer->order[count++] = (struct sprite_order){(float)depth, i};
        }
    }
    return count;
}

/* A radix sort, farthest first. It is stable, so that ties keep the view's order everywhere. */
static void sort_by_depth(struct sprite_order *items, size_t count)
{
    const float steps_per_cell = (float)UINT16_MAX / VIEW_RANGE;
    struct sprite_order *from = items;
    struct sprite_order *to = items + MAX_DRAWN_SPRITES;
    for (int shift = 0; shift < 16 && count > 1; shift += 8) {
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(~(uint32_t)(from[i].depth * steps_per_cell) >> shift & 0xff) + 1]++;
        }
        for (size_t digit = 1; digit < COUNT_OF(starts); digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[~(uint32_t)(from[i].depth * steps_per_cell) >> shift & 0xff]++] = from[i];
        }
        to = from;
        from = items + MAX_DRAWN_SPRITES;
    }
}

/* Dense where the sprite is solid, and blank at its rim, so that it stands out from a wall. */
static uint8_t sprite_mark(uint32_t texel)
{
    const uint32_t alpha = texel >> 24;
    if (alpha < 128) {
        return MARK_TONE;
    }
    const uint32_t tone = 40 + color_luma(texel) * 140 / alpha;
    return (uint8_t)(MARK_TONE + MIN(tone, TONE_FULL));
}

static void composite(const struct canvas *canvas, int32_t x, struct rows rows,
                      const uint32_t *texels)
{
    size_t index = canvas_index(canvas, x, rows.first);
    for (int32_t i = 0; i < rows.end - rows.first; i++, index += (size_t)canvas->width) {
        const uint32_t alpha = texels[i] >> 24;
        const uint32_t clear = 255 - alpha + !alpha;
        const uint32_t under = canvas->pixels[index];
        const uint32_t left =
            ((under & 0xff00ff) * clear >> 8 & 0xff00ff) | ((under & 0xff00) * clear >> 8 & 0xff00);
        canvas->pixels[index] = texels[i] + left;
        if (canvas->marks && alpha >= 32) {
            canvas->marks[index] = sprite_mark(texels[i]);
        }
    }
}

static void draw_sprite(const struct renderer *renderer, const struct sprite *sprite, double depth)
{
    const struct camera *const camera = &renderer->camera;
    const struct placement placement = place(renderer, sprite, depth);
    const double scale = camera->focal_y / depth;
    const double height = sprite_width(sprite) / sprite->texture->aspect * scale;
    struct slice slice = {
        .texture = sprite->texture,
        .width = 1 / placement.width,
        .top = camera->horizon + (0.5 - sprite->elevation) * scale - height,
        .height = height,
        .shade = shade_at(&renderer->lighting, sprite->role == SPRITE_LIGHT ? 0 : depth, false),
    };
    const struct rows rows = slice_rows(&slice, renderer->canvas.height);
    for (int32_t x = placement.first_column; x < placement.end_column; x++) {
        if (depth < renderer->columns[x].hit.distance && rows.first < rows.end) {
            slice.u = CLAMP((x + 0.5 - placement.left) * slice.width, -1, 2);
            slice_sample(&slice, rows, renderer->texels);
            composite(&renderer->canvas, x, rows, renderer->texels);
        }
    }
}

static bool is_lively(const struct cub3d_scene *scene, const struct sprite *sprite)
{
    const uint8_t tile =
        grid_tile(&scene->grid, (int32_t)sprite->position.x, (int32_t)sprite->position.y);
    return sprite->role != SPRITE_SCENERY || scene->looks[tile].count > 1;
}

void draw_sprites(struct renderer *renderer, const struct view *view)
{
    const size_t count = gather(renderer, view);
    sort_by_depth(renderer->order, count);
    for (size_t i = 0; i < count; i++) {
        const struct sprite *const sprite = &view->sprites[renderer->order[i].index];
        draw_sprite(renderer, sprite, renderer->order[i].depth);
        renderer->lively = renderer->lively || is_lively(view->scene, sprite);
    }
}
