#include "render/layer.h"

enum { OPAQUE = 250 };

static const uint32_t OUTLINE = 0xff000001; /* black, but no sprite's own */

static uint32_t *layer_column(const struct renderer *renderer, int32_t x)
{
    return renderer->layer + (size_t)x * band_stride(&renderer->canvas);
}

static struct rows join_rows(struct rows a, struct rows b)
{
    if (!a.end || !b.end) {
        return a.end ? a : b;
    }
    return (struct rows){MIN(a.first, b.first), MAX(a.end, b.end)};
}

static uint8_t *fence_marks(const struct renderer *renderer, int32_t x)
{
    return renderer->fence_marks + (size_t)x * band_stride(&renderer->canvas);
}

/* Samples into the renderer's `texels` the rows that the column doesn't hide, and returns them. */
static struct rows sample_behind(const struct renderer *renderer, int32_t x,
                                 const struct slice *slice, struct rows rows)
{
    const uint32_t *const layer = layer_column(renderer, x);
    while (rows.first < rows.end && layer[rows.first] >> 24 >= OPAQUE) {
        rows.first++;
    }
    while (rows.first < rows.end && layer[rows.end - 1] >> 24 >= OPAQUE) {
        rows.end--;
    }
    if (rows.first < rows.end) {
        slice_sample(slice, rows, renderer->texels);
        quad_store(renderer->texels + (rows.end - rows.first), quad_of(0));
    }
    return rows;
}

static void add_texels(const struct renderer *renderer, int32_t x, struct rows rows)
{
    uint32_t *const layer = layer_column(renderer, x);
    for (int32_t y = rows.first; y < rows.end; y += QUAD) {
        quad_store(layer + y,
                   quad_over(quad_load(layer + y), quad_load(renderer->texels + (y - rows.first))));
    }
    struct rows *const used = &renderer->columns[x].layer_rows;
    *used = join_rows(*used, rows);
}

bool layer_add_sprite(const struct renderer *renderer, int32_t x, const struct slice *slice,
                      struct rows rows)
{
    rows = sample_behind(renderer, x, slice, rows);
    if (rows.first < rows.end) {
        add_texels(renderer, x, rows);
    }
    return rows.first < rows.end;
}

/* A wall's slice has no soft ends of its own. */
static void soften_ends(uint32_t *texels, const struct slice *slice, struct rows rows)
{
    const int32_t ends[] = {rows.first, rows.end - 1};
    for (int i = 0; i < MIN(rows.end - rows.first, 2); i++) {
        const double part = MIN(ends[i] + 1, slice->top + slice->height) - MAX(ends[i], slice->top);
        uint32_t *const texel = &texels[ends[i] - rows.first];
        *texel = quad_mix(quad_of(0), quad_of(*texel), quad_of((uint32_t)(part * COLOR_WHOLE)))[0];
    }
}

/*
 * With few colours or none, a half-clear pixel would only smear what is behind it. So each is made
 * clear or solid, and glass and far bars become stripes, as many as they are dense.
 */
static void harden(const struct renderer *renderer, int32_t x, const struct slice *slice,
                   struct rows rows)
{
    static const uint8_t THRESHOLDS[] = {24, 150, 100, 150};
    const struct canvas *const canvas = &renderer->canvas;
    const uint32_t threshold = THRESHOLDS[x / ((canvas->cell_width + 1) / 2) % 4];
    const bool is_open =
        slice->texture->levels[0][0] >> 24 < 128; /* bars, not a wall with a hole */
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *const texel = &renderer->texels[y - rows.first];
        const uint32_t alpha = *texel >> 24;
        if (alpha < threshold) {
            *texel = 0;
            continue;
        }
        const uint32_t peak = MIN(color_peak(*texel) * 255 / alpha, 255);
        *texel = 0xff000000 |
                 color_with_peak(*texel,
                                 renderer->high_contrast ? (is_open ? 255 : MAX(peak, 128)) : peak);
        if (layer_column(renderer, x)[y] >> 24 < 128) {
            const uint8_t bar = canvas->letters ? (alpha < 150 ? '|' : 'H') : MARK_WHITE;
            fence_marks(renderer, x)[y] =
                is_open || alpha < 150 ? bar : (uint8_t)(MARK_TONE + 60 + color_luma(*texel) / 4);
        }
    }
}

