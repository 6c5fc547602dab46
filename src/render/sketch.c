/*
 * The marks of a picture that must read with no colour: walls in tones that fall with distance and
 * differ by face, an outline round them, an empty ceiling and a dotted floor. Light
 * thickens the tones and the dots, and a sky shows only what stands out from it.
 */

#include "render/passes.h"

enum { WALL_LIGHTEST = 26 }; /* the tones below are the floor's */

static const double STEEP = 0.3; /* rows a column, from which an outline is drawn with slashes */

static void mark(const struct canvas *canvas, int32_t x, double y, uint8_t character)
{
    if (y >= 0 && y < canvas->height) {
        canvas->marks[canvas_index(canvas, x, (int32_t)y)] =
            canvas->letters ? character : MARK_WHITE;
    }
}

static int32_t floor_tone(const struct renderer *renderer, const struct cub3d_scene *scene,
                          int32_t x, int32_t y)
{
    const uint32_t lamplight = color_peak(plane_lamplight(renderer, scene, x, y));
    const bool is_dark = scene->ambient < 0.5;
    if (!renderer->canvas.letters) {
        return lamplight > LIGHT_ONE / 3 ? WALL_LIGHTEST - 4 : (is_dark ? 0 : WALL_LIGHTEST / 2);
    }
    const bool has_dot =
        lamplight > LIGHT_ONE * 2 / 3 ||
        (lamplight > LIGHT_ONE / 4 ? (x + y) % 2 : (x + 2 * y) % 4 + (is_dark && y % 2)) == 0;
    return has_dot ? WALL_LIGHTEST / 2 : 0;
}

/* Clouds, stars and the sun: whatever is brighter than most of its row. */
static void tone_sky(const struct renderer *renderer, const struct panorama *sky)
{
    enum { UNSEEN = 16 };
    const struct canvas *const canvas = &renderer->canvas;
    for (int32_t y = 0; y + 0.5 < renderer->camera.horizon; y++) {
        const int32_t usual = (int32_t)sky_row_luma(renderer, sky, y);
        for (int32_t x = 0; x < canvas->width; x++) {
            const size_t index = canvas_index(canvas, x, y);
            const int32_t excess = (int32_t)color_luma(canvas->pixels[index]) - usual;
            if (excess > UNSEEN &&
                y + 1 <= renderer->camera.horizon - renderer->columns[x].half_height) {
                canvas->marks[index] = (uint8_t)(MARK_TONE + WALL_LIGHTEST / 2 + excess / 5);
            }
        }
    }
}

/* A wall's tone is set by its light; its texture only varies that, so a dark one still shows. */
static void tone_column(const struct renderer *renderer, const struct cub3d_scene *scene, int32_t x,
                        bool is_door)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct column *const column = &renderer->columns[x];
    struct shade shade =
        shade_at(&renderer->lighting, column->hit.distance, face_is_side(column->hit.face));
    shade.light = column->light;
    const uint32_t mean = column->texture ? column->texture->levels[0][0] : 0;
    const int32_t mean_luma = (int32_t)color_luma(shade_color(shade, mean));
    const uint32_t unlit = shade.share * shade.share * (90 + color_luma(mean) / 6) >> 16;
    const int32_t base =
        (int32_t)(unlit * MIN(color_peak(shade.light), LIGHT_ONE * 9 / 8) / LIGHT_ONE);
    for (int32_t y = 0; y < canvas->height; y++) {
        const size_t index = canvas_index(canvas, x, y);
        const double below = y + 0.5 - renderer->camera.horizon;
        int32_t tone = 0;
        if (is_door && fabs(below) < column->half_height) {
            tone = y % 3 ? 0 : TONE_FULL; /* slats, which no dither makes */
        } else if (fabs(below) < column->half_height) {
            const int32_t detail = (int32_t)color_luma(canvas->pixels[index]) - mean_luma;
            tone = CLAMP(base + detail * base / (2 * mean_luma + 40), WALL_LIGHTEST, TONE_FULL - 1);
        } else if (below > 0) {
            tone = floor_tone(renderer, scene, x, y);
        }
        canvas->marks[index] = (uint8_t)(MARK_TONE + tone);
    }
}

/* The character for a line that crosses a cell at `y`, going down by `slope` rows. */
static uint8_t stroke(double y, double slope)
{
    if (fabs(slope) > STEEP) {
        return slope > 0 ? '\\' : '/';
    }
    return y - floor(y) < 0.6 ? '-' : '_';
}

static void outline_column(const struct renderer *renderer, int32_t x)
{
    const struct canvas *const canvas = &renderer->canvas;
    const struct column *const column = &renderer->columns[x];
    double growth = 0;
    if (x > 0 && !column->corner) {
        growth = column->half_height - column[-1].half_height;
    } else if (x + 1 < canvas->width && !column[1].corner) {
        growth = column[1].half_height - column->half_height;
    }
    const double top = renderer->camera.horizon - column->half_height;
    const double bottom = renderer->camera.horizon + column->half_height;
    mark(canvas, x, top, stroke(top, -growth));
    mark(canvas, x, bottom, stroke(bottom, growth));

    /* Of two columns that meet at a corner, the nearer draws it. */
    if ((column->corner && column->half_height >= column[-1].half_height) ||
        (x + 1 < canvas->width && column[1].corner &&
         column->half_height > column[1].half_height)) {
        for (int32_t y = 0; y < canvas->height; y++) {
            if (y > top && y + 0.5 < bottom) {
                mark(canvas, x, y, '|');
            }
        }
    }
}

void draw_sketch(const struct renderer *renderer, const struct view *view)
{
    for (int32_t x = 0; x < renderer->canvas.width; x++) {
        const bool is_door = view->scene->grid.kinds[renderer->columns[x].hit.tile] == TILE_DOOR;
        tone_column(renderer, view->scene, x, is_door && !renderer->canvas.letters);
        outline_column(renderer, x);
    }
    if (view->scene->sky) {
        tone_sky(renderer, view->scene->sky);
    }
}
