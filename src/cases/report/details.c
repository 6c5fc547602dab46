#include "cases/report/details.h"

#include "wire/ansi.h"

#define INDENT "    "

enum {
    GUTTER_COLUMNS = 4 + PANEL_COUNT + 2, /* the indent, the bars, and one to spare */
    PANEL_MIN_COLUMNS = 10,
    PANEL_MAX_COLUMNS = 120,
};

static void add_row(struct buffer *out, const struct diff *diff, struct viewport view, int32_t row,
                    struct panel_style style)
{
    const bool is_plain = style.depth == CUB3D_DEPTH_MONO;
    struct cub3d_cell cells[PANEL_MAX_COLUMNS];
    buffer_add_text(out, is_plain ? INDENT "|" : INDENT " ");
    for (enum panel panel = 0; panel < PANEL_COUNT; panel++) {
        panel_row(cells, diff, panel, view, row, style);
        for (int32_t x = 0; is_plain && x < view.columns; x++) {
            buffer_add_glyph(out, cells[x].glyph);
        }
        if (!is_plain) {
            ansi_add_cells(out, style.depth, cells, (size_t)view.columns);
        }
        buffer_printf(out, "%*s", MAX(PANEL_MIN_COLUMNS - view.columns, 0) + 1,
                      is_plain ? "|" : "");
    }
    buffer_add_text(out, "\n");
}

static void add_cell(struct buffer *out, const char *lead, const struct snapshot *snapshot,
                     int32_t x, int32_t y, bool pictured)
{
    const struct cub3d_cell *const cell =
        diff_cell_at(pictured ? &snapshot->picture : &snapshot->frame, x, y);
    buffer_printf(out, "%s '", lead);
    buffer_add_glyph(out, cell->glyph);
    if (pictured) {
        buffer_add_text(out, "' in the picture");
    } else if (cell->glyph == ' ') {
        buffer_printf(out, "' on #%06x", cell->background);
    } else {
        buffer_printf(out, "' #%06x on #%06x", cell->foreground, cell->background);
    }
}

/* Plain pictures can't show a change of colour, nor any a slight one, so spell out the worst. */
static void add_worst_cell(struct buffer *out, const struct diff *diff)
{
    struct cub3d_box worst = {0};
    uint32_t most = 0;
    for (int32_t i = 0; i < diff->columns * diff->rows; i++) {
        const struct cub3d_box cell = {i % diff->columns, i / diff->columns, 1, 1};
        const uint32_t distance = diff_distance(diff, cell.x, cell.y);
        if ((distance > most || !worst.width) && diff_differs(diff, cell.x, cell.y)) {
            worst = cell;
            most = distance;
        }
    }
    buffer_add_text(out, INDENT " ");
    diff_add_box(out, worst);
    add_cell(out, ": expected", diff->expected, worst.x, worst.y, !most);
    add_cell(out, ", actual", diff->actual, worst.x, worst.y, !most);
    buffer_add_text(out, "\n");
}

void details_add(struct buffer *out, const struct diff *diff, int32_t width,
                 struct panel_style style)
{
    const int32_t room =
        CLAMP((width - GUTTER_COLUMNS) / PANEL_COUNT, PANEL_MIN_COLUMNS, PANEL_MAX_COLUMNS);
    const struct viewport view = viewport_around(diff, room, room / 3 + 1);
    const int32_t column_width = MAX(view.columns, PANEL_MIN_COLUMNS);
    buffer_printf(out, INDENT " %-*s %-*s %s\n", column_width, PANEL_NAMES[PANEL_EXPECTED],
                  column_width, PANEL_NAMES[PANEL_ACTUAL], PANEL_NAMES[PANEL_DIFFERENCE]);
    for (int32_t row = 0; row < view.rows; row++) {
        add_row(out, diff, view, row, style);
    }
    if (view.columns < diff->columns || view.rows < diff->rows) {
        buffer_add_text(out, INDENT " showing ");
        diff_add_box(out, view.window);
        buffer_add_text(out, view.columns < view.window.width ? ", reduced\n" : "\n");
    }
    if (diff->same_shape) {
        add_worst_cell(out, diff);
    }
}
