/* What is drawn over the world: the flash, crosshair, waypoint arrow, shield and countdown. */

#include "base/angle.h"
#include "render/feedback.h"
#include "render/paint.h"

enum {
    FLASH_COLOR = 0xffc8a0,
    ARROW_COLOR = 0xffe040,
    ARROW_OUTLINE_COLOR = 0x181008,
    SHIELD_COLOR = 0x60c0ff,
    DEATH_COLOR = 0xa00000,
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
};

/* A shape tells how far inside it a point is, and never overstates. It fits a circle of radius 1.
 */
typedef double shape(struct vec point);

struct stamp {
    shape *inside;
    struct vec center; /* in pixels */
    double radius;     /* in pixel widths */
    struct vec up;
    double blur; /* the width of its edge, in pixel widths */
    uint32_t color;
    uint8_t mark;
};

static double disc(struct vec point)
{
    return 1 - vec_length(point);
}

/* A head on a shaft: unlike a dart, it has no other way up, however few its pixels. */
static double pointer(struct vec point)
{
    const double head = MIN((point.y + 1) * 0.6 - fabs(point.x) * 0.8, -0.05 - point.y);
    const double shaft = MIN(0.13 - fabs(point.x), 0.7 - fabs(point.y - 0.3));
    return MAX(head, shaft);
}

/* `grow` widens the shape by that many pixels, for an outline. */
static void draw_stamp(const struct canvas *canvas, const struct stamp *stamp, double grow)
{
    const int32_t reach_x = (int32_t)(1.3 * stamp->radius + 3 * grow) + 1;
    const int32_t reach_y = (int32_t)(reach_x / canvas->pixel_shape) + 1;
    for (int32_t dy = -reach_y; dy <= reach_y; dy++) {
        for (int32_t dx = -reach_x; dx <= reach_x; dx++) {
            const int32_t x = (int32_t)stamp->center.x + dx;
            const int32_t y = (int32_t)stamp->center.y + dy;
            const struct vec offset = {x + 0.5 - stamp->center.x,
                                       (y + 0.5 - stamp->center.y) * canvas->pixel_shape};
            const struct vec point = {vec_cross(stamp->up, offset), -vec_dot(stamp->up, offset)};
            const double inside = stamp->inside(vec_scale(point, 1 / stamp->radius));
            const double depth = inside * stamp->radius + grow;
            const double cover = depth / stamp->blur;
            if (cover > 0) {
                canvas_plot(canvas, x, y, stamp->color, (uint32_t)(MIN(cover, 1) * COLOR_WHOLE),
                            cover > 0.5 ? stamp->mark : 0);
            } else {
                dx += (int32_t)-depth; /* so many more are outside too */
            }
        }
    }
}

/* The picture's shorter side, in pixel widths. */
static double extent(const struct canvas *canvas)
{
    return MIN(canvas->width, canvas->height * canvas->pixel_shape);
}

static void draw_flash(const struct canvas *canvas, uint32_t ticks)
{
    const double radius = extent(canvas) * (0.12 + 0.025 * MIN(ticks, 6));
    const struct stamp glow = {
        disc, {canvas->width / 2.0, canvas->height}, radius, {0, -1}, radius * 0.7, FLASH_COLOR,
        '*',
    };
    draw_stamp(canvas, &glow, 0);
}

/* White on a dark ground, and black on a bright one. */
static uint32_t contrast_at(const struct canvas *canvas, int32_t x, int32_t y)
{
    const size_t index =
        canvas_index(canvas, CLAMP(x, 0, canvas->width - 1), CLAMP(y, 0, canvas->height - 1));
    return !canvas->marks && color_luma(canvas->pixels[index]) > 190 ? RGB_BLACK : RGB_WHITE;
}

/* Thin arms along the edges of cells, where eighth blocks can show them. */
static void draw_thin_crosshair(const struct canvas *canvas)
{
    const int32_t wide = canvas->cell_width;
    const int32_t high = canvas->cell_height;
    const int32_t x = canvas->width / wide / 2 * wide;
    const int32_t y = canvas->height / high / 2 * high;
    const struct cub3d_box arms[] = {
        {x - 4 * wide, y - 1, 2 * wide, 2},
        {x + 2 * wide, y - 1, 2 * wide, 2},
        {x - 2, y - 2 * high, 4, high},
        {x - 2, y + high, 4, high},
    };
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        canvas_fill(canvas, arms[i], contrast_at(canvas, arms[i].x, arms[i].y), COLOR_WHOLE, 0);
    }
}

