/* A screen: draws a game as a grid of character cells. */
#ifndef CUB3D_SCREEN_H
#define CUB3D_SCREEN_H

#include "cub3d/game.h"

enum { CUB3D_MAX_SIDE = 2000 }; /* columns or rows */

enum cub3d_mode {
    CUB3D_MODE_HALF,
    CUB3D_MODE_QUADRANT,
    CUB3D_MODE_SEXTANT,
    CUB3D_MODE_ASCII,
    CUB3D_MODE_SOLID,
    CUB3D_MODE_FINE,
};

enum cub3d_depth {
    CUB3D_DEPTH_TRUE,
    CUB3D_DEPTH_256,
    CUB3D_DEPTH_16,
    CUB3D_DEPTH_MONO,
    CUB3D_DEPTH_8,
};

enum cub3d_minimap { CUB3D_MINIMAP_OFF, CUB3D_MINIMAP_CORNER, CUB3D_MINIMAP_CENTRAL };

/* A member left at zero takes its default. */
struct cub3d_screen_options {
    int32_t columns; /* 80 */
    int32_t rows;    /* 24 */
    enum cub3d_mode mode;
    enum cub3d_depth depth;
    enum cub3d_minimap minimap;
    int32_t fov;         /* horizontal; 80 * CUB3D_DEGREE */
    double cell_shape;   /* a cell's height over its width; 2 */
    const char *palette; /* a bundled palette's name, or a file; "default" */
};

enum cub3d_cell_kind {
    CUB3D_CELL_BLOCK,  /* two colours and a mask */
    CUB3D_CELL_LETTER, /* a character that is part of the picture */
    CUB3D_CELL_TEXT,   /* a character to be read: always sent exactly */
};

/* Colours are 0xRRGGBB, and always ones that the depth can show. */
struct cub3d_cell {
    uint32_t glyph; /* a Unicode code point */
    uint32_t foreground;
    uint32_t background;
    uint16_t mask; /* of a block: a bit for each foreground part; in fine, the glyph's number */
    uint16_t kind; /* an enum cub3d_cell_kind */
};

struct cub3d_box {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
};

struct cub3d_frame {
    int32_t columns;
    int32_t rows;
    enum cub3d_mode mode;
    enum cub3d_depth depth;
    bool few_colors;          /* drawn from a list of colours, which an encoder must not blend */
    struct cub3d_cell *cells; /* row by row */

    /*
     * What the blocks of a fine frame were fitted to, so that an encoder that is short of bytes can
     * fit them again; or NULL. Set it to NULL if you change a block.
     */
    const struct cub3d_samples *samples;
    struct cub3d_box minimap; /* its cells, which an encoder takes more care over; or empty */
};

struct cub3d_screen;

/* NULL if an option is out of range or the palette can't be read. `options` may be NULL. */
CUB3D_API struct cub3d_screen *cub3d_screen_new(const struct cub3d_screen_options *options,
                                                struct cub3d_report *report);
CUB3D_API void cub3d_screen_free(struct cub3d_screen *screen);

/* The frame is the screen's, and lasts until it draws again. Never allocates. */
CUB3D_API struct cub3d_frame *cub3d_screen_draw(struct cub3d_screen *screen,
                                                const struct cub3d_game *game);

/* The same for equal frames, on any machine. */
CUB3D_API uint64_t cub3d_frame_hash(const struct cub3d_frame *frame);

#endif
