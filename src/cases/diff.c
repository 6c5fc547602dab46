#include "cases/diff.h"

#include <string.h>

#include "base/box.h"
#include "cells/frame.h"

const struct cub3d_cell *diff_cell_at(const struct cub3d_frame *frame, int32_t x, int32_t y)
{
    return x < frame->columns && y < frame->rows ? &frame_row(frame, y)[x] : NULL;
}

uint32_t diff_distance(const struct diff *diff, int32_t x, int32_t y)
{
    const struct cub3d_frame *const expected = &diff->expected->frame;
    const struct cub3d_frame *const actual = &diff->actual->frame;
    const struct cub3d_cell *const a = diff_cell_at(expected, x, y);
    const struct cub3d_cell *const b = diff_cell_at(actual, x, y);
    return a && b && expected->mode == actual->mode ? cell_distance(actual->mode, a, b)
                                                    : OTHER_GLYPH;
}

static uint32_t picture_glyph(const struct snapshot *snapshot, int32_t x, int32_t y)
{
    const struct cub3d_cell *const cell = diff_cell_at(&snapshot->picture, x, y);
    return cell ? cell->glyph : ' ';
}

/* A shade that may stray may also cross from one of the picture's characters to the next. */
bool diff_differs(const struct diff *diff, int32_t x, int32_t y)
{
    return diff_distance(diff, x, y) > diff->tolerance.levels ||
           (!diff->tolerance.levels &&
            picture_glyph(diff->expected, x, y) != picture_glyph(diff->actual, x, y));
}

/* What most rows are, and far quicker to find than how they differ. */
static bool is_same_row(const struct diff *diff, int32_t y)
{
    const struct cub3d_cell *const a = frame_row(&diff->expected->frame, y);
    const struct cub3d_cell *const b = frame_row(&diff->actual->frame, y);
    const struct cub3d_cell *const a_picture = frame_row(&diff->expected->picture, y);
    const struct cub3d_cell *const b_picture = frame_row(&diff->actual->picture, y);
    bool same = memcmp(a, b, (size_t)diff->columns * sizeof *a) == 0;
    for (int32_t x = 0; same && x < diff->columns; x++) {
        same = a_picture[x].glyph == b_picture[x].glyph;
    }
    return same;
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
    for (int32_t y = 0; y < diff.rows; y++) {
        if (diff.same_shape && is_same_row(&diff, y)) {
            continue;
        }
        for (int32_t x = 0; x < diff.columns; x++) {
            if (diff_differs(&diff, x, y)) {
                const uint32_t levels = diff_distance(&diff, x, y) % OTHER_GLYPH;
                diff.count++;
                diff.levels = MAX(diff.levels, levels);
                box_include(&diff.bounds, x, y);
            }
        }
    }
    return diff;
}

static uint32_t cells_allowed(const struct diff *diff)
{
    /* 2.3% of 3,000 is 69, though in binary it comes to a hair less. */
    const double share = diff->tolerance.percent * diff->columns * diff->rows / 100 + 1e-9;
    return MAX(diff->tolerance.cells, (uint32_t)share);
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

void diff_add_box(struct buffer *out, struct cub3d_box box)
{
    add_range(out, "column", box.x, box.width);
    buffer_add_text(out, " of ");
    add_range(out, "row", box.y, box.height);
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
    diff_add_box(out, diff->bounds);
    if (diff->levels) {
        buffer_printf(out, ", by up to %u of 255 levels", diff->levels);
    }
    if (cells_allowed(diff)) {
        buffer_printf(out, "; %u may", cells_allowed(diff));
    }
}
