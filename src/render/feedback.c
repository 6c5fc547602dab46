#include "render/feedback.h"

#include "base/angle.h"
#include "render/paint.h"

enum {
    HARM_COLOR = 0xff1818,
    HIT_COLOR = 0xffe040,
    HEALTH_COLOR = 0x40ff70,
    TAKE_COLOR = 0xffe070,

    /* Ticks. Each outlasts a frame on a slow link. */
    HARM_TICKS = 36,
    HIT_TICKS = 15,
    TAKE_TICKS = 18,
};

static bool shows(const struct view *view, enum feedback_kind kind, uint32_t ticks)
{
    return view->feedback[kind].ticks > FEEDBACK_TICKS - ticks;
}

static void fill_cells(const struct canvas *canvas, struct cub3d_box cells, uint32_t color,
                       uint8_t mark)
{
    canvas_fill(canvas, canvas_cells(canvas, cells), color, COLOR_WHOLE,
                canvas->letters ? mark : MARK_WHITE);
}

/* An ASCII weapon, for a picture whose pixels are too few to show the real one. */
static void draw_lettered_weapon(const struct canvas *canvas, bool is_firing)
{
    static const char *const FLASH[] = {"\\ * /", "-*@*-"};
    static const char *const WEAPON[] = {"_^_", "| |", "/===\\", "/  |  \\"};
    const int32_t top = canvas->height - (int32_t)COUNT_OF(WEAPON) + is_firing;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(WEAPON); i++) {
        canvas_label(canvas, top + i, WEAPON[i], i == 2 ? HIT_COLOR : RGB_WHITE);
    }
    for (int32_t i = 0; is_firing && i < (int32_t)COUNT_OF(FLASH); i++) {
        canvas_label(canvas, top - (int32_t)COUNT_OF(FLASH) + i, FLASH[i], HIT_COLOR);
    }
}

static void draw_weapon(const struct renderer *renderer, const struct texture *texture)
{
    const struct canvas *const canvas = &renderer->canvas;
    const double height = 0.36 * MIN(canvas->height, canvas->width / canvas->pixel_shape);
    const double width = height * canvas->pixel_shape;
    const double left = (canvas->width - width) / 2;
    struct slice slice = {texture, .width = 1 / width, .top = canvas->height - height,
                          .height = height, .shade = shade_at(&renderer->lighting, 0, false)};
    const struct rows rows = slice_drawn_rows(&slice, canvas->height);
    const int32_t end = (int32_t)MIN(left + (1 - texture->clear.right) * width + 1, canvas->width);
    for (int32_t x = (int32_t)(left + texture->clear.left * width); x < end; x++) {
        slice.u = (x + 0.5 - left) / width;
        slice_sample(&slice, rows, renderer->texels);
        for (int32_t y = rows.first; y < rows.end; y++) {
            const uint32_t texel = renderer->texels[y - rows.first];
            const size_t index = canvas_index(canvas, x, y);
            canvas->pixels[index] = quad_over(quad_of(texel), quad_of(canvas->pixels[index]))[0];
            if (canvas->marks && texel >> 24 >= 128) {
                canvas->marks[index] = color_luma(texel) > 70 ? MARK_WHITE : MARK_TONE;
            }
        }
    }
}

/* Four ticks on the diagonals, which the crosshair leaves free. */
static void draw_hit(const struct canvas *canvas)
{
    const struct cub3d_box screen = canvas_screen(canvas);
    const int32_t odd = canvas->letters; /* its crosshair is centred on a cell, not on a corner */
    for (int32_t corner = 0; corner < 4; corner++) {
        const bool is_right = corner & 1;
        const bool is_low = corner >> 1;
        const struct cub3d_box tick = {screen.width / 2 + (is_right ? 3 : odd * 2 - 5),
                                       screen.height / 2 + (is_low ? 1 : odd - 2), 2 - odd, 1};
        if (canvas->marks && !canvas->letters) { /* white alone could be lost on white */
            const struct cub3d_box ground = {tick.x - 1, tick.y, tick.width + 2, 1};
            canvas_fill(canvas, canvas_cells(canvas, ground), RGB_BLACK, COLOR_WHOLE, MARK_TONE);
        }
        fill_cells(canvas, tick, HIT_COLOR, is_right == is_low ? '\\' : '/');
    }
}

/* A bar along the edge that is nearest to it. The top is ahead, and the bottom behind. */
static void draw_harm(const struct canvas *canvas, int32_t bearing)
{
    const struct cub3d_box screen = canvas_screen(canvas);
    const int32_t wide = MAX(screen.width / 20, 1);
    const int32_t high = MAX(screen.height / 12, 1);
    const int32_t turn = bearing < 0 ? -bearing : bearing;
    if (turn < 30 * CUB3D_DEGREE) {
        fill_cells(canvas, (struct cub3d_box){0, 0, screen.width, high}, HARM_COLOR, '!');
    } else if (turn < 160 * CUB3D_DEGREE) {
        const int32_t x = bearing < 0 ? 0 : screen.width - wide;
        fill_cells(canvas, (struct cub3d_box){x, 0, wide, screen.height}, HARM_COLOR, '!');
    }
    if (turn > 120 * CUB3D_DEGREE) {
        const struct cub3d_box bottom = {0, screen.height - high - 1, screen.width, high + 1};
        fill_cells(canvas, bottom, HARM_COLOR, '!');
    }
}

/* A thin frame. */
static void draw_take(const struct canvas *canvas, uint32_t color)
{
    const struct cub3d_box screen = canvas_screen(canvas);
    const struct cub3d_box sides[] = {{0, 0, screen.width, 1},
                                      {0, screen.height - 1, screen.width, 1},
                                      {0, 0, 2, screen.height},
                                      {screen.width - 2, 0, 2, screen.height}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        fill_cells(canvas, sides[i], color, '+');
    }
}

void draw_feedback(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    if (shows(view, FEEDBACK_TAKE, TAKE_TICKS)) {
        const bool heals =
            view->scene->grid.kinds[view->feedback[FEEDBACK_TAKE].tile] == TILE_HEALTH;
        draw_take(canvas, heals ? HEALTH_COLOR : TAKE_COLOR);
    }
    if (shows(view, FEEDBACK_HARM, HARM_TICKS)) {
        draw_harm(canvas,
                  angle_turn(renderer->camera.direction, view->feedback[FEEDBACK_HARM].from));
    }
    if (shows(view, FEEDBACK_HIT, HIT_TICKS)) {
        draw_hit(canvas);
    }
    if (!canvas->letters) {
        draw_weapon(renderer, view->weapon);
    } else if (canvas->height >= 16) {
        draw_lettered_weapon(canvas, view->flash_ticks > 0);
    }
}
