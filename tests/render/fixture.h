/*
 * Pictures that can be worked out by hand: 80x80 square pixels and a 90 degree view, so that a wall
 * d cells away is 40 / d pixels high, with no shading.
 */
#ifndef RENDER_FIXTURE_H
#define RENDER_FIXTURE_H

#include "render/render.h"
#include "support/arena.h"

enum {
    FLOOR = 0x204060,
    CEILING = 0x604020,
    RED = 0xff0000,
    GREEN = 0x00ff00,
    BLUE = 0x0000ff,
    YELLOW = 0xffff00,
};

#define PLANES "F #204060\nC #604020\n"
#define RED_WALLS ALL_WALLS("red.xpm")
#define ROOM "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111\n"

#define assert_color(color, expected)                                                              \
    ck_assert_msg((color) == (expected), "%s is %06x, not %06x", #color, color, expected)

static const struct render_options SQUARE_PIXELS = {
    .columns = 80,
    .rows = 40,
    .cell_width = 1,
    .cell_height = 2,
    .cell_shape = 2,
    .fov = 90 * CUB3D_DEGREE,
    .lighting = {.fog_distance = 1, .side_light = 1},
};

/* A 2x2 image of the letters r, g, b and y, or spaces for clear, in reading order. */
static inline void write_image(const char *path, const char *pixels)
{
    struct buffer text = {0};
    buffer_printf(&text,
                  "/* XPM */\n\"2 2 5 1\",\n\"r c #ff0000\",\n\"g c #00ff00\",\n\"b c #0000ff\",\n"
                  "\"y c #ffff00\",\n\"  c None\",\n\"%.2s\",\n\"%.2s\"\n",
                  pixels, pixels + 2);
    write_file(path, text.data);
    buffer_free(&text);
}

static inline void write_images(void)
{
    write_image("red.xpm", "rrrr");
    write_image("green.xpm", "gggg");
    write_image("blue.xpm", "bbbb");
    write_image("yellow.xpm", "yyyy");
    write_image("quarters.xpm", "rgby");
}

/* The picture lasts until the next. */
static inline struct rendering shoot_with(struct render_options options,
                                          const struct cub3d_game *game, enum cub3d_minimap minimap)
{
    static struct pool pool;
    pool_free(&pool);
    struct renderer *const renderer = renderer_new(&options, &pool);
    const struct view view = arena_view(game);
    return render(renderer, &view, minimap);
}

static inline const struct canvas *shoot(const struct cub3d_game *game)
{
    return shoot_with(SQUARE_PIXELS, game, CUB3D_MINIMAP_OFF).canvas;
}

static inline uint32_t pixel(const struct canvas *canvas, int32_t x, int32_t y)
{
    return canvas->pixels[canvas_index(canvas, x, y)] & RGB_WHITE;
}

static inline int32_t count_in_column(const struct canvas *canvas, int32_t x, uint32_t color)
{
    int32_t count = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        count += pixel(canvas, x, y) == color;
    }
    return count;
}

static inline int32_t count_in_row(const struct canvas *canvas, int32_t y, uint32_t color)
{
    int32_t count = 0;
    for (int32_t x = 0; x < canvas->width; x++) {
        count += pixel(canvas, x, y) == color;
    }
    return count;
}

#endif