void layer_add_fences(struct renderer *renderer, const struct view *view, int32_t x, double depth)
{
    const struct fence_hits *const fences = &renderer->fences[x];
    uint8_t *const drawn = &renderer->columns[x].fences_drawn;
    for (; *drawn < fences->count && fences->hits[*drawn].distance < depth; ++*drawn) {
        const struct hit *const hit = &fences->hits[*drawn];
        const struct column fence =
            wall_column(renderer, view, camera_ray(&renderer->camera, x + 0.5), hit, NULL);
        const struct slice slice = wall_slice(renderer, &fence, x + 0.5);
        const struct rows rows =
            sample_behind(renderer, x, &slice, slice_drawn_rows(&slice, renderer->canvas.height));
        if (rows.first >= rows.end) {
            continue;
        }
        soften_ends(renderer->texels, &slice, rows);
        if (renderer->fence_marks) {
            harden(renderer, x, &slice, rows);
        }
        add_texels(renderer, x, rows);
        if (view->scene->looks[hit->tile].count > 1) {
            note_motion(renderer, MOTION_ANIMATION);
        }
    }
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
    renderer->columns[x].layer_rows =
        join_rows(renderer->columns[x].layer_rows, (struct rows){y, y + 1});
}

/* With few colours, a sprite would melt into a wall of its own. */
static void outline_sprites(const struct renderer *renderer)
{
    const int32_t across = (renderer->canvas.cell_width + 1) / 2;
    const int32_t down = MAX(renderer->canvas.cell_height / 4, 1);
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        const uint32_t *const layer = layer_column(renderer, x);
        const struct rows rows = renderer->columns[x].layer_rows;
        for (int32_t y = rows.first; y < rows.end; y++) {
            if (layer[y] >> 24 >= 128 && layer[y] != OUTLINE && !fence_marks(renderer, x)[y]) {
                outline_pixel(renderer, x - across, y);
                outline_pixel(renderer, x + across, y);
                outline_pixel(renderer, x, y - down);
                outline_pixel(renderer, x, y + down);
            }
        }
    }
}

static void mark_column(const struct renderer *renderer, int32_t x, struct rows rows)
{
    const struct canvas *const canvas = &renderer->canvas;
    const uint32_t *const layer = layer_column(renderer, x);
    uint8_t *const fence = fence_marks(renderer, x);
    for (int32_t y = rows.first; y < rows.end; y++) {
        if (canvas->marks && layer[y] >> 24 >= 32) {
            canvas->marks[canvas_index(canvas, x, y)] = fence[y] ? fence[y] : sprite_mark(layer[y]);
        }
        fence[y] = 0;
    }
}

static void lay_band(const struct renderer *renderer, int32_t left)
{
    const struct band band = renderer_band(renderer, left);
    struct rows all = {0};
    for (int32_t x = left; x < left + band.width; x++) {
        all = join_rows(all, renderer->columns[x].layer_rows);
    }
    band_read(&band, all);
    for (int32_t x = left; x < left + band.width; x++) {
        const struct rows rows = renderer->columns[x].layer_rows;
        uint32_t *const layer = layer_column(renderer, x);
        uint32_t *const out = band_column(&band, x);
        if (renderer->fence_marks) {
            mark_column(renderer, x, rows);
        }
        for (int32_t y = rows.first; y < rows.end; y += QUAD) {
            quad_store(out + y, quad_over(quad_load(layer + y), quad_load(out + y)));
            quad_store(layer + y, quad_of(0));
        }
    }
    band_write(&band, all);
}

void layer_lay(const struct renderer *renderer)
{
    if (renderer->high_contrast) {
        outline_sprites(renderer);
    }
    for (int32_t left = 0; left < renderer->canvas.width; left += BAND_COLUMNS) {
        lay_band(renderer, left);
    }
}