static void draw_crosshair(const struct canvas *canvas)
{
    const int32_t x = canvas->width / 2;
    const int32_t y = canvas->height / 2;
    if (canvas->letters) {
        canvas_label(canvas, y, "[ + ]", RGB_WHITE);
        return;
    }
    if (canvas->cell_width > 2) {
        draw_thin_crosshair(canvas);
        return;
    }
    const int32_t arm = 1 + (int32_t)(extent(canvas) / 80);
    for (int32_t reach = 2; reach < 2 + arm; reach++) {
        const int32_t across = (int32_t)(reach * MAX(canvas->pixel_shape, 1));
        const int32_t points[][2] = {
            {x - across, y}, {x + across, y}, {x, y - reach}, {x, y + reach}};
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            canvas_plot(canvas, points[i][0], points[i][1],
                        contrast_at(canvas, points[i][0], points[i][1]), COLOR_WHOLE, '+');
        }
    }
}

static void draw_arrow(const struct canvas *canvas, int32_t bearing)
{
    if (canvas->letters) {
        static const char *const EIGHTHS[] = {
            "(  ^  )", "( ^-> )", "( --> )", "( v-> )", "(  v  )", "( <-v )", "( <-- )", "( <-^ )",
        };
        const int32_t eighth = angle_wrap(bearing + ANGLE_FULL / 16) / (ANGLE_FULL / 8);
        canvas_label(canvas, 1, EIGHTHS[eighth], ARROW_COLOR);
        return;
    }
    const double column = canvas->cell_width;
    const double radius = MAX(extent(canvas) / 16, MIN(4.5 * column, extent(canvas) / 6));
    const double outline = MAX(column / 2, 1);
    struct stamp arrow = {
        .inside = pointer,
        .center = {canvas->width / 2.0, (radius + 1.5 * outline) / canvas->pixel_shape},
        .radius = radius,
        .up = angle_direction(bearing),
        .blur = 1,
        .color = ARROW_OUTLINE_COLOR,
        .mark = '^',
    };
    draw_stamp(canvas, &arrow, outline + 0.6);
    arrow.color = ARROW_COLOR;
    draw_stamp(canvas, &arrow, 0.6);
}

static void draw_shield(const struct canvas *canvas)
{
    const int32_t width = 2 * canvas->cell_width;
    canvas_fill(canvas, (struct cub3d_box){0, 0, width, canvas->height}, SHIELD_COLOR, 192, '(');
    canvas_fill(canvas, (struct cub3d_box){canvas->width - width, 0, width, canvas->height},
                SHIELD_COLOR, 192, ')');
}

static void draw_countdown(const struct canvas *canvas, uint32_t ticks)
{
    /* Rows of three bits, one octal digit each. */
    static const uint32_t DIGITS[] = {026227, 071747, 071717};
    const uint32_t digit = DIGITS[MIN((ticks - 1) / CUB3D_TICKS_PER_SECOND, COUNT_OF(DIGITS) - 1)];
    const int32_t high = MAX(canvas->height / 16, 1);
    const int32_t wide = (int32_t)(high * canvas->pixel_shape + 0.99);
    const int32_t left = (canvas->width - DIGIT_WIDTH * wide) / 2;
    const int32_t top = (canvas->height - DIGIT_HEIGHT * high) / 2;
    canvas_fill(canvas, (struct cub3d_box){0, 0, canvas->width, canvas->height}, DEATH_COLOR, 128,
                0);
    canvas_fill(canvas,
                (struct cub3d_box){left - wide, top - high, (DIGIT_WIDTH + 2) * wide,
                                   (DIGIT_HEIGHT + 2) * high},
                RGB_BLACK, 176, ' ');
    for (int32_t i = 0; i < DIGIT_WIDTH * DIGIT_HEIGHT; i++) {
        if (digit >> (DIGIT_WIDTH * DIGIT_HEIGHT - 1 - i) & 1) {
            const struct cub3d_box dot = {left + i % DIGIT_WIDTH * wide,
                                          top + i / DIGIT_WIDTH * high, wide, high};
            canvas_fill(canvas, dot, RGB_WHITE, COLOR_WHOLE, '#');
        }
    }
}

void draw_overlay(const struct renderer *renderer, const struct view *view)
{
    const struct canvas *const canvas = &renderer->canvas;
    if (view->respawn_ticks) {
        draw_countdown(canvas, view->respawn_ticks);
        return;
    }
    if (view->weapon) {
        draw_feedback(renderer, view);
    } else if (view->flash_ticks) {
        draw_flash(canvas, view->flash_ticks);
    }
    if (view->shield_ticks) {
        draw_shield(canvas);
    }
    if (view->weapon || view->asteroid_total) {
        draw_crosshair(canvas);
    }
    if (view->has_waypoint) {
        draw_arrow(canvas, view->bearing);
    }
}
