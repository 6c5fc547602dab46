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

/* Every fourth cell has a dot in its top half: a solid pool of light would pass for a wall. */
static void draw_floor(const struct renderer *renderer, const struct cub3d_scene *scene, int32_t x,
                       int32_t first, uint32_t *pixels)
{
    const struct canvas *const canvas = &renderer->canvas;
    const int32_t high = canvas->cell_height;
    const int32_t column = x / canvas->cell_width;
    memset(pixels + first, 0, (size_t)(canvas->height - first) * sizeof *pixels);
    for (int32_t row = first / high; row * high < canvas->height; row++) {
        const uint32_t light =
            (column + 2 * row) % 4 ? 0 : plane_lamplight(renderer, scene, x, row * high);
        if (color_peak(light) > POOL_FROM) {
            for (int32_t y = MAX(row * high, first); 2 * (y - row * high) < high; y++) {
                pixels[y] = color_with_peak(light, WALL_MEAN);
            }
        }
    }
}

/* The first row whose middle lies that far down the picture, or more. */
static int32_t row_from(const struct canvas *canvas, double y)
{
    return (int32_t)CLAMP(ceil(y - 0.5), 0, canvas->height);
}

static void lighten(uint32_t *pixels, struct rows rows, uint32_t mean)
{
    const uint32_t gain = MAX(WALL_MEAN * COLOR_WHOLE / (color_peak(mean) + 1), COLOR_WHOLE);
    for (int32_t y = rows.first; y < rows.end;) {
        const uint32_t pixel = pixels[y];
        const uint32_t lighter = color_with_peak(
            pixel, CLAMP(color_peak(pixel) * gain / COLOR_WHOLE, WALL_DIMMEST, 255));
        while (y < rows.end && pixels[y] == pixel) {
            pixels[y++] = lighter;
        }
    }
}

static void draw_column(const struct renderer *renderer, const struct cub3d_scene *scene, int32_t x,
                        uint32_t *pixels)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct column *const column = &renderer->columns[x];
    const uint32_t mean = column->texture ? column->texture->levels[0][0] : 0;
    const double top = renderer->camera.horizon - column->half_height;
    const struct rows wall = {row_from(canvas, top),
                              row_from(canvas, top + 2 * column->half_height)};
    const double outline = MIN(MAX(canvas->cell_height / 4, 1), column->half_height / 4);
    const bool is_corner =
        column->half_height > 2 * canvas->cell_height && is_on_corner(renderer, x);
    const struct rows face = {is_corner ? wall.end : row_from(canvas, top + outline), wall.end};

    for (int32_t y = scene->sky ? wall.first : 0; y < wall.first; y++) {
        pixels[y] = color_luma(pixels[y]) < SKY_DIMMEST ? RGB_BLACK : pixels[y];
    }
    for (int32_t y = wall.first; y < face.first; y++) {
        pixels[y] = RGB_BLACK;
    }
    if (scene->grid.kinds[column->hit.tile] == TILE_DOOR) {
        const double slats_a_row = DOOR_SLATS / MAX(2 * column->half_height, 1);
        for (int32_t y = face.first; y < face.end; y++) {
            const double slats = (y + 0.5 - top) * slats_a_row;
            pixels[y] = slats - floor(slats) < 0.3 ? RGB_BLACK : color_with_peak(mean, 255);
        }
    } else {
        lighten(pixels, face, mean);
    }
    draw_floor(renderer, scene, x, wall.end, pixels);
}

void draw_contrast(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct rows all = {0, canvas->height};
    for (int32_t left = 0; left < canvas->width; left += BAND_COLUMNS) {
        const struct band band = renderer_band(renderer, left);
        band_read(&band, all);
        for (int32_t x = left; x < left + band.width; x++) {
            draw_column(renderer, view->scene, x, band_column(&band, x));
        }
        band_write(&band, all);
    }
}
