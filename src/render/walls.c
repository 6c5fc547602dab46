/* Walls and doors: one ray a column, and several where two surfaces share it. */

#include "render/passes.h"

enum { EDGE_RAYS = 4 };

static const double NEAREST = 1.0 / 1024; /* a wall that touches the eye is drawn from here */

static bool same_surface(const struct hit *a, const struct hit *b)
{
    return a->face == b->face && a->tile == b->tile &&
           (face_is_side(a->face) ? a->x == b->x : a->y == b->y);
}

struct column wall_column(const struct renderer *renderer, const struct view *view, struct vec ray,
                          const struct hit *hit, const struct column *beside)
{
    const struct cub3d_scene *const scene = view->scene;
    const struct look *const own = &scene->looks[hit->tile];
    struct column column = {
        .hit = *hit,
        .texture = own->count ? look_at(own, view->status.tick) : scene->faces[hit->face],
        .light = LIGHT_WHITE,
    };
    if (scene_is_lit(scene)) {
        column.light = beside && same_surface(&beside->hit, hit)
                           ? beside->light
                           : light_on(renderer, view, ray, hit);
    }
    column.hit.distance = MAX(hit->distance, NEAREST);
    column.half_height = renderer->camera.focal_y / column.hit.distance / 2;
    return column;
}

static struct column cast_ray(const struct renderer *renderer, const struct view *view, double x,
                              struct fence_hits *fences, const struct column *beside)
{
    const struct camera *const camera = &renderer->camera;
    const struct cub3d_scene *const scene = view->scene;
    const struct ray ray = {camera->position, camera_ray(camera, x)};
    /* In pixels: a lower wall would not show, and is not looked for. */
    const double lowest = has_fine_pixels(&renderer->canvas) ? 1 : 0.25;
    const double range = MAX(camera->focal_y / lowest, VIEW_RANGE);
    struct hit hit;
    if (!grid_look(&scene->grid, view->openings, ray, range, &hit, fences)) {
        return (struct column){.hit = {.distance = range, .face = FACE_COUNT},
                               .light = LIGHT_WHITE};
    }
    return wall_column(renderer, view, ray.direction, &hit, beside);
}

/* The first row that is all wall, whatever the column's other rays meet. */
static int32_t first_whole_row(const struct renderer *renderer, const struct column *column)
{
    const double top = renderer->camera.horizon - (column->edge ? 0 : column->half_height);
    return top < 0 ? 0 : (int32_t)top + 1;
}

void trace_walls(struct renderer *renderer, const struct view *view)
{
    const int32_t width = renderer->canvas.width;
    struct column *const columns = renderer->columns;
    for (int32_t x = 0; x < width; x++) {
        const bool shares_light = has_fine_pixels(&renderer->canvas) && x % QUAD;
        columns[x] = cast_ray(renderer, view, x + 0.5, &renderer->fences[x],
                              shares_light ? &columns[x - 1] : NULL);
        if (x > 0 && !same_surface(&columns[x - 1].hit, &columns[x].hit)) {
            columns[x].corner = true;
            columns[x - 1].edge = columns[x].edge = renderer->canvas.cell_width < EDGE_RAYS;
        }
        if (view->scene->looks[columns[x].hit.tile].count > 1) {
            note_motion(renderer, MOTION_ANIMATION);
        }
    }
    for (int32_t x = 0; x < width; x++) {
        const int32_t row = first_whole_row(renderer, &columns[x]);
        int32_t *const covered = &renderer->covered[x / QUAD];
        *covered = x % QUAD ? MAX(*covered, row) : row;
    }
}

struct slice wall_slice(const struct renderer *renderer, const struct column *column, double x)
{
    const struct camera *const camera = &renderer->camera;
    const bool side = face_is_side(column->hit.face);
    const struct vec ray = camera_ray(camera, x);
    const double slant = fabs(side ? ray.x : ray.y) + NEAREST;
    struct slice slice = {
        .texture = column->texture,
        .u = column->hit.u,
        .width = column->hit.distance / (slant * camera->focal_x),
        .top = camera->horizon - column->half_height,
        .height = 2 * column->half_height,
        .tiled = true,
        .shade = shade_at(&renderer->lighting, column->hit.distance, side),
    };
    slice.shade.light = column->light;
    return slice;
}

