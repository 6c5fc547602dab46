#include "cases/diff.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/escape.h"
#include "base/utf8.h"
#include "cells/glyph.h"
#include "export/format.h"
#include "export/raster.h"

enum {
    PANELS = 3,
    GUTTER_COLUMNS = 5 + PANELS + 1, /* a row's number, and the bars */
    BAND_MIN_COLUMNS = 12,
    CELLS_LISTED = 3,
    MARK_COLOR = 0xff2060,
    DIMMED_SHARE = COLOR_WHOLE / 3,
    OTHER_GLYPH = 256, /* further than any two colours */
};

static const struct cub3d_cell *cell_at(const struct cub3d_frame *frame, int32_t x, int32_t y)
{
    return x < frame->columns && y < frame->rows ? &frame_row(frame, y)[x] : NULL;
}

static uint32_t color_distance(uint32_t a, uint32_t b)
{
    const int red = abs((int)color_red(a) - (int)color_red(b));
    const int green = abs((int)color_green(a) - (int)color_green(b));
    const int blue = abs((int)color_blue(a) - (int)color_blue(b));
    return (uint32_t)MAX(red, MAX(green, blue));
}

/* Blocks are compared by what they show: swapping the colours and the mask changes nothing. */
static uint32_t cell_distance(const struct diff *diff, int32_t x, int32_t y)
{
    const struct cub3d_cell *const a = cell_at(&diff->expected->frame, x, y);
    const struct cub3d_cell *const b = cell_at(&diff->actual->frame, x, y);
    if (!a || !b || (a->kind == CUB3D_CELL_BLOCK) != (b->kind == CUB3D_CELL_BLOCK)) {
        return OTHER_GLYPH;
    }
    if (a->glyph == b->glyph && a->foreground == b->foreground && a->background == b->background) {
        return 0;
    }
    if (a->kind != CUB3D_CELL_BLOCK) {
        const uint32_t front = a->glyph == ' ' ? 0 : color_distance(a->foreground, b->foreground);
        return a->glyph == b->glyph ? MAX(front, color_distance(a->background, b->background))
                                    : OTHER_GLYPH;
    }
    const enum cub3d_mode mode = diff->actual->frame.mode;
    if (mode != diff->expected->frame.mode) {
        return OTHER_GLYPH;
    }
    const struct division parts = mode_division(mode);
    uint32_t distance = 0;
    for (int32_t part = 0; part < parts.across * parts.down; part++) {
        distance = MAX(distance, color_distance(cell_part_color(mode, a, part),
                                                cell_part_color(mode, b, part)));
    }
    return distance;
}

static uint32_t picture_glyph(const struct snapshot *snapshot, int32_t x, int32_t y)
{
    const struct cub3d_cell *const cell = cell_at(&snapshot->picture, x, y);
    return cell ? cell->glyph : ' ';
}

/* A shade that may stray may also cross from one of the picture's characters to the next. */
static bool differs(const struct diff *diff, int32_t x, int32_t y)
{
    return cell_distance(diff, x, y) > diff->tolerance.levels ||
           (!diff->tolerance.levels &&
            picture_glyph(diff->expected, x, y) != picture_glyph(diff->actual, x, y));
}

struct diff diff_snapshots(const struct snapshot *expected, const struct snapshot *actual,
                           struct tolerance tolerance)
{
    const struct cub3d_frame *const a = &expected->frame;
    const struct cub3d_frame *const b = &actual->frame;
    struct diff diff = {
        .expected = expected,
        .actual = actual,
        .tolerance = tolerance,
        .same_shape = a->columns == b->columns && a->rows == b->rows && a->mode == b->mode &&
                      a->depth == b->depth,
        .columns = MAX(a->columns, b->columns),
        .rows = MAX(a->rows, b->rows),
    };
    int32_t left = diff.columns;
    int32_t right = 0;
    for (int32_t y = 0; y < diff.rows; y++) {
        for (int32_t x = 0; x < diff.columns; x++) {
            if (differs(&diff, x, y)) {
                const int32_t top = diff.count++ ? diff.bounds.y : y;
                left = MIN(left, x);
                right = MAX(right, x);
                diff.bounds = (struct box){left, top, right + 1 - left, y + 1 - top};
                diff.levels = MAX(diff.levels, cell_distance(&diff, x, y) % OTHER_GLYPH);
            }
        }
    }
    return diff;
}

static uint32_t cells_allowed(const struct diff *diff)
{
    return MAX(diff->tolerance.cells,
               (uint32_t)(diff->tolerance.percent * diff->columns * diff->rows / 100));
}

bool diff_is_tolerable(const struct diff *diff)
{
    return diff->same_shape && diff->count <= cells_allowed(diff);
}

static void add_range(struct buffer *out, const char *unit, int32_t first, int32_t count)
{
    if (count == 1) {
        buffer_printf(out, "%s %d", unit, first + 1);
    } else {
        buffer_printf(out, "%ss %d-%d", unit, first + 1, first + count);
    }
}

void diff_add_summary(struct buffer *out, const struct diff *diff)
{
    if (!diff->same_shape) {
        buffer_add_text(out, "expected a frame of ");
        snapshot_add_shape(out, &diff->expected->frame);
        buffer_add_text(out, ", but the case now draws ");
        snapshot_add_shape(out, &diff->actual->frame);
        return;
    }
    buffer_printf(out, "%u of %d cells differ%s, in ", diff->count, diff->columns * diff->rows,
                  diff->count == 1 ? "s" : "");
    add_range(out, "column", diff->bounds.x, diff->bounds.width);
    buffer_add_text(out, " of ");
    add_range(out, "row", diff->bounds.y, diff->bounds.height);
    if (diff->levels) {
        buffer_printf(out, ", by up to %u of 255 levels", diff->levels);
    }
    if (cells_allowed(diff)) {
        buffer_printf(out, "; %u may", cells_allowed(diff));
    }
}

