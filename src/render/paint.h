/* Flat shapes and letters, for what lies over the world. They clip. */
#ifndef RENDER_PAINT_H
#define RENDER_PAINT_H

#include <string.h>

#include "base/box.h"
#include "base/util.h"
#include "render/canvas.h"

/* All its cells. What keeps to their edges is sharp in every mode, and cheap to send. */
static inline struct cub3d_box canvas_screen(const struct canvas *canvas)
{
    return (struct cub3d_box){0, 0, canvas->width / canvas->cell_width,
                              canvas->height / canvas->cell_height};
}

/* The pixels of some cells. */
static inline struct cub3d_box canvas_cells(const struct canvas *canvas, struct cub3d_box cells)
{
    return (struct cub3d_box){cells.x * canvas->cell_width, cells.y * canvas->cell_height,
                              cells.width * canvas->cell_width, cells.height * canvas->cell_height};
}

/* As canvas_plot, a row at a time. */
static inline void canvas_fill(const struct canvas *canvas, struct cub3d_box box, uint32_t color,
                               uint32_t share, uint8_t mark)
{
    const int32_t left = MAX(box.x, 0);
    const int32_t width = MIN(box.x + box.width, canvas->width) - left;
    for (int32_t y = MAX(box.y, 0); width > 0 && y < MIN(box.y + box.height, canvas->height); y++) {
        uint32_t *const row = &canvas->pixels[canvas_index(canvas, left, y)];
        for (int32_t x = 0; x < width; x++) {
            row[x] = color_mix(row[x], color, share);
        }
        if (canvas->marks && mark) {
            memset(&canvas->marks[canvas_index(canvas, left, y)], mark, (size_t)width);
        }
    }
}

/* In the middle of a row, on a canvas of letters. */
static inline void canvas_label(const struct canvas *canvas, int32_t y, const char *text,
                                uint32_t color)
{
    for (int32_t x = canvas->width / 2 - (int32_t)strlen(text) / 2; *text; x++, text++) {
        canvas_plot(canvas, x, y, color, COLOR_WHOLE, (uint8_t)*text);
    }
}

#endif
