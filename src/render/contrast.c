/*
 * A picture that must read in 16 colours or 8, most of them bright, where a floor and a wall of any
 * two shades may come out the same. So each kind of surface gets a range of its own: floors and
 * all but bright ceilings are black, walls light and outlined, and doors slatted. A sky
 * keeps its colours, and a lamp leaves dots on the floor.
 */

#include "render/passes.h"

enum {
    WALL_DIMMEST = 120,            /* in its strongest channel */
    WALL_MEAN = 170,               /* what a darker texture is raised to, before it is shaded */
    SKY_DIMMEST = 128,             /* in luma */
    POOL_FROM = LIGHT_ONE * 5 / 8, /* the lamplight that shows on the floor */
    DOOR_SLATS = 4,
};

/* Whether a column lies within an outline's width of a corner, on the side of the nearer wall. */
static bool is_on_corner(const struct renderer *renderer, int32_t x)
{
    const struct column *const columns = renderer->columns;
    const int32_t width = (renderer->canvas.cell_width + 1) / 2;
    for (int32_t at = MAX(x - width + 1, 1); at <= MIN(x + width, renderer->canvas.width - 1);
         at++) {
        if (columns[at].corner &&
            (columns[at].half_height >= columns[at - 1].half_height) == (at <= x)) {
            return true;
        }
    }
    return false;
}

/* A solid pool of light would pass for a wall. */
static uint32_t floor_pixel(const struct renderer *renderer, const struct cub3d_scene *scene,
                            int32_t x, int32_t y)
{
    const struct canvas *const canvas = &renderer->canvas;
    const uint32_t lamplight = plane_lamplight(renderer, scene, x, y);
    const bool has_dot = color_peak(lamplight) > POOL_FROM &&
                         2 * (y % canvas->cell_height) < canvas->cell_height &&
                         (x / canvas->cell_width + 2 * (y / canvas->cell_height)) % 4 == 0;
    return has_dot ? color_with_peak(lamplight, WALL_MEAN) : RGB_BLACK;
}

static void draw_column(const struct renderer *renderer, const struct cub3d_scene *scene, int32_t x)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct column *const column = &renderer->columns[x];
    const bool is_door = scene->grid.kinds[column->hit.tile] == TILE_DOOR;
    const uint32_t mean = column->texture ? column->texture->levels[0][0] : 0;
    const uint32_t gain = MAX(WALL_MEAN * COLOR_WHOLE / (color_peak(mean) + 1), COLOR_WHOLE);
    const double outline = MIN(MAX(canvas->cell_height / 4, 1), column->half_height / 4);
    const bool is_corner =
        column->half_height > 2 * canvas->cell_height && is_on_corner(renderer, x);
    const double top = renderer->camera.horizon - column->half_height;
    const double slats_a_row = DOOR_SLATS / MAX(2 * column->half_height, 1);
    for (int32_t y = 0; y < canvas->height; y++) {
        uint32_t *const pixel = &canvas->pixels[canvas_index(canvas, x, y)];
        const double down = y + 0.5 - top;
        const double slats = down * slats_a_row;
        const bool is_gap = is_door && slats - floor(slats) < 0.3;
        if (down < 0) {
            *pixel = !scene->sky && color_luma(*pixel) < SKY_DIMMEST ? RGB_BLACK : *pixel;
        } else if (down >= 2 * column->half_height) {
            *pixel = floor_pixel(renderer, scene, x, y);
        } else if (down < outline || is_corner || is_gap) {
            *pixel = RGB_BLACK;
        } else if (is_door) {
            *pixel = color_with_peak(mean, 255);
        } else {
            *pixel = color_with_peak(
                *pixel, CLAMP(color_peak(*pixel) * gain / COLOR_WHOLE, WALL_DIMMEST, 255));
        }
    }
}

void draw_contrast(const struct renderer *renderer, const struct view *view)
{
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        draw_column(renderer, view->scene, x);
    }
}