/* A stored glyph could be anything. */
static void add_glyph(struct buffer *out, uint32_t glyph)
{
    buffer_add_glyph(out, escape_is_harmful(glyph) || glyph > UTF8_INVALID ? '?' : glyph);
}

static void add_band_row(struct buffer *out, const struct diff *diff, struct box band, int32_t y,
                         bool colored)
{
    static const char *const MARKS[PANELS] = {"\033[30;42m", "\033[30;41m", "\033[1;31m"};
    const struct snapshot *const snapshots[PANELS] = {diff->expected, diff->actual, NULL};
    buffer_printf(out, "%4d |", y + 1);
    for (size_t panel = 0; panel < PANELS; panel++) {
        bool marking = false;
        for (int32_t x = band.x; x < band.x + band.width; x++) {
            const bool changed = differs(diff, x, y);
            if (colored && changed != marking) {
                buffer_add_text(out, changed ? MARKS[panel] : "\033[0m");
                marking = changed;
            }
            const uint32_t mark = changed ? 'X' : '.';
            add_glyph(out, snapshots[panel] ? picture_glyph(snapshots[panel], x, y) : mark);
        }
        buffer_add_text(out, marking ? "\033[0m|" : "|");
    }
    buffer_add_text(out, "\n");
}

static void add_band(struct buffer *out, const struct diff *diff, struct box band, bool colored)
{
    if (band.width < diff->columns) {
        buffer_add_text(out, "      ");
        add_range(out, "column", band.x, band.width);
        buffer_add_text(out, ":\n");
    }
    buffer_printf(out, "      %-*s %-*s difference\n", band.width, "expected", band.width,
                  "actual");
    for (int32_t y = 0; y < diff->rows; y++) {
        add_band_row(out, diff, band, y, colored);
    }
}

static void add_cell(struct buffer *out, const char *lead, const struct snapshot *snapshot,
                     int32_t x, int32_t y, bool pictured)
{
    const struct cub3d_cell *const cell = &frame_row(&snapshot->frame, y)[x];
    buffer_printf(out, "%s '", lead);
    add_glyph(out, pictured ? picture_glyph(snapshot, x, y) : cell->glyph);
    if (pictured) {
        buffer_add_text(out, "' in the picture");
    } else {
        buffer_printf(out, "' #%06x on #%06x", cell->foreground, cell->background);
    }
}

/* The pictures can't show a change of colour, so spell out the first few. */
static void add_first_cells(struct buffer *out, const struct diff *diff)
{
    uint32_t listed = 0;
    for (int32_t i = 0; i < diff->columns * diff->rows && listed < CELLS_LISTED; i++) {
        const int32_t x = i % diff->columns;
        const int32_t y = i / diff->columns;
        if (differs(diff, x, y)) {
            buffer_printf(out, "      column %d, row %d:", x + 1, y + 1);
            add_cell(out, " expected", diff->expected, x, y, !cell_distance(diff, x, y));
            add_cell(out, ", actual", diff->actual, x, y, !cell_distance(diff, x, y));
            buffer_add_text(out, "\n");
            listed++;
        }
    }
}

void diff_add_pictures(struct buffer *out, const struct diff *diff, int32_t width, bool colored)
{
    const int32_t room = CLAMP((width - GUTTER_COLUMNS) / PANELS, BAND_MIN_COLUMNS, diff->columns);
    const int32_t count = MAX((diff->bounds.width + room - 1) / room, 1);
    const int32_t span = MIN(count * room, diff->columns);
    const int32_t left =
        CLAMP(diff->bounds.x - (span - diff->bounds.width) / 2, 0, diff->columns - span);
    for (int32_t band = 0; band < count; band++) {
        const int32_t from = span * band / count;
        add_band(out, diff,
                 (struct box){left + from, 0, span * (band + 1) / count - from, diff->rows},
                 colored);
    }
    if (diff->same_shape) {
        add_first_cells(out, diff);
    }
}

/* Turns a panel grey and dim, but for the cells that differ. */
static void mark_panel(struct image *image, uint32_t left, const struct diff *diff,
                       uint32_t cell_width)
{
    for (uint32_t y = 0; y < image->height; y++) {
        uint32_t *pixel = image->pixels + (size_t)y * image->width + left;
        for (int32_t column = 0; column < diff->columns; column++) {
            const bool changed = differs(diff, column, (int32_t)(y / (2 * cell_width)));
            for (uint32_t x = 0; x < cell_width; x++, pixel++) {
                const uint32_t grey = color_luma(*pixel) * DIMMED_SHARE / COLOR_WHOLE;
                *pixel = changed ? MARK_COLOR : color_rgb(grey, grey, grey);
            }
        }
    }
}

bool diff_write_png(struct buffer *out, const struct diff *diff, struct cub3d_report *report)
{
    const uint32_t cell_width = raster_viewable_cell_width(PANELS * diff->columns, diff->rows);
    const uint32_t pitch = (uint32_t)(diff->columns + 1) * cell_width;
    struct image image;
    if (!raster_new(&image, PANELS * pitch - cell_width, (uint32_t)diff->rows * 2 * cell_width,
                    report)) {
        return false;
    }
    raster_paint(&image, 0, &diff->expected->frame, cell_width);
    raster_paint(&image, pitch, &diff->actual->frame, cell_width);
    raster_paint(&image, 2 * pitch, &diff->actual->frame, cell_width);
    mark_panel(&image, 2 * pitch, diff, cell_width);
    image_write_png(out, &image);
    image_free(&image);
    return true;
}
