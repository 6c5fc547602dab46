/* The three pictures of a diff: expected, actual and difference. As cells, or as pixels. */
#ifndef CASES_REPORT_PANEL_H
#define CASES_REPORT_PANEL_H

#include "cases/diff.h"
#include "image/image.h"

enum panel { PANEL_EXPECTED, PANEL_ACTUAL, PANEL_DIFFERENCE, PANEL_COUNT };

extern const char *const PANEL_NAMES[PANEL_COUNT];

/* What the reader's terminal can show. In mono, panels are the cases' plain pictures. */
struct panel_style {
    enum cub3d_depth depth;
    bool unicode;
};

/* A part of the frames, and how many cells it is shown in. */
struct viewport {
    struct cub3d_box window;
    int32_t columns;
    int32_t rows;
};

/* The window, reduced if it must be to fit, in proportion. */
struct viewport viewport_reduce(struct cub3d_box window, int32_t columns, int32_t rows);

/* As much around the differences as fits; all of them, reduced, if they alone don't. */
struct viewport viewport_around(const struct diff *diff, int32_t columns, int32_t rows);

/* Fills in a row of `view.columns` cells. A reduced panel leaves out no lone difference. */
void panel_row(struct cub3d_cell *out, const struct diff *diff, enum panel panel,
               struct viewport view, int32_t row, struct panel_style style);

/* Paints a whole panel `left` pixels into an image. False without memory. */
bool panel_paint(struct image *image, uint32_t left, const struct diff *diff, enum panel panel,
                 uint32_t cell_width);

#endif
