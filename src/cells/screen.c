#include "cells/screen.h"

#include <stdlib.h>

#include "cells/depth.h"
#include "cells/fit.h"
#include "cells/glyph.h"
#include "cells/grade.h"
#include "cells/samples.h"
#include "render/render.h"

enum { DEFAULT_COLUMNS = 80, DEFAULT_ROWS = 24 };

struct cub3d_screen {
    struct pool pool;
    struct renderer *renderer;
    struct sprite *sprites; /* room for a view's */
    struct matcher *matcher;
    struct cub3d_samples *samples; /* of a fine frame in colour */
    struct palette palette;
    struct grade grade;
    enum cub3d_minimap minimap;
    struct rendering rendering;
    struct cub3d_frame frame;
};

static struct cub3d_screen_options with_defaults(const struct cub3d_screen_options *given)
{
    struct cub3d_screen_options options = given ? *given : (struct cub3d_screen_options){0};
    options.columns = options.columns ? options.columns : DEFAULT_COLUMNS;
    options.rows = options.rows ? options.rows : DEFAULT_ROWS;
    options.fov = options.fov ? options.fov : FOV_DEFAULT;
    options.cell_shape = options.cell_shape != 0 ? options.cell_shape : 2;
    options.palette = options.palette ? options.palette : "default";
    return options;
}

static bool check_options(const struct cub3d_screen_options *options, struct cub3d_report *report)
{
    const struct {
        const char *name;
        double value;
        double min;
        double max;
    } ranges[] = {
        {"columns", options->columns, 1, CUB3D_MAX_SIDE},
        {"rows", options->rows, 1, CUB3D_MAX_SIDE},
        {"mode", options->mode, 0, MODE_COUNT - 1},
        {"depth", options->depth, 0, DEPTH_COUNT - 1},
        {"minimap", options->minimap, 0, CUB3D_MINIMAP_CENTRAL},
        {"fov", options->fov, FOV_MIN, FOV_MAX},
        {"cell_shape", options->cell_shape, 0.25, 8},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (!(ranges[i].value >= ranges[i].min && ranges[i].value <= ranges[i].max)) {
            return report_error(report, place_in(NULL), "bad-option",
                                "a screen's %s must be from %g to %g", ranges[i].name,
                                ranges[i].min, ranges[i].max);
        }
    }
    return true;
}

static bool allocate(struct cub3d_screen *screen, const struct cub3d_screen_options *options)
{
    /* Without colour an edge is an outline, which would be lost if it were an eighth wide. */
    const bool is_fine = options->mode == CUB3D_MODE_FINE;
    const bool has_samples = is_fine && options->depth != CUB3D_DEPTH_MONO;
    const struct division division =
        mode_division(is_fine && !has_samples ? CUB3D_MODE_QUADRANT : options->mode);
    const size_t cells = (size_t)options->columns * (size_t)options->rows;
    struct pool *const pool = &screen->pool;
    screen->samples = has_samples ? POOL_ARRAY(pool, cells, struct cub3d_samples) : NULL;
    const struct render_options rendering = {
        .columns = options->columns,
        .rows = options->rows,
        .cell_width = division.across,
        .cell_height = division.down,
        .cell_shape = options->cell_shape,
        .marks = options->mode == CUB3D_MODE_ASCII || options->depth == CUB3D_DEPTH_MONO,
        .letters = options->mode == CUB3D_MODE_ASCII,
        .high_contrast = options->depth >= CUB3D_DEPTH_16,
        .fov = options->fov,
        .lighting = screen->palette.lighting,
    };
    screen->renderer = renderer_new(&rendering, pool);
    screen->matcher = matcher_new(options->depth, &screen->palette.only, pool);
    grade_init(&screen->grade, &screen->palette);
    screen->sprites = POOL_SCRATCH(pool, VIEW_MAX_SPRITES, struct sprite);
    screen->minimap = options->minimap;
    screen->frame = (struct cub3d_frame){
        .columns = options->columns,
        .rows = options->rows,
        .mode = options->mode,
        .depth = options->depth,
        .few_colors = screen->matcher != NULL,
        .cells = POOL_ARRAY(pool, cells, struct cub3d_cell),
        .samples = screen->matcher ? NULL : screen->samples,
    };
    return !pool->failed;
}

struct cub3d_screen *cub3d_screen_new(const struct cub3d_screen_options *options,
                                      struct cub3d_report *report)
{
    const struct cub3d_screen_options full = with_defaults(options);
    struct palette palette;
    if (!check_options(&full, report) || !palette_load(full.palette, &palette, report)) {
        return NULL;
    }
    struct cub3d_screen *const screen = calloc(1, sizeof *screen);
    if (screen) {
        screen->palette = palette;
    }
    if (!screen || !allocate(screen, &full)) {
        cub3d_screen_free(screen);
        report_no_memory(report);
        return NULL;
    }
    return screen;
}

void cub3d_screen_free(struct cub3d_screen *screen)
{
    if (screen) {
        pool_free(&screen->pool);
        free(screen);
    }
}

void screen_render(struct cub3d_screen *screen, const struct view *view)
{
    screen->rendering = render(screen->renderer, view, screen->minimap);
}

struct cub3d_frame *screen_fit(struct cub3d_screen *screen)
{
    const struct canvas *const canvas = screen->rendering.canvas;
    screen->frame.minimap = screen->rendering.minimap;
    grade_apply(&screen->grade, canvas);
    if (canvas->letters) {
        fit_letters(canvas, screen->palette.ramp, screen->matcher, &screen->frame);
    } else if (canvas->marks) {
        fit_mono(canvas, &screen->frame);
    } else if (screen->samples) {
        fit_fine(canvas, screen->matcher, &screen->frame, screen->samples);
    } else {
        fit_blocks(canvas, screen->matcher, &screen->frame);
    }
    return &screen->frame;
}

struct cub3d_frame *cub3d_screen_draw(struct cub3d_screen *screen, const struct cub3d_game *game)
{
    const struct view view = game_view(game, screen->sprites);
    screen_render(screen, &view);
    return screen_fit(screen);
}

void screen_set_minimap(struct cub3d_screen *screen, enum cub3d_minimap minimap)
{
    screen->minimap = minimap;
}

enum cub3d_minimap screen_minimap(const struct cub3d_screen *screen)
{
    return screen->minimap;
}

bool screen_locate(const struct cub3d_screen *screen, struct vec position, double height,
                   int32_t *column, int32_t *row)
{
    return render_locate(screen->renderer, position, height, column, row);
}

enum motion screen_motion(const struct cub3d_screen *screen)
{
    return screen->rendering.motion;
}
