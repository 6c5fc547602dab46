#include "cases/report/panel.h"

#include <stdlib.h>

#include "base/color.h"
#include "cells/depth.h"
#include "cells/frame.h"
#include "export/raster.h"

enum { MARK_COLOR = 0xff2060 };

const char *const PANEL_NAMES[PANEL_COUNT] = {"expected", "actual", "difference"};

struct viewport viewport_reduce(struct cub3d_box window, int32_t columns, int32_t rows)
{
    columns = MIN(MIN(window.width, columns), window.width * rows / window.height);
    columns = MAX(columns, 1);
    const int32_t height = (window.height * columns + window.width - 1) / window.width;
    return (struct viewport){window, columns, CLAMP(height, 1, rows)};
}

struct viewport viewport_around(const struct diff *diff, int32_t columns, int32_t rows)
{
    const struct cub3d_box bounds = diff->bounds;
    const int32_t width_for_height = (bounds.height * columns + rows - 1) / rows;
    const int32_t width = MAX(MAX(bounds.width, columns), width_for_height);
    struct cub3d_box window = {.width = MIN(width, diff->columns),
                               .height = MIN(width * rows / columns, diff->rows)};
    window.x = CLAMP(bounds.x - (window.width - bounds.width) / 2, 0, diff->columns - window.width);
    window.y = CLAMP(bounds.y - (window.height - bounds.height) / 2, 0, diff->rows - window.height);
    return viewport_reduce(window, columns, rows);
}

static uint32_t dimmed(uint32_t color)
{
    const uint32_t grey = color_luma(color) / 2;
    return color_rgb(grey, grey, grey);
}

static struct cub3d_cell colored_cell(const struct diff *diff, enum panel panel, int32_t x,
                                      int32_t y)
{
    const struct snapshot *const snapshot = panel == PANEL_EXPECTED ? diff->expected : diff->actual;
    const struct cub3d_cell *const found = diff_cell_at(&snapshot->frame, x, y);
    struct cub3d_cell cell = found ? *found : (struct cub3d_cell){.glyph = ' '};
    if (panel != PANEL_DIFFERENCE) {
        return cell;
    }
    if (diff_differs(diff, x, y)) {
        return (struct cub3d_cell){' ', MARK_COLOR, MARK_COLOR, 0, CUB3D_CELL_BLOCK};
    }
    cell.foreground = dimmed(cell.foreground);
    cell.background = dimmed(cell.background);
    return cell;
}

static struct cub3d_cell plain_cell(const struct diff *diff, enum panel panel, int32_t x, int32_t y)
{
    const struct snapshot *const snapshot = panel == PANEL_EXPECTED ? diff->expected : diff->actual;
    const struct cub3d_cell *const found = diff_cell_at(&snapshot->picture, x, y);
    uint32_t glyph = found ? found->glyph : ' ';
    if (panel == PANEL_DIFFERENCE) {
        glyph = diff_differs(diff, x, y) ? 'X' : '.';
    }
    return (struct cub3d_cell){glyph, RGB_WHITE, RGB_BLACK, 0, CUB3D_CELL_LETTER};
}

static uint32_t showable_color(enum cub3d_depth depth, uint32_t color)
{
    return depth == CUB3D_DEPTH_256 ? xterm_color(xterm_nearest(color))
                                    : depth_nearest(depth, color);
}

static struct cub3d_cell styled_cell(const struct diff *diff, enum panel panel, int32_t x,
                                     int32_t y, struct panel_style style)
{
    struct cub3d_cell cell =
        (style.depth == CUB3D_DEPTH_MONO ? plain_cell : colored_cell)(diff, panel, x, y);
    if (cell.glyph > '~' && !style.unicode) {
        cell.glyph = cell.kind == CUB3D_CELL_BLOCK ? ' ' : '?';
    }
    cell.foreground = showable_color(style.depth, cell.foreground);
    cell.background = showable_color(style.depth, cell.background);
    return cell;
}

/* The cell that stands for those in a box: the middle one, unless only others differ. */
static struct cub3d_box choose_cell(const struct diff *diff, struct cub3d_box box)
{
    const int32_t count = box.width * box.height;
    const int32_t middle = box.height / 2 * box.width + box.width / 2;
    for (int32_t i = middle; i < middle + count; i++) {
        const struct cub3d_box cell = {box.x + i % box.width, box.y + i % count / box.width, 1, 1};
        if (diff_differs(diff, cell.x, cell.y)) {
            return cell;
        }
    }
    return (struct cub3d_box){box.x + box.width / 2, box.y + box.height / 2, 1, 1};
}

void panel_row(struct cub3d_cell *out, const struct diff *diff, enum panel panel,
               struct viewport view, int32_t row, struct panel_style style)
{
    const struct cub3d_box window = view.window;
    const int32_t top = window.height * row / view.rows;
    const int32_t bottom = window.height * (row + 1) / view.rows;
    for (int32_t column = 0; column < view.columns; column++) {
        const int32_t left = window.width * column / view.columns;
        const int32_t right = window.width * (column + 1) / view.columns;
        const struct cub3d_box cell = choose_cell(
            diff, (struct cub3d_box){window.x + left, window.y + top, right - left, bottom - top});
        out[column] = styled_cell(diff, panel, cell.x, cell.y, style);
    }
}

bool panel_paint(struct image *image, uint32_t left, const struct diff *diff, enum panel panel,
                 uint32_t cell_width)
{
    const struct snapshot *const snapshot = panel == PANEL_EXPECTED ? diff->expected : diff->actual;
    struct cub3d_frame frame = {diff->columns, diff->rows, .mode = snapshot->frame.mode};
    frame.cells = calloc(frame_cell_count(&frame), sizeof *frame.cells);
    if (!frame.cells) {
        return false;
    }
    for (int32_t i = 0; i < frame.columns * frame.rows; i++) {
        frame.cells[i] = colored_cell(diff, panel, i % frame.columns, i / frame.columns);
    }
    raster_paint(image, left, &frame, cell_width);
    free(frame.cells);
    return true;
}
