/*
 * Sprites, each hidden column by column by nearer walls. They go nearest first onto a layer, so
 * that in a crowd what is already covered costs nothing; then the layer is laid on the picture.
 */

#include "render/passes.h"

enum { OPAQUE = 250, SORT_STEPS = 256 };

static const uint32_t OUTLINE = 0xff000001; /* black, but no sprite's own */
static const double NEAREST = 0.2; /* a sprite that one walks through would fill the picture */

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
        if (aside < depth * spread && depth > NEAREST && depth < farthest_wall &&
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

static uint32_t *layer_column(const struct renderer *renderer, int32_t x)
{
    return renderer->sprite_layer + (size_t)x * band_stride(&renderer->canvas);
}

static struct rows join_rows(struct rows a, struct rows b)
{
    if (!a.end || !b.end) {
        return a.end ? a : b;
    }
    return (struct rows){MIN(a.first, b.first), MAX(a.end, b.end)};
}

/* Puts the slice behind what the layer's column already has. False if that hides all of it. */
static bool add_behind(const struct renderer *renderer, int32_t x, const struct slice *slice,
                       struct rows rows)
{
    uint32_t *const layer = layer_column(renderer, x);
    while (rows.first < rows.end && layer[rows.first] >> 24 >= OPAQUE) {
        rows.first++;
    }
    while (rows.first < rows.end && layer[rows.end - 1] >> 24 >= OPAQUE) {
        rows.end--;
    }
    if (rows.first == rows.end) {
        return false;
    }
    slice_sample(slice, rows, renderer->texels);
    quad_store(renderer->texels + (rows.end - rows.first), quad_of(0));
    for (int32_t y = rows.first; y < rows.end; y += QUAD) {
        quad_store(layer + y,
                   quad_over(quad_load(layer + y), quad_load(renderer->texels + (y - rows.first))));
    }
    struct rows *const used = &renderer->columns[x].sprite_rows;
    *used = join_rows(*used, rows);
    return true;
}

/* False if none of it shows. */
static bool add_sprite(const struct renderer *renderer, const struct sprite *sprite)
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
    struct rows rows = slice_rows(&slice, renderer->canvas.height);
    rows.first = (int32_t)CLAMP(slice.top + clear.top * height, rows.first, rows.end);
    const int32_t end =
        (int32_t)CLAMP(left + (1 - clear.right) * width + 1, 0, renderer->canvas.width);
    bool shows = false;
    for (int32_t x = (int32_t)CLAMP(left + clear.left * width, 0, end); x < end; x++) {
        if (depth < renderer->columns[x].hit.distance) {
            slice.u = CLAMP((x + 0.5 - left) * slice.width, -1, 2);
            shows |= add_behind(renderer, x, &slice, rows);
        }
    }
    return shows;
}

/* Dense where the sprite is solid, and blank at its rim, so that it stands out from a wall. */
static uint8_t sprite_mark(uint32_t texel)
{
    const uint32_t alpha = texel >> 24;
    const uint32_t tone =
        alpha < 128 || texel == OUTLINE ? 0 : 40 + color_luma(texel) * 140 / alpha;
    return (uint8_t)(MARK_TONE + MIN(tone, TONE_FULL));
}

static void outline_pixel(const struct renderer *renderer, int32_t x, int32_t y)
{
    if (x < 0 || x >= renderer->canvas.width || y < 0 || y >= renderer->canvas.height ||
        layer_column(renderer, x)[y] >> 24 >= 128) {
        return;
    }
    layer_column(renderer, x)[y] = OUTLINE;
    renderer->columns[x].sprite_rows =
        join_rows(renderer->columns[x].sprite_rows, (struct rows){y, y + 1});
}

/* With few colours, a sprite would melt into a wall of its own. */
static void outline_sprites(const struct renderer *renderer)
{
    const int32_t across = (renderer->canvas.cell_width + 1) / 2;
    const int32_t down = MAX(renderer->canvas.cell_height / 4, 1);
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        const uint32_t *const layer = layer_column(renderer, x);
        const struct rows rows = renderer->columns[x].sprite_rows;
        for (int32_t y = rows.first; y < rows.end; y++) {
            if (layer[y] >> 24 >= 128 && layer[y] != OUTLINE) {
                outline_pixel(renderer, x - across, y);
                outline_pixel(renderer, x + across, y);
                outline_pixel(renderer, x, y - down);
                outline_pixel(renderer, x, y + down);
            }
        }
    }
}

static void mark_column(const struct canvas *canvas, int32_t x, const uint32_t *layer,
                        struct rows rows)
{
    for (int32_t y = rows.first; y < rows.end; y++) {
        if (layer[y] >> 24 >= 32) {
            canvas->marks[canvas_index(canvas, x, y)] = sprite_mark(layer[y]);
        }
    }
}

/* Lays a band of the layer on the picture, and leaves it clear for the next frame. */
static void lay_band(const struct renderer *renderer, int32_t left)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct band band = {canvas, renderer->band, left,
                              MIN(BAND_COLUMNS, canvas->width - left)};
    struct rows all = {0};
    for (int32_t x = left; x < left + band.width; x++) {
        all = join_rows(all, renderer->columns[x].sprite_rows);
    }
    band_read(&band, all);
    for (int32_t x = left; x < left + band.width; x++) {
        const struct rows rows = renderer->columns[x].sprite_rows;
        uint32_t *const layer = layer_column(renderer, x);
        uint32_t *const out = band_column(&band, x);
        if (canvas->marks) {
            mark_column(canvas, x, layer, rows);
        }
        for (int32_t y = rows.first; y < rows.end; y += QUAD) {
            quad_store(out + y, quad_over(quad_load(layer + y), quad_load(out + y)));
            quad_store(layer + y, quad_of(0));
        }
    }
    band_write(&band, all);
}

void draw_sprites(struct renderer *renderer, const struct view *view)
{
    const size_t count = gather(renderer, view);
    struct sprite_order *const order = renderer->order;
    sort_by_byte(order, order + MAX_DRAWN_SPRITES, count, 0);
    sort_by_byte(order + MAX_DRAWN_SPRITES, order, count, 8);
    for (size_t i = 0; i < count; i++) {
        const struct sprite *const sprite = &view->sprites[order[i].index];
        if (add_sprite(renderer, sprite)) {
            note_motion(renderer, sprite->motion);
        }
    }
    if (renderer->high_contrast) {
        outline_sprites(renderer);
    }
    for (int32_t left = 0; left < renderer->canvas.width; left += BAND_COLUMNS) {
        lay_band(renderer, left);
    }
}