/* Draws what the ray through `x` met over the floor and ceiling in `out`, a column of the band. */
static void draw_column(const struct renderer *renderer, const struct column *column, double x,
                        uint32_t *out)
{
    if (!column->texture) {
        return;
    }
    const struct camera *const camera = &renderer->camera;
    const struct slice slice = wall_slice(renderer, column, x);
    const int32_t first = slice_rows(&slice, renderer->canvas.height).first;
    /* Mirrored about the horizon, so that rounding can't make the two ends differ. */
    const struct rows rows = {first,
                              (int32_t)MIN(2 * camera->horizon - first, renderer->canvas.height)};
    const uint32_t above = out[rows.first];
    const uint32_t below = out[MAX(rows.end - 1, 0)];
    const quad after = quad_load(out + rows.end);
    slice_sample(&slice, rows, out + rows.first);
    quad_store(out + rows.end, after);

    /* The wall covers only part of its first row, and as much of its last. */
    const double part = MIN(rows.first + 1 - slice.top, slice.height);
    if (part < 1) {
        const uint32_t share = (uint32_t)(part * COLOR_WHOLE);
        const uint32_t last = color_mix(below, out[rows.end - 1], share);
        out[rows.first] = color_mix(above, out[rows.first], share);
        out[rows.end - 1] = last;
    }
}

/* Draws each surface that the column's rays meet, in proportion to their number. */
static void draw_edge(const struct renderer *renderer, const struct view *view, int32_t x,
                      uint32_t *out)
{
    const size_t height = (size_t)renderer->canvas.height;
    struct column parts[EDGE_RAYS];
    for (int i = 0; i < EDGE_RAYS; i++) {
        parts[i] = cast_ray(renderer, view, x + (i + 0.5) / EDGE_RAYS, NULL, NULL);
    }
    if (same_surface(&parts[0].hit, &parts[EDGE_RAYS - 1].hit)) {
        draw_column(renderer, &renderer->columns[x], x + 0.5, out);
        return;
    }
    memcpy(renderer->backdrop, out, height * sizeof *out);
    for (uint32_t first = 0, end = 1; first < EDGE_RAYS; first = end++) {
        while (end < EDGE_RAYS && same_surface(&parts[first].hit, &parts[end].hit)) {
            end++;
        }
        const uint32_t middle = (first + end) / 2;
        memcpy(renderer->surface, renderer->backdrop, height * sizeof *out);
        draw_column(renderer, &parts[middle], x + (middle + 0.5) / EDGE_RAYS, renderer->surface);
        const uint32_t share = COLOR_WHOLE * (end - first) / end;
        for (size_t y = 0; y < height; y++) {
            out[y] = color_mix(out[y], renderer->surface[y], share);
        }
    }
}

static void draw_band(const struct renderer *renderer, const struct view *view, int32_t left)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct band band = renderer_band(renderer, left);
    int32_t touched = canvas->height / 2; /* the first row that has any wall, */
    int32_t whole = 0;                    /* and the first that has nothing else */
    for (int32_t x = left; x < left + band.width; x++) {
        const struct column *const column = &renderer->columns[x];
        const int32_t row = first_whole_row(renderer, column);
        touched = column->edge ? 0 : CLAMP(row - 1, 0, touched);
        whole = MAX(whole, row);
    }
    band_read(&band, (struct rows){touched, MIN(whole, canvas->height)});
    band_read(&band, (struct rows){MAX(canvas->height - whole, 0), canvas->height - touched});
    for (int32_t x = left; x < left + band.width; x++) {
        if (renderer->columns[x].edge) {
            draw_edge(renderer, view, x, band_column(&band, x));
        } else {
            draw_column(renderer, &renderer->columns[x], x + 0.5, band_column(&band, x));
        }
    }
    band_write(&band, (struct rows){touched, canvas->height - touched});
}

void draw_walls(const struct renderer *renderer, const struct view *view)
{
    for (int32_t left = 0; left < renderer->canvas.width; left += BAND_COLUMNS) {
        draw_band(renderer, view, left);
    }
}
