/* Walls and doors: one ray a column, and several where two surfaces share it. */

#include "render/passes.h"

enum { EDGE_RAYS = 4 };

static const double NEAREST = 1.0 / 1024; /* a wall that touches the eye is drawn from here */
static const double THINNEST = 0.25;      /* in pixels: a lower wall is not looked for */

static struct column cast_ray(const struct renderer *renderer, const struct view *view, double x)
{
    const struct camera *const camera = &renderer->camera;
    const struct cub3d_scene *const scene = view->scene;
    const struct ray ray = {camera->position, camera_ray(camera, x)};
    const double range = MAX(camera->focal_y / THINNEST, VIEW_RANGE);
    struct column column = {0};
    if (!grid_trace(&scene->grid, view->openings, ray, range, &column.hit)) {
        column.hit = (struct hit){.distance = range, .face = FACE_COUNT};
        return column;
    }
    const struct look *const own = &scene->looks[column.hit.tile];
    column.texture = own->count ? look_at(own, view->status.tick) : scene->faces[column.hit.face];
    column.hit.distance = MAX(column.hit.distance, NEAREST);
    column.half_height = camera->focal_y / column.hit.distance / 2;
    return column;
}

static bool same_surface(const struct hit *a, const struct hit *b)
{
    return a->face == b->face && a->tile == b->tile &&
           (face_is_side(a->face) ? a->x == b->x : a->y == b->y);
}

void trace_walls(struct renderer *renderer, const struct view *view)
{
    const int32_t width = renderer->canvas.width;
    struct column *const columns = renderer->columns;
    for (int32_t x = 0; x < width; x++) {
        columns[x] = cast_ray(renderer, view, x + 0.5);
        if (x > 0 && !same_surface(&columns[x - 1].hit, &columns[x].hit)) {
            columns[x - 1].edge = columns[x].edge = columns[x].corner = true;
        }
        if (view->scene->looks[columns[x].hit.tile].count > 1) {
            note_motion(renderer, MOTION_ANIMATION);
        }
    }
    for (int32_t x = 0; x < width; x++) {
        const double top =
            renderer->camera.horizon - (columns[x].edge ? 0 : columns[x].half_height);
        const int32_t row = top < 0 ? 0 : (int32_t)top + 1;
        int32_t *const covered = &renderer->covered[x / QUAD];
        *covered = x % QUAD ? MAX(*covered, row) : row;
    }
}

/* Draws what the ray through `x` met over the floor and ceiling in `out`. */
static void draw_column(const struct renderer *renderer, const struct column *column, double x,
                        uint32_t *out, size_t stride)
{
    if (!column->texture) {
        return;
    }
    const struct camera *const camera = &renderer->camera;
    const bool side = face_is_side(column->hit.face);
    const struct vec ray = camera_ray(camera, x);
    const double slant = fabs(side ? ray.x : ray.y) + NEAREST;
    const struct slice slice = {
        .texture = column->texture,
        .u = column->hit.u,
        .width = column->hit.distance / (slant * camera->focal_x),
        .top = camera->horizon - column->half_height,
        .height = 2 * column->half_height,
        .tiled = true,
        .shade = shade_at(&renderer->lighting, column->hit.distance, side),
    };
    const int32_t first = slice_rows(&slice, renderer->canvas.height).first;
    /* Mirrored about the horizon, so that rounding can't make the two ends differ. */
    const struct rows rows = {first,
                              (int32_t)MIN(2 * camera->horizon - first, renderer->canvas.height)};
    const size_t count = (size_t)(rows.end - rows.first);
    uint32_t *const texels = renderer->texels;
    slice_sample(&slice, rows, texels);

    /* The wall covers only part of its first row, and as much of its last. */
    out += (size_t)rows.first * stride;
    const double part = MIN(rows.first + 1 - slice.top, slice.height);
    if (part < 1) {
        const uint32_t share = (uint32_t)(part * COLOR_WHOLE);
        const uint32_t last = color_mix(out[(count - 1) * stride], texels[count - 1], share);
        texels[0] = color_mix(out[0], texels[0], share);
        texels[count - 1] = last;
    }
    for (size_t y = 0; y < count; y++) {
        out[y * stride] = texels[y];
    }
}

/* Draws each surface that the column's rays meet, in proportion to their number. */
static void draw_edge(const struct renderer *renderer, const struct view *view, int32_t x)
{
    const size_t stride = (size_t)renderer->canvas.width;
    const size_t height = (size_t)renderer->canvas.height;
    uint32_t *const out = renderer->canvas.pixels + x;
    struct column parts[EDGE_RAYS];
    for (int i = 0; i < EDGE_RAYS; i++) {
        parts[i] = cast_ray(renderer, view, x + (i + 0.5) / EDGE_RAYS);
    }
    if (same_surface(&parts[0].hit, &parts[EDGE_RAYS - 1].hit)) {
        draw_column(renderer, &renderer->columns[x], x + 0.5, out, stride);
        return;
    }
    for (size_t y = 0; y < height; y++) {
        renderer->backdrop[y] = out[y * stride];
    }
    for (uint32_t first = 0, end = 1; first < EDGE_RAYS; first = end++) {
        while (end < EDGE_RAYS && same_surface(&parts[first].hit, &parts[end].hit)) {
            end++;
        }
        const uint32_t middle = (first + end) / 2;
        memcpy(renderer->layer, renderer->backdrop, height * sizeof *out);
        draw_column(renderer, &parts[middle], x + (middle + 0.5) / EDGE_RAYS, renderer->layer, 1);
        const uint32_t share = COLOR_WHOLE * (end - first) / end;
        for (size_t y = 0; y < height; y++) {
            out[y * stride] = color_mix(out[y * stride], renderer->layer[y], share);
        }
    }
}

void draw_walls(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    for (int32_t x = 0; x < canvas->width; x++) {
        if (renderer->columns[x].edge) {
            draw_edge(renderer, view, x);
        } else {
            draw_column(renderer, &renderer->columns[x], x + 0.5, canvas->pixels + x,
                        (size_t)canvas->width);
        }
    }
}
