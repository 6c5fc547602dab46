/*
 * A picture that must read in 16 colours or 8, most of them bright, where a floor and a wall of any
 * two shades may come out the same. So each kind of surface gets a range of its own: floors and
 * all but bright ceilings are black, walls light and outlined, and doors slatted.
 */

#include "render/passes.h"

enum {
    WALL_DIMMEST = 120, /* in its strongest channel */
    WALL_MEAN = 170,    /* what a darker texture is raised to, before it is shaded */
    SKY_DIMMEST = 128,  /* in luma */
    DOOR_SLATS = 4,
};

static uint32_t peak_of(uint32_t color)
{
    return MAX(MAX(color_red(color), color_green(color)), color_blue(color));
}

/* The same hue, with its strongest channel at `peak`. */
static uint32_t with_peak(uint32_t color, uint32_t peak)
{
    const uint32_t lift = 4; /* so that black comes out grey */
    const uint32_t gain = (peak << 16) / (peak_of(color) + lift);
    return color_rgb((color_red(color) + lift) * gain >> 16,
                     (color_green(color) + lift) * gain >> 16,
                     (color_blue(color) + lift) * gain >> 16);
}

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

static void draw_column(const struct renderer *renderer, int32_t x, bool is_door)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct column *const column = &renderer->columns[x];
    const uint32_t mean = column->texture ? column->texture->levels[0][0] : 0;
    const uint32_t gain = MAX(WALL_MEAN * COLOR_WHOLE / (peak_of(mean) + 1), COLOR_WHOLE);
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
            *pixel = color_luma(*pixel) < SKY_DIMMEST ? RGB_BLACK : *pixel;
        } else if (down >= 2 * column->half_height || down < outline || is_corner || is_gap) {
            *pixel = RGB_BLACK;
        } else if (is_door) {
            *pixel = with_peak(mean, 255);
        } else {
            *pixel =
                with_peak(*pixel, CLAMP(peak_of(*pixel) * gain / COLOR_WHOLE, WALL_DIMMEST, 255));
        }
    }
}

void draw_contrast(const struct renderer *renderer, const struct view *view)
{
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        draw_column(renderer, x,
                    view->scene->grid.kinds[renderer->columns[x].hit.tile] == TILE_DOOR);
    }
}
